package wipeline.render.gl;

import wipeline.model.Size;

/** A rectangle of pixels, from the top left. */
public record Box(int left, int top, int right, int bottom) {
    public static Box of(Size size) {
        return new Box(0, 0, size.width(), size.height());
    }

    public Size size() {
        return new Size(right - left, bottom - top);
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public Box within(Box other) {
        return new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }
}
