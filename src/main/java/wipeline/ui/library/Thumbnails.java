package wipeline.ui.library;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.util.Duration;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.KeyTimes;
import wipeline.edit.Playback;
import wipeline.edit.TransitionEdits;
import wipeline.model.Design;
import wipeline.model.Edge;
import wipeline.model.Project;
import wipeline.model.Range;
import wipeline.model.Size;
import wipeline.model.Transition;
import wipeline.model.View;
import wipeline.render.RenderWorker;
import wipeline.render.Renderer;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.RenderKit;
import wipeline.ui.shell.Jobs;
import wipeline.ui.shell.SharedView;

/** Renders presets on the user's own scene, one at a time, and only while the viewport has nothing to do. */
final class Thumbnails {
    private static final int WIDTH = 256;
    private static final Duration SETTLING = Duration.millis(400);

    private final Editor editor;
    private final SharedView view;
    private final RenderWorker worker;
    private final IdentityHashMap<Preset, Image> stills = new IdentityHashMap<>();
    private final Set<Preset> current = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<ImageView, Preset> views = new LinkedHashMap<>();
    private final PauseTransition settle = new PauseTransition(SETTLING);
    private final PauseTransition nextHoverFrame = new PauseTransition(Duration.millis(25));
    private Optional<ImageView> hovered = Optional.empty();
    private long hoverStartNanos;
    private boolean rendering;

    Thumbnails(Editor editor, RenderKit kit, SharedView view, RenderWorker worker) {
        this.editor = editor;
        this.view = view;
        this.worker = worker;
        settle.setOnFinished(_ -> renderNext());
        nextHoverFrame.setOnFinished(_ -> renderNext());
        // What a preset leaves of the design is all that a thumbnail depends on.
        Project plain = Project.of(Transition.named(""));
        editor.watch(
                state -> state.design()
                        .project()
                        .withTransitions(List.of(TransitionEdits.applyPreset(state.design(), plain)
                                .transition())),
                _ -> outdate());
        editor.watch(EditorState::inGesture, _ -> settle.playFromStart());
        view.playing().subscribe(_ -> settle.playFromStart());
        view.loading().subscribe(_ -> settle.playFromStart());
        kit.media().onFileChange(() -> Platform.runLater(this::outdate));
    }

    void show(ImageView view, Optional<Preset> preset) {
        preset.ifPresentOrElse(shown -> views.put(view, shown), () -> views.remove(view));
        view.setImage(preset.map(stills::get).orElse(null));
        renderNext();
    }

    void hover(ImageView view, boolean on) {
        hovered = on ? Optional.of(view) : hovered.filter(other -> !other.equals(view));
        hoverStartNanos = System.nanoTime();
        show(view, Optional.ofNullable(views.get(view)));
    }

    private void outdate() {
        current.clear();
        settle.playFromStart();
    }

    private void renderNext() {
        if (rendering
                || settle.getStatus() == Animation.Status.RUNNING
                || editor.state().inGesture()
                || view.playing().get()
                || view.loading().get()) {
            return;
        }
        Optional<ImageView> playing = hovered.filter(views::containsKey);
        playing.or(() -> views.keySet().stream()
                        .filter(view -> view.getScene() != null && !current.contains(views.get(view)))
                        .min(Comparator.comparingDouble(
                                view -> view.localToScene(0, 0).getY())))
                .ifPresent(view -> render(view, requireNonNull(views.get(view)), playing.isPresent()));
    }

    private void render(ImageView view, Preset preset, boolean playing) {
        Design design = TransitionEdits.applyPreset(editor.design(), preset.project());
        double progress = playing
                ? new Playback(
                                design.timing(),
                                Range.UNIT,
                                Playback.Mode.LOOP,
                                1,
                                0,
                                Playback.Wait.NONE,
                                Playback.ALONE)
                        .progressAt((System.nanoTime() - hoverStartNanos) / 1e9)
                : KeyTimes.progressAtCut(design, Edge.of(design, 0.5).covers() ? 0.24 : 0.42);
        Shot shot = Shot.forScreen(design, progress, Size.of(WIDTH, WIDTH * 9.0 / 16), View.RESULT);
        rendering = true;
        if (!playing) {
            current.add(preset);
        }
        Jobs.ifSucceeds(
                worker.submit(renderer -> Optional.of(imageOf(renderer, shot))).exceptionally(_ -> Optional.empty()),
                image -> {
                    rendering = false;
                    if (!playing) {
                        image.ifPresent(still -> stills.put(preset, still));
                    }
                    if (preset.equals(views.get(view)) && playing == hovered.equals(Optional.of(view))) {
                        image.ifPresent(view::setImage);
                    }
                    nextHoverFrame.playFromStart();
                });
    }

    private static Image imageOf(Renderer renderer, Shot shot) {
        renderer.draw(shot, RenderMode.FINAL);
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * shot.size().area());
        renderer.readBgra(pixels);
        WritableImage image = new WritableImage(shot.size().width(), shot.size().height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        shot.size().width(),
                        shot.size().height(),
                        PixelFormat.getByteBgraPreInstance(),
                        pixels,
                        4 * shot.size().width());
        return image;
    }
}
