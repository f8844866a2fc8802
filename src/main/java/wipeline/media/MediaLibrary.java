package wipeline.media;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import wipeline.disk.ProtectedFiles;
import wipeline.disk.Staging;
import wipeline.disk.WriteGate;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.field.FieldTexture;
import wipeline.media.field.LogoField;
import wipeline.media.field.MatteField;
import wipeline.media.field.StrokeField;
import wipeline.media.field.WipeMap;
import wipeline.media.load.LoadCache;
import wipeline.media.load.Sequence;
import wipeline.media.load.Source;
import wipeline.media.mesh.GltfFile;
import wipeline.media.mesh.Model;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Figure;
import wipeline.media.picture.Lettering;
import wipeline.media.picture.Picture;
import wipeline.media.sound.Audible;
import wipeline.media.sound.ClipSound;
import wipeline.media.sound.Sound;
import wipeline.media.video.Clip;
import wipeline.media.video.ClipReader;
import wipeline.media.video.Decoding;
import wipeline.media.video.FrameStore;
import wipeline.media.video.Framing;
import wipeline.media.video.Trim;
import wipeline.model.Asset;
import wipeline.model.FrameRate;
import wipeline.model.Rgba;
import wipeline.model.Sampler;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.problem.WipelineException;

/** Loads media off the calling thread, within a fixed amount of memory, and notices files that change. */
public final class MediaLibrary implements AutoCloseable {
    private static final Duration DECODER_PATIENCE = Duration.ofSeconds(4);

    private static final FrameRate ANY_RATE = new FrameRate(30, 1);

    private record Key(String what, List<Object> from) {
        Key(String what, Object first, Object second) {
            this(what, List.of(first, second));
        }
    }

    private final LoadCache opened = new LoadCache(256 << 20);
    private final LoadCache decoded = new LoadCache(100 << 20);
    private final LoadCache scaled = new LoadCache(128 << 20);
    private final LoadCache footage = new LoadCache(256 << 20);
    private final Map<Asset, Source> linked = new ConcurrentHashMap<>();
    private final Map<Key, ClipReader<?>> readers = new HashMap<>();
    private final List<Runnable> changeListeners = new CopyOnWriteArrayList<>();
    private final ExecutorService loaders = Executors.newFixedThreadPool(
            2, Thread.ofPlatform().daemon().name("media").factory());
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("media watch").factory());

    private final Ffmpeg ffmpeg;
    private final Staging scratch;

    public MediaLibrary(Ffmpeg ffmpeg, WriteGate gate) {
        this.ffmpeg = ffmpeg;
        scratch = gate.begin(ProtectedFiles.NONE);
        // Polling also works on network drives, and in folders that do not exist yet.
        var _ = watcher.scheduleWithFixedDelay(this::poll, 1, 1, TimeUnit.SECONDS);
    }

    public Ffmpeg ffmpeg() {
        return ffmpeg;
    }

    /** Called on a background thread after a file that was used has changed, gone or come back. */
    public void onFileChange(Runnable listener) {
        changeListeners.add(listener);
    }

    public Source source(Asset asset) {
        return asset instanceof Asset.Linked ? linked.computeIfAbsent(asset, Source::of) : Source.of(asset);
    }

    /** @param rate the project's, at which a sequence of files plays */
    public CompletableFuture<Visual> visual(Source source, FrameRate rate) {
        FrameRate own = Sequence.of(source.asset()).isPresent() ? rate : ANY_RATE;
        return opened.load(
                new Key("visual", source, own),
                loaders,
                () -> new VisualFiles(ffmpeg, scratch).open(source, own),
                visual -> visual.asClip().map(Clip::bytes).orElseGet(() -> bytesOf(visual)));
    }

    /** Of a clip, its first frame. */
    public CompletableFuture<Picture> picture(Source source, int psdLayer) {
        return visual(source, ANY_RATE)
                .thenCompose(visual -> opened.load(
                        new Key("picture", source, psdLayer),
                        loaders,
                        () -> VisualFiles.stillOf(visual).onLayer(psdLayer),
                        _ -> 0));
    }

    public CompletableFuture<Bitmap> bitmap(Picture picture, Size size) {
        return scaled.load(new Key("bitmap", picture, size), loaders, () -> paint(picture, size), Bitmap::bytes);
    }

    /** For what needs a clip, and does not care how quick a sequence is. */
    public CompletableFuture<Clip> clip(Source source) {
        return visual(source, ANY_RATE)
                .thenApply(visual -> visual.asClip()
                        .orElseThrow(() -> new WipelineException(
                                source.asset() + " is a still picture, and a clip is needed here.")));
    }

    /** @param viewer tells apart those who move through one clip independently */
    public synchronized <F> CompletableFuture<F> frame(Decoding<F> decoding, int index, Object viewer) {
        return cachingReaderOf(decoding, viewer).frame(index);
    }

    /** Fills the cache with a stretch of frames, in place of whatever was being decoded ahead for that viewer. */
    public synchronized <F> void decodeAhead(Decoding<F> decoding, int first, int last, Object viewer) {

        readers.forEach((key, other) -> {
            if (key.from().getLast().equals(viewer)) {
                other.stopDecodingAhead();
            }
        });
        cachingReaderOf(decoding, viewer).decodeAhead(first, last);
    }

    /** As {@link #frame} with no cache, for a viewer who reads forwards. Asking for a frame gives up the one before. */
    public synchronized <F> CompletableFuture<F> nextFrame(Decoding<F> decoding, int index, Object viewer) {
        return readerOf(new Key("streamed", decoding, viewer), decoding, new FrameStore.Ring<>(decoding))
                .frame(index);
    }

    public CompletableFuture<Bitmap> framed(Picture picture, Framing framing) {
        return scaled.load(
                new Key("framed", picture, framing),
                loaders,
                () -> {
                    Bitmap whole = paint(picture, picture.size().fittedIn(framing.size()));
                    return picture.source().decode(() -> framing.apply(whole, ffmpeg));
                },
                Bitmap::bytes);
    }

    public CompletableFuture<Sound> sound(Source source) {
        return opened.load(
                new Key("sound", List.of(source)),
                loaders,
                () -> source.decode(() -> Sound.read(source.file(scratch), ffmpeg)),
                Sound::bytes);
    }

    /** Empty for a clip that has none. */
    public CompletableFuture<Optional<Audible>> clipSound(Source source) {
        return visual(source, ANY_RATE)
                .thenCompose(visual -> opened.load(
                        new Key("clip sound", List.of(source)),
                        loaders,
                        () -> visual.asClip()
                                .filter(clip -> source.decode(clip::hasSound))
                                .<Audible>map(ClipSound::new),
                        _ -> 0));
    }

    public CompletableFuture<Model> model(Source source) {
        return opened.load(
                new Key("model", List.of(source)),
                loaders,
                () -> source.decode(() -> GltfFile.read(source)),
                Model::bytes);
    }

    /** A picture's values, or the moments at which a clip's turn. */
    public CompletableFuture<FieldTexture> map(Source source, Sampler.Channel channel, Trim trim) {
        return visual(source, ANY_RATE)
                .thenCompose(visual -> field(new Key("map", List.of(source, channel, trim)), () -> switch (visual) {
                    case Visual.Still(Picture picture) -> WipeMap.read(picture, channel);
                    case Visual.Moving(Clip clip) -> MatteField.of(clip, MatteField.channelOf(clip, channel), trim);
                }));
    }

    /** The channel of a matte that is read. */
    public CompletableFuture<Sampler.Channel> channelOf(Clip matte, Sampler.Channel wanted) {
        return opened.load(
                new Key("channel", matte, wanted), loaders, () -> MatteField.channelOf(matte, wanted), _ -> 0);
    }

    public CompletableFuture<FieldTexture> logo(Source source) {
        return picture(source, 0)
                .thenCompose(picture -> field(new Key("logo", List.of(source)), () -> {
                    Bitmap bitmap = paint(picture, picture.size().fittedIn(LogoField.ROOM));
                    return source.decode(() -> LogoField.of(bitmap));
                }));
    }

    public CompletableFuture<FieldTexture> logo(Lettering lettering) {
        return field(new Key("lettering", List.of(lettering)), () -> {
            Figure figure = Figure.of(lettering, Rgba.WHITE);
            return LogoField.of(figure.paint(
                    Size.of(figure.bounds().getWidth(), figure.bounds().getHeight())
                            .fittedIn(LogoField.ROOM)));
        });
    }

    public CompletableFuture<FieldTexture> strokes(Value.Strokes strokes, double pen, Size canvas) {
        return field(new Key("strokes", List.of(strokes, pen, canvas)), () -> StrokeField.of(strokes, pen, canvas));
    }

    @Override
    public void close() {
        watcher.shutdownNow();
        loaders.shutdownNow();
        closeReaders(_ -> true);
        scratch.close();
    }

    private <F> ClipReader<F> cachingReaderOf(Decoding<F> decoding, Object viewer) {
        return readerOf(new Key("cached", decoding, viewer), decoding, new FrameStore.Cached<>(decoding, footage));
    }

    @SuppressWarnings("unchecked") // The key holds the decoding, which decides the type of the frames.
    private <F> ClipReader<F> readerOf(Key key, Decoding<F> decoding, FrameStore<F> store) {
        return (ClipReader<F>) readers.computeIfAbsent(key, _ -> new ClipReader<>(decoding, store));
    }

    private CompletableFuture<FieldTexture> field(Key key, Supplier<FieldTexture> work) {
        return scaled.load(key, loaders, work, texture -> texture.packed().bytes());
    }

    private Bitmap paint(Picture picture, Size size) {
        if (picture.isVector()) {
            return VisualFiles.decode(picture, size);
        }
        // Decoded on this thread: a loader that waited for the pool could wait for itself.
        return decoded.load(picture, Runnable::run, () -> VisualFiles.decode(picture, size), Bitmap::bytes)
                .join()
                .resized(size);
    }

    /** A picture that FFmpeg has read is held as a PNG. */
    private static long bytesOf(Visual visual) {
        return visual instanceof Visual.Still(Picture picture)
                        && picture.source().asset() instanceof Asset.Embedded held
                ? held.content().length
                : 0;
    }

    private void poll() {
        closeReaders(reader -> reader.isIdleFor(DECODER_PATIENCE));
        Map<Asset, Source> before = Map.copyOf(linked);
        linked.replaceAll((asset, _) -> Source.of(asset));
        if (!linked.entrySet().containsAll(before.entrySet())) {
            changeListeners.forEach(Runnable::run);
        }
    }

    private synchronized void closeReaders(Predicate<ClipReader<?>> which) {
        List<ClipReader<?>> done = readers.values().stream().filter(which).toList();
        done.forEach(ClipReader::close);
        readers.values().removeAll(done);
    }
}
