package wipeline.render.blend;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import wipeline.media.MediaLibrary;
import wipeline.media.field.FieldTexture;
import wipeline.media.load.Source;
import wipeline.media.picture.Lettering;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.media.video.Trim;
import wipeline.model.Asset;
import wipeline.model.Design;
import wipeline.model.Element;
import wipeline.model.Flat;
import wipeline.model.Mattes;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Sampler;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.render.frame.ClipFrames;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.Loads;
import wipeline.render.frame.Shot;
import wipeline.shader.Composition;

/** Makes the textures that a transition's effects read: maps, logos, strokes and pictures. */
public final class EffectTextures {
    private static final int LONGEST_PICTURE_SIDE = 4096;
    private static final FieldTexture BLANK = FieldTexture.of(new Size(1, 1), _ -> 0);
    /** Until a map is chosen, the mask is a plain ramp. */
    private static final FieldTexture RAMP = FieldTexture.of(new Size(256, 144), i -> i % 256 / 255.0);

    private final MediaLibrary media;
    private final Loads loads = new Loads();

    EffectTextures(MediaLibrary media) {
        this.media = media;
    }

    /** By the name that the code reads each one under. */
    Map<String, FieldTexture> load(Shot shot, Composition composition, Diagnostics diagnostics) {
        loads.begin(diagnostics);
        return composition.textures().stream()
                .collect(Collectors.toMap(Composition.TextureInput::name, input -> load(shot, input)));
    }

    private FieldTexture load(Shot shot, Composition.TextureInput input) {
        Design design = shot.design();
        Owner owner = input.owner();
        Settings settings = design.element(owner).settings();
        Parameter<?> parameter = input.sampler().parameter();
        Optional<Source> file = settings.asset(parameter.as(Asset.class)).map(media::source);
        String purpose = parameter.key();
        return switch (input.sampler().feed()) {
            case MAP, MATTE ->
                file.flatMap(source -> Mattes.playedIn(design.transition()).contains(owner)
                                ? matteFrame(shot, input, source, settings)
                                : map(input, source, settings))
                        .orElse(RAMP);
            case LOGO -> {
                Lettering lettering = new Lettering(
                        settings.text(Sampler.TEXT), settings.text(Sampler.FONT), true, 400, Flat.Align.CENTER);
                Object request = file.isPresent() ? file.get() : lettering;
                yield loads.get(
                                owner,
                                purpose + " logo",
                                request,
                                () -> file.map(media::logo).orElseGet(() -> media.logo(lettering)))
                        .orElse(BLANK);
            }
            case STROKES -> {
                Value.Strokes strokes = (Value.Strokes) settings.get(parameter);
                double pen = settings.number(Sampler.PEN);
                Size canvas = design.canvasSize();
                yield loads.get(
                                owner,
                                purpose + " strokes",
                                List.of(strokes, pen, canvas),
                                () -> media.strokes(strokes, pen, canvas))
                        .orElse(BLANK);
            }
            case PICTURE -> picture(input, file, size -> size.atMost(LONGEST_PICTURE_SIDE));
            case STORED -> picture(input, file, size -> size);
            case SPRITE -> picture(input, file, size -> size.atMost(spriteSide(design.element(owner))));
        };
    }

    private Optional<FieldTexture> map(Composition.TextureInput input, Source source, Settings settings) {
        Sampler.Channel channel = settings.choice(Sampler.CHANNEL);
        Trim trim = Trim.of(settings);

        return loads.get(
                input.owner(),
                input.sampler().parameter().key() + " map",
                List.of(source, channel, trim),
                () -> media.map(source, channel, trim));
    }

    private Optional<FieldTexture> matteFrame(
            Shot shot, Composition.TextureInput input, Source source, Settings settings) {
        Owner owner = input.owner();
        String purpose = input.sampler().parameter().key();
        Trim trim = Trim.of(settings);
        Sampler.Channel channel = settings.choice(Sampler.CHANNEL);
        Supplier<CompletableFuture<Decoding.Darkness>> opening = () -> media.clip(source)
                .thenApply(trim::requireFrames)
                .thenCompose(clip -> media.channelOf(clip, channel)
                        .thenApply(read -> new Decoding.Darkness(clip, clip.size(), read)));
        return loads.get(owner, purpose + " clip", List.of(source, trim, channel), opening)
                .flatMap(whole -> {
                    Clip clip = whole.clip();
                    int index = trim.frameAt(
                            clip, shot.design().moment(shot.progress()).cut());
                    Decoding.Darkness decoding =
                            new Decoding.Darkness(clip, clip.size().atMostToCover(shot.size()), whole.channel());
                    ClipFrames.Place place = new ClipFrames.Place(index, trim.firstOf(clip), trim.lastOf(clip));
                    return new ClipFrames(shot, media, loads)
                            .fetch(
                                    owner,
                                    purpose + " frame",
                                    decoding,
                                    place,
                                    bitmap -> new FieldTexture(bitmap, BLANK.core()));
                });
    }

    private FieldTexture picture(Composition.TextureInput input, Optional<Source> file, UnaryOperator<Size> sized) {
        boolean stored = input.sampler().feed() == Sampler.Feed.STORED;
        return file.flatMap(source -> loads.get(
                        input.owner(),
                        input.sampler().parameter().key() + " picture",
                        List.of(source, sized.apply(new Size(LONGEST_PICTURE_SIDE, LONGEST_PICTURE_SIDE))),
                        () -> media.picture(source, 0)
                                .thenCompose(picture -> media.bitmap(picture, sized.apply(picture.size())))
                                .thenApply(bitmap -> stored ? bitmap.unpremultiplied() : bitmap)))
                .map(bitmap -> new FieldTexture(bitmap, BLANK.core()))
                .orElse(BLANK);
    }

    /** No engine is asked for mipmaps, so a sprite with many more pixels than it covers would sparkle. */
    private static int spriteSide(Element element) {
        double size = element.parameters().stream()
                .filter(parameter -> parameter.name().equals("size"))
                .flatMap(parameter -> element.settings().get(parameter).everyValue())
                .flatMap(value -> value.components().stream())
                .reduce(Math::max)
                .orElse(128.0);
        return Math.clamp(2L * Integer.highestOneBit((int) size), 16, LONGEST_PICTURE_SIDE);
    }
}
