package wipeline.model;

/** The three layer masks of a transition. */
public enum Role {
    FROM("The layers that the transition starts on."),
    TO("The layers that the transition ends on."),
    OVERLAY("The layers that stay above the whole transition, such as a HUD.");

    private final String help;

    Role(String help) {
        this.help = help;
    }

    public String label() {
        return Words.label(Words.id(this));
    }

    /** The layer mask. A side that leaves it unset shows a stand-in picture. */
    public Parameter<Value.Names> layers() {
        return Parameter.of(Words.id(this) + ".layers", label(), Kind.Plain.LAYERS, Value.Unset.UNSET, help)
                .as(Value.Names.class);
    }
}
