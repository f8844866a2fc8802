package wipeline.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wipeline.media.Bitmap;
import wipeline.model.Words;
import wipeline.render.gl.Pipeline;
import wipeline.render.gl.Program;
import wipeline.shader.Templates;

/** Draws flat items. */
record SheetPainter(Gpu gpu, Uploads uploads) {
    private static final List<String> FILLS = List.of("white", "missing", "linear", "radial", "picture");

    void draw(Drawable.Sheet sheet) {
        String fill = switch (sheet.paint()) {
            case Drawable.Paint.Plain plain -> Words.id(plain);
            case Drawable.Paint.Gradient gradient -> gradient.radial() ? "radial" : "linear";
            case Drawable.Paint.Pixels _ -> "picture";
        };
        double rim = sheet.inWorld() ? 0 : 1;
        Map<String, Object> variant = new HashMap<>(Templates.flags(FILLS, fill));
        variant.put("inWorld", sheet.inWorld());
        Program program = gpu.program("scene/sheet.vert", "scene/sheet.frag", variant)
                .set("toClip", sheet.toClip())
                .set("pixels", sheet.width(), sheet.height())
                .set("margin", rim / sheet.width(), rim / sheet.height())
                .setPremultiplied("tint", sheet.tint());
        switch (sheet.paint()) {
            case Drawable.Paint.Plain _ -> {}
            case Drawable.Paint.Gradient gradient -> {
                double across = Math.cos(Math.toRadians(gradient.angle())) * sheet.width();
                double down = -Math.sin(Math.toRadians(gradient.angle())) * sheet.height();
                double length = Math.abs(across) + Math.abs(down);
                program.setPremultiplied("startColor", gradient.start())
                        .setPremultiplied("endColor", gradient.end())
                        .set("way", across / length, down / length);
            }
            case Drawable.Paint.Pixels(Bitmap bitmap, boolean oversampled) -> {
                // Mipmaps are slow to sample in software, so only a picture that is drawn small gets them.
                boolean shrunk =
                        sheet.inWorld() || bitmap.size().width() > (sheet.width() + 1) * (oversampled ? 2.1 : 1.05);
                program.set("picture", uploads.texture(bitmap).mipmapped(shrunk))
                        .set("sharpening", oversampled ? 0.75 : 0);
            }
        }
        Pipeline.blended(sheet.blendMode(), gpu::drawSquare);
    }
}
