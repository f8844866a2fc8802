package wipeline.ui.control;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import wipeline.media.picture.Bitmap;

/** Brings bitmaps into the window. */
public final class Images {
    private Images() {}

    public static Image of(Bitmap bitmap) {
        int width = bitmap.size().width();
        int height = bitmap.size().height();
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), bitmap.pixels(), 0, width);
        return image;
    }
}
