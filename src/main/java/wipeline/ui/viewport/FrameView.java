package wipeline.ui.viewport;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import wipeline.disk.ErrorLog;
import wipeline.model.Design;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.RenderKit;
import wipeline.render.loop.RenderLoop;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.SharedView;

/** Shows what the render loop draws. Each frame's memory is the image itself, so nothing is copied. */
final class FrameView extends Pane implements RenderLoop.Listener, AutoCloseable {
    /** JavaFX reads a frame later, on a thread of its own, so frames rest a while before they are drawn into again. */
    private static final int FRAMES_HELD = 2;

    private static final int MOST_IMAGES = 24;
    private static final int PREPARING_SIDE = 16;

    private record Surface(PixelBuffer<IntBuffer> buffer, WritableImage image) {}

    private final RenderLoop loop;
    private final SharedView shared;
    private final ErrorLog log;
    private final AtomicReference<List<RenderLoop.Picture>> arrived = new AtomicReference<>(List.of());
    private final Deque<List<RenderLoop.Picture>> held = new ArrayDeque<>();
    private final IdentityHashMap<ByteBuffer, Surface> surfaces = new IdentityHashMap<>();
    private final List<Slot> slots = new ArrayList<>();
    private final ObjectProperty<List<RenderLoop.Picture>> pictures = new SimpleObjectProperty<>(List.of());
    private List<Placed> placed = List.of();
    private RenderLoop.Request request = new RenderLoop.Request(List.of(), RenderMode.AT_REST);

    private boolean unpainted;

    FrameView(RenderKit kit, SharedView shared, ErrorLog log) {
        this.log = log;
        this.shared = shared;
        loop = new RenderLoop(kit, this);
        loop.start();
        sceneProperty()
                .subscribe(scene ->
                        Optional.ofNullable(scene).ifPresent(shown -> shown.addPostLayoutPulseListener(this::pulsed)));
    }

    void show(List<Placed> panes, RenderMode mode) {
        RenderLoop.Request wanted =
                new RenderLoop.Request(panes.stream().map(Placed::pane).toList(), mode);
        if (!wanted.equals(request)) {
            request = wanted;
            loop.show(wanted);
        }
        placed = panes;
        while (slots.size() < panes.size()) {
            slots.add(new Slot());
        }
        while (slots.size() > panes.size()) {
            slots.removeLast().remove();
        }
        for (int i = 0; i < panes.size(); i++) {
            slots.get(i).place(panes.get(i));
        }
    }

    /** Gets media loaded and shaders compiled while the window is still being laid out. */
    void prepareFor(Design design) {
        request = new RenderLoop.Request(
                List.of(RenderLoop.Pane.whole(
                        Shot.forScreen(design, 0.5, design.canvasSize().atMost(PREPARING_SIDE), View.RESULT))),
                RenderMode.DRAGGING);
        loop.show(request);
    }

    List<Placed> placed() {
        return placed;
    }

    /** What is on screen. */
    ReadOnlyObjectProperty<List<RenderLoop.Picture>> pictures() {
        return pictures;
    }

    /** The colour under a point of the viewport. */
    Optional<Color> colorAt(Point2D point) {
        return slots.stream()
                .map(slot -> slot.view)
                .filter(view -> view.getImage() != null && view.contains(point))
                .findFirst()
                .map(view -> {
                    Image image = view.getImage();
                    return image.getPixelReader()
                            .getColor(
                                    (int) Math.min(
                                            image.getWidth() - 1,
                                            (point.getX() - view.getX()) / view.getFitWidth() * image.getWidth()),
                                    (int) Math.min(
                                            image.getHeight() - 1,
                                            (point.getY() - view.getY()) / view.getFitHeight() * image.getHeight()));
                });
    }

    @Override
    public void started(String gpuName) {
        Platform.runLater(() -> shared.gpuName().set(gpuName));
    }

    @Override
    public void rendered(List<RenderLoop.Picture> frame) {
        List<RenderLoop.Picture> skipped = arrived.getAndSet(frame);
        skipped.forEach(loop::release);
        if (skipped.isEmpty()) {
            Platform.runLater(this::showArrived);
        }
    }

    @Override
    public void failed(Throwable failure) {
        log.note(failure);
        Platform.runLater(() -> shared.renderFailure().set(WipelineException.describe(failure)));
    }

    @Override
    public void close() {
        loop.close();
    }

    private void pulsed() {
        if (unpainted) {
            unpainted = false;
            Platform.runLater(this::showArrived);
        }
    }

    private void showArrived() {
        // In playback, a frame that comes on the heels of a late one waits its turn, so that both are seen.
        if (unpainted && shared.playing().get()) {
            return;
        }
        List<RenderLoop.Picture> frame = arrived.getAndSet(List.of());
        if (frame.isEmpty() || frame.getFirst().pane().size().area() <= PREPARING_SIDE * PREPARING_SIDE) {
            frame.forEach(loop::release);
            return;
        }
        for (int i = 0; i < Math.min(frame.size(), slots.size()); i++) {
            slots.get(i).view.setImage(imageOf(frame.get(i)));
            // Without a GPU, painting it costs as much as the frame.
            slots.get(i).checkerboard.setVisible(!frame.get(i).opaque());
        }
        unpainted = true;
        held.addLast(frame);
        if (held.size() > FRAMES_HELD) {
            held.removeFirst().forEach(loop::release);
        }
        shared.renderFailure().set("");
        shared.broken().set(frame.getFirst().diagnostics().broken());
        pictures.set(frame);
        shared.loading().set(frame.getFirst().diagnostics().isLoading());
        if (!shared.loading().get()) {
            shared.onScreen().set(Optional.of(frame.getFirst().pane().shot()));
        }
    }

    private Image imageOf(RenderLoop.Picture picture) {
        Size size = picture.pane().size();
        Surface surface = surfaces.get(picture.pixels());
        if (surface == null || surface.buffer().getWidth() != size.width()) {
            Set<Integer> widths =
                    request.panes().stream().map(pane -> pane.size().width()).collect(Collectors.toSet());
            surfaces.values()
                    .removeIf(old -> surfaces.size() > MOST_IMAGES
                            || !widths.contains(old.buffer().getWidth()));
            // As whole numbers, which JavaFX's software renderer copies by the row and not by the byte.
            IntBuffer argb =
                    picture.pixels().duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
            PixelBuffer<IntBuffer> buffer =
                    new PixelBuffer<>(size.width(), size.height(), argb, PixelFormat.getIntArgbPreInstance());
            surface = new Surface(buffer, new WritableImage(buffer));
            surfaces.put(picture.pixels(), surface);
        }
        surface.buffer().updateBuffer(_ -> null);
        return surface.image();
    }

    /** The nodes of one pane. */
    private final class Slot {
        private final Region checkerboard = Nodes.styled(new Region(), "checkerboard");
        private final ImageView view = Nodes.styled(new ImageView(), "frame");
        private final Label caption = Nodes.label("", "pane-caption");

        Slot() {
            checkerboard.setManaged(false);
            getChildren().addAll(checkerboard, view, caption);
        }

        void place(Placed pane) {
            Rectangle2D bounds = pane.shown();
            checkerboard.resizeRelocate(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
            view.setX(bounds.getMinX());
            view.setY(bounds.getMinY());
            view.setFitWidth(bounds.getWidth());
            view.setFitHeight(bounds.getHeight());
            caption.setText(pane.caption());
            caption.relocate(bounds.getMinX(), bounds.getMaxY());
        }

        void remove() {
            getChildren().removeAll(checkerboard, view, caption);
        }
    }
}
