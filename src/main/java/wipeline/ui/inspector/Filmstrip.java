package wipeline.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wipeline.edit.Editor;
import wipeline.media.MediaLibrary;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.media.video.Framing;
import wipeline.model.Asset;
import wipeline.model.Decimals;
import wipeline.model.Flat;
import wipeline.model.Footage;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.render.gpu.RenderKit;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Images;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Gestures;
import wipeline.ui.shell.Jobs;

/** A clip's frames in a row, with the part that the transition uses lit. Dragging slips the start. */
final class Filmstrip extends Pane {
    private static final int FRAMES = 6;
    private static final int FRAME_HEIGHT = 72;

    private final List<ImageView> frames =
            Stream.generate(ImageView::new).limit(FRAMES).toList();
    private final Region window = Nodes.styled(new Region(), "used-part");
    private double clipSeconds = 1;
    private double start;
    private double length;

    private Filmstrip() {
        getStyleClass().add("filmstrip");
        getChildren().addAll(frames);
        getChildren().add(window);
        Nodes.described(
                Nodes.clipped(this),
                "Filmstrip",
                "Drag to choose where in the clip the transition starts · Shift for fine steps");
    }

    static Shown build(Editor editor, RenderKit kit, Owner owner, Asset asset) {
        Filmstrip strip = new Filmstrip();
        Property start = new Property(owner, Flat.START);
        MediaLibrary media = kit.media();
        Jobs.ifSucceeds(
                CompletableFuture.supplyAsync(() -> media.source(asset)).thenCompose(media::clip),
                clip -> strip.load(media, clip));
        Drag.install(strip, press -> {
            double from = strip.start;
            double rate = editor.design().project().canvas().rate().perSecond();
            return Optional.of(Gestures.drag(editor, "Slip clip", (gesture, event) -> {
                double seconds = from
                        + (event.getX() - press.getX())
                                / strip.getWidth()
                                * strip.clipSeconds
                                * (event.isShiftDown() ? 0.1 : 1);
                double onFrame = Math.round(Math.clamp(seconds, 0, strip.clipSeconds) * rate) / rate;
                gesture.preview(design -> design.with(start, Value.of(Decimals.rounded(onFrame, 4))));
            }));
        });
        return new Shown(Nodes.styled(new VBox(strip), "filmstrip-row"), state -> {
            strip.start = state.design()
                    .item(owner)
                    .map(new Footage(state.design())::startOf)
                    .orElse(0.0);
            strip.length = state.design().timing().seconds();
            strip.placeWindow();
        });
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() / FRAMES;
        for (int i = 0; i < FRAMES; i++) {
            ImageView view = frames.get(i);
            view.setX(i * width);
            view.setFitWidth(width - 1);
            view.setFitHeight(getHeight());
            if (view.getImage() != null) {
                double shown = Math.min(view.getImage().getWidth(), FRAME_HEIGHT * width / getHeight());
                view.setViewport(new Rectangle2D((view.getImage().getWidth() - shown) / 2, 0, shown, FRAME_HEIGHT));
            }
        }
        placeWindow();
    }

    private void placeWindow() {
        window.resizeRelocate(
                getWidth() * start / clipSeconds, 0, Math.max(6, getWidth() * length / clipSeconds), getHeight());
    }

    private void load(MediaLibrary media, Clip clip) {
        clipSeconds = clip.seconds();
        Size size = Size.of(FRAME_HEIGHT * clip.size().ratio(), FRAME_HEIGHT);
        for (int i = 0; i < FRAMES; i++) {
            ImageView view = frames.get(i);
            Jobs.ifSucceeds(
                    media.frame(
                            new Decoding.Colors(clip, Framing.stretched(size), false),
                            clip.frameAt((i + 0.5) / FRAMES * clipSeconds),
                            Filmstrip.class),
                    bitmap -> {
                        view.setImage(Images.of(bitmap));
                        requestLayout();
                    });
        }
    }
}
