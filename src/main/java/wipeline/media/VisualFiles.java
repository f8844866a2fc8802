package wipeline.media;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import wipeline.disk.Staging;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.ffmpeg.Stills;
import wipeline.media.load.Sequence;
import wipeline.media.load.Source;
import wipeline.media.picture.AnimatedWebp;
import wipeline.media.picture.Animations;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.ExifOrientation;
import wipeline.media.picture.Picture;
import wipeline.media.picture.Png;
import wipeline.media.picture.RasterFile;
import wipeline.media.psd.PsdFile;
import wipeline.media.psd.PsdLayers;
import wipeline.media.svg.SvgDrawing;
import wipeline.media.video.Clip;
import wipeline.media.video.ClipReader;
import wipeline.media.video.Decoding;
import wipeline.media.video.FrameStore;
import wipeline.media.video.Framing;
import wipeline.model.Asset;
import wipeline.model.FileNames;
import wipeline.model.FrameRate;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Opens pictures and clips with the reader that their content calls for. Only an SVG goes by its name, as in a browser. */
record VisualFiles(Ffmpeg ffmpeg, Staging scratch) {
    /** @param rate for a sequence of files, which has none of its own */
    Visual open(Source source, FrameRate rate) {
        return source.decode(() -> {
            if (Sequence.of(source.asset()).isPresent()) {
                return new Visual.Moving(Clip.ofSequence(source, rate, ffmpeg));
            }
            Optional<String> format = RasterFile.formatOf(source);
            if (format.isEmpty() && FileNames.extension(source.asset().name()).equals("svg")) {
                SvgDrawing drawing = SvgDrawing.read(source);
                return new Visual.Still(
                        new Picture(source, Picture.Form.VECTOR, 0, drawing.size(), 1, drawing.warnings()));
            }
            if (format.isPresent() && !Animations.moves(source, format.get())) {
                return new Visual.Still(format.get().equals("psd") ? photoshopOf(source) : rasterOf(source));
            }
            Path file = format.equals(Optional.of("webp"))
                    ? scratch.scratchFile(out -> AnimatedWebp.copyAsApng(source, out))
                    : source.file(scratch);
            Optional<byte[]> still = format.isPresent() ? Optional.empty() : Stills.asPng(file, ffmpeg);
            return still.isPresent()
                    ? new Visual.Still(
                            rasterOf(Source.of(new Asset.Embedded(source.asset().name(), still.get()))))
                    : new Visual.Moving(Clip.of(source, file, ffmpeg));
        });
    }

    /** For what needs one picture: of a clip, its first frame. */
    static Picture stillOf(Visual visual) {
        return switch (visual) {
            case Visual.Still(Picture picture) -> picture;
            case Visual.Moving(Clip clip) ->
                clip.source().decode(() -> {
                    Decoding.Colors colors = new Decoding.Colors(clip, Framing.stretched(clip.size()), false);
                    try (ClipReader<Bitmap> reader = new ClipReader<>(colors, new FrameStore.Ring<>(colors))) {
                        byte[] png = Png.of(WipelineException.await(reader.frame(0)));
                        return rasterOf(Source.of(
                                new Asset.Embedded(clip.source().asset().name(), png)));
                    }
                });
        };
    }

    private static Picture photoshopOf(Source source) throws IOException {
        PsdFile file = PsdFile.read(source);
        return new Picture(source, Picture.Form.PHOTOSHOP, 0, file.size(), 1, new PsdLayers(file).unmerged());
    }

    /** All its pixels, upright and in sRGB. A drawing has as many as are {@code wanted}. */
    static Bitmap decode(Picture picture, Size wanted) {
        Source source = picture.source();
        return source.decode(() -> switch (picture.form()) {
            case VECTOR -> SvgDrawing.read(source).paint(wanted);
            case PHOTOSHOP -> new PsdLayers(PsdFile.read(source)).paint(picture.psdLayer());
            case RASTER ->
                new Bitmap(
                        picture.size(),
                        ExifOrientation.upright(
                                RasterFile.read(source, RasterFile::bitmap).pixels(),
                                picture.size(),
                                picture.orientation()));
        });
    }

    private static Picture rasterOf(Source source) throws IOException {
        Size stored = RasterFile.read(source, RasterFile::size);
        int orientation = ExifOrientation.of(source);
        return new Picture(
                source, Picture.Form.RASTER, 0, ExifOrientation.upright(stored, orientation), orientation, List.of());
    }
}
