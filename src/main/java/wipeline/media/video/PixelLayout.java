package wipeline.media.video;

import wipeline.model.Size;

/** How the bytes of a frame that is to be written lie, top row first. */
public enum PixelLayout {
    RGBA,
    /** With 16 bits for each channel, from a renderer of that depth. */
    DEEP_RGBA,
    /** As {@link Planes.Coding#DELIVERY} says. Its rows may be padded. */
    PLANES;

    public static PixelLayout rgba(boolean deep) {
        return deep ? DEEP_RGBA : RGBA;
    }

    String pixelFormat() {
        return switch (this) {
            case RGBA -> "rgba";
            case DEEP_RGBA -> "rgba64";
            case PLANES -> Planes.Coding.DELIVERY.pixelFormat();
        };
    }

    int rowsFor(Size size) {
        return this == PLANES ? Planes.Coding.DELIVERY.rowsFor(size) : size.height();
    }

    int rowBytesFor(Size size) {
        return size.width()
                * switch (this) {
                    case RGBA -> 4;
                    case DEEP_RGBA -> 8;
                    case PLANES -> 1;
                };
    }
}
