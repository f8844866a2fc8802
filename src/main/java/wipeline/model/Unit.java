package wipeline.model;

/** How a number is shown to the designer. Files always hold the plain number. */
public enum Unit {
    NUMBER("", 1, 2),
    COUNT("", 1, 0),
    PERCENT(" %", 100, 0),
    PIXELS(" px", 1, 0),
    SECONDS(" s", 1, 2),
    DEGREES("°", 1, 0);

    private final String suffix;
    private final double factor;
    private final int places;

    Unit(String suffix, double factor, int places) {
        this.suffix = suffix;
        this.factor = factor;
        this.places = places;
    }

    /** With one more place than usual where a fine adjustment needs it. */
    public String show(double number) {
        double shown = Decimals.rounded(number * factor, places + 1);
        boolean fine = this != COUNT && shown != Decimals.rounded(shown, places);
        return Decimals.fixed(shown, fine ? places + 1 : places) + suffix;
    }

    /** The text to start typing from. */
    public String editable(double number) {
        return Decimals.exact(Decimals.rounded(number * factor, 4));
    }

    /** Reads what was typed, with or without the unit. */
    public double read(String text) {
        String typed = text.strip();
        String unit = suffix.strip();
        double shown =
                Decimals.parse(typed.endsWith(unit) ? typed.substring(0, typed.length() - unit.length()) : typed);
        return Decimals.rounded(shown / factor, this == COUNT ? 0 : 8);
    }

    /** The same, where a time may also be frames or timecode. */
    public double read(String text, FrameRate rate) {
        return this == SECONDS ? Timecode.seconds(text, rate) : read(text);
    }

    /** One press of an arrow key; a fine step is a tenth of it. */
    public double step(boolean fine) {
        return Math.pow(10, -(fine && this != COUNT ? places + 1 : places)) / factor;
    }

    public double snapped(double number, boolean fine) {
        return Decimals.rounded(Math.round(number / step(fine)) * step(fine), 8);
    }
}
