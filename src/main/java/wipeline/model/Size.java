package wipeline.model;

/** A size in pixels. */
public record Size(int width, int height) {
    /** Rounds, and never gives less than a pixel. */
    public static Size of(double width, double height) {
        return new Size((int) Math.max(1, Math.round(width)), (int) Math.max(1, Math.round(height)));
    }

    public double ratio() {
        return (double) width / height;
    }

    public int area() {
        return width * height;
    }

    public int longestSide() {
        return Math.max(width, height);
    }

    /** Turned a quarter. */
    public Size sideways() {
        return new Size(/* width= */ height, /* height= */ width);
    }

    public Size times(double factor) {
        return of(width * factor, height * factor);
    }

    /** The largest size of this shape that fits in {@code room}. */
    public Size fittedIn(Size room) {
        return times(Math.min((double) room.width / width, (double) room.height / height));
    }

    /** This size, or the same shape made smaller if a side is longer than {@code side}. */
    public Size atMost(int side) {
        return longestSide() <= side ? this : fittedIn(new Size(side, side));
    }

    /** This size, or the same shape made smaller if that still covers {@code room}. */
    public Size atMostToCover(Size room) {
        return times(Math.min(1, Math.max((double) room.width / width, (double) room.height / height)));
    }

    /** As most video needs it. */
    public Size even() {
        return new Size(Math.max(2, width & ~1), Math.max(2, height & ~1));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
