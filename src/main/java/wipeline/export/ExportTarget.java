package wipeline.export;

/** What a transition can be exported as. */
public enum ExportTarget {
    PRESET("A .wipe file with the transition and all that it needs, to apply to other projects.");

    private final String help;

    ExportTarget(String help) {
        this.help = help;
    }

    public String help() {
        return help;
    }
}
