package wipeline.ui.viewport;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.material2.Material2MZ;
import wipeline.edit.EditorState;
import wipeline.edit.LayerEdits;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Size;
import wipeline.model.Transition;
import wipeline.model.Words;
import wipeline.render.RenderWorker;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.loop.RenderLoop;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Importer;
import wipeline.ui.project.MaskImporter;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Workspace;

/** The picture, with the transitions' tabs above it and the view's controls below. */
public final class ViewportPanel extends VBox implements AutoCloseable {
    private static final double ZOOM_STEP = 1.5;

    private final Workspace workspace;
    private final ViewSettings settings = new ViewSettings();
    private final FrameView frames;
    private final ViewportMouse mouse;
    private final Label banner = Nodes.label("", "banner");

    public ViewportPanel(Workspace workspace, Importer importer, Consumer<List<Path>> joiner, RenderWorker worker) {
        this.workspace = workspace;
        frames = new FrameView(
                workspace.kit(), workspace.view(), workspace.notices().log());
        frames.setAccessibleText("Viewport");
        frames.setMinSize(0, 0);
        frames.setPrefSize(0, 0);
        mouse = new ViewportMouse(workspace.editor(), workspace.view(), frames, settings, worker);
        ViewBar bar = new ViewBar(workspace.editor(), workspace.commands(), settings);
        frames.addEventHandler(
                MouseEvent.MOUSE_MOVED, move -> bar.showColor(frames.colorAt(new Point2D(move.getX(), move.getY()))));
        frames.setOnMouseExited(_ -> bar.showColor(Optional.empty()));

        StackPane stage = Nodes.clipped(Nodes.styled(new StackPane(frames, mouse.layer(), banner), "stage"));
        stage.setMinSize(0, 0);
        stage.getChildren().add(new DropTargets(stage, importer, new MaskImporter(workspace), joiner));
        StackPane.setAlignment(banner, Pos.TOP_CENTER);
        banner.setMouseTransparent(true);
        Button swap = workspace.commands().button(Command.SWAP_SIDES, Material2MZ.SWAP_HORIZ);
        getStyleClass().add("viewport-panel");
        getChildren()
                .addAll(
                        Nodes.styled(
                                new HBox(
                                        Nodes.growing(new TransitionTabs(workspace.editor(), workspace.commands())),
                                        swap),
                                "tab-bar"),
                        Nodes.growing(stage),
                        bar);

        bindCommands();
        bindBackgrounds(stage);
        settings.onChange(this::refresh);
        frames.layoutBoundsProperty().addListener((_, _, _) -> refresh());
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::outputScaleXProperty)
                .subscribe(_ -> refresh());
        workspace.view().solo().subscribe(_ -> refresh());
        workspace.view().simulatedLoad().subscribe(_ -> refresh());
        workspace.view().overrun().subscribe(_ -> refresh());
        workspace.view().renderFailure().subscribe(_ -> showBanner());
        frames.pictures().subscribe(_ -> showBanner());
        workspace
                .editor()
                .watch(
                        state -> Lists.without(
                                        state.design().project().transitions(),
                                        state.design().index())
                                .stream()
                                .map(Transition::name)
                                .toList(),
                        others -> settings.compared.set(settings.compared.get().filter(others::contains)));
        workspace.editor().watch(_ -> refresh());
    }

    @Override
    public void close() {
        frames.close();
    }

    private void bindCommands() {
        Commands commands = workspace.commands();
        Supplier<Point2D> middle = () -> settings.zoom.get().map(Zoom::middle).orElse(Zoom.CENTRE);
        commands.bind(Command.FIT_VIEW, () -> settings.zoom.set(Optional.empty()));
        commands.bind(Command.ACTUAL_PIXELS, () -> settings.zoom.set(Optional.of(new Zoom(1, middle.get()))));
        commands.bind(Command.ZOOM_IN, () -> mouse.zoom(ZOOM_STEP, middle.get()));
        commands.bind(Command.ZOOM_OUT, () -> mouse.zoom(1 / ZOOM_STEP, middle.get()));
        commands.bindToggle(Command.SAFE_AREAS, settings.safeAreas);
    }

    private void bindBackgrounds(Node stage) {
        ObjectProperty<Command> chosen = new SimpleObjectProperty<>(Command.ON_CHECKERBOARD);
        for (Command background : List.of(Command.ON_CHECKERBOARD, Command.ON_WHITE, Command.ON_BLACK)) {
            workspace
                    .commands()
                    .bindChecked(background, () -> chosen.get() == background, () -> chosen.set(background));
            chosen.subscribe(now -> Nodes.setState(stage, Words.id(background), now == background));
        }
    }

    private void refresh() {
        EditorState state = workspace.editor().state();
        if (frames.getWidth() == 0) {
            frames.prepareFor(state.design());
            return;
        }
        double density = getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getOutputScaleX();
        PaneLayout layout = new PaneLayout(frames.getWidth(), frames.getHeight(), density);
        frames.show(
                layout.place(subjects(state), settings.zoom.get()),
                state.inGesture() ? RenderMode.DRAGGING : RenderMode.AT_REST);
        mouse.refresh();
    }

    private List<PaneLayout.Subject> subjects(EditorState state) {
        OptionalDouble load = workspace.view().simulatedLoad().get();
        Design whole = load.isPresent() ? state.design().whenLoaded(load.getAsDouble()) : state.design();
        Design design = workspace
                .view()
                .solo()
                .get()
                .filter(whole.project().layers()::contains)
                .map(layer -> LayerEdits.solo(whole, layer))
                .orElse(whole);
        List<String> names =
                whole.project().transitions().stream().map(Transition::name).toList();
        BiFunction<Design, Size, Shot> shot = (shown, size) -> Shot.forScreen(
                        shown, shown.timing().snapped(state.progress()), size, settings.view.get())
                .overrunning(workspace.view().overrun().get());
        return settings.compared
                .get()
                .map(names::indexOf)
                .filter(other -> other >= 0)
                .map(other -> Stream.of(design, new Design(whole.project(), other))
                        .map(shown -> new PaneLayout.Subject(
                                shot.apply(shown, whole.canvasSize()),
                                shown.transition().name()))
                        .toList())
                .orElseGet(() -> settings.aspect.get().sizesFor(whole.canvasSize()).stream()
                        .map(size ->
                                new PaneLayout.Subject(shot.apply(design, size), size.width() + " × " + size.height()))
                        .toList());
    }

    private void showBanner() {
        List<Diagnostics> diagnostics = frames.pictures().get().stream()
                .limit(1)
                .map(RenderLoop.Picture::diagnostics)
                .toList();
        List<String> errors = Stream.concat(
                        workspace.view().renderFailure().get().lines(),
                        diagnostics.stream().flatMap(found -> found.errors().stream()))
                .toList();
        List<String> messages = errors.isEmpty()
                ? diagnostics.stream()
                        .flatMap(found -> found.warnings().stream())
                        .toList()
                : errors;
        banner.setText(messages.stream().limit(3).collect(joining("\n"))
                + (messages.size() > 3 ? "\nAnd " + (messages.size() - 3) + " more." : ""));
        banner.setVisible(!messages.isEmpty());
        Nodes.setState(banner, "error", !errors.isEmpty());
    }
}
