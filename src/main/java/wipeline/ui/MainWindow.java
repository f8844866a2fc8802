package wipeline.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import wipeline.edit.Editor;
import wipeline.model.Effect;
import wipeline.model.Project;
import wipeline.model.Role;
import wipeline.model.Transition;
import wipeline.render.RenderWorker;
import wipeline.render.gpu.RenderKit;
import wipeline.store.Locations;
import wipeline.ui.code.CodeDock;
import wipeline.ui.control.Drag;
import wipeline.ui.export.CheckBadge;
import wipeline.ui.export.ExportQueue;
import wipeline.ui.export.JoinDialog;
import wipeline.ui.inspector.InspectorPanel;
import wipeline.ui.library.LibraryPanel;
import wipeline.ui.project.Autosave;
import wipeline.ui.project.Documents;
import wipeline.ui.project.FileCare;
import wipeline.ui.project.Importer;
import wipeline.ui.scene.ScenePanel;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.JobPool;
import wipeline.ui.shell.Jobs;
import wipeline.ui.shell.Notices;
import wipeline.ui.shell.SharedView;
import wipeline.ui.shell.Workspace;
import wipeline.ui.timeline.TimelinePanel;
import wipeline.ui.viewport.ViewportPanel;

/** Builds the panels, docks them in a stage, and takes them down again. */
public final class MainWindow implements AutoCloseable {
    private final Stage stage;
    private final Workspace workspace;
    private final Documents documents;
    private final WindowMemory memory;
    private final RenderWorker worker;
    private final ViewportPanel viewport;
    private final LibraryPanel library;
    private final ExportQueue exports;
    private final Autosave autosave;
    private final JobPool pool = new JobPool();
    private final ObservableList<Effect> effects = FXCollections.observableArrayList();

    public MainWindow(Stage stage, Locations locations, RenderKit kit, FilePicker picker) {
        this.stage = stage;
        Theme.loadTypeface();
        Editor editor = new Editor(Project.of(
                Transition.named("Transition").withLayers(Role.FROM, List.of()).withLayers(Role.TO, List.of())));
        Dialogs dialogs = new Dialogs();
        Notices notices = new Notices(dialogs, locations.log());
        workspace = new Workspace(
                editor,
                new Commands(editor),
                dialogs,
                notices,
                new Jobs(pool, notices, editor),
                picker,
                locations.preferences(),
                locations.library(),
                kit,
                new SharedView());
        editor.onInterrupt(Drag::callOffAll);
        memory = new WindowMemory(workspace.preferences());
        stage.setMinWidth(1000);
        stage.setMinHeight(600);
        memory.keep(stage);
        worker = new RenderWorker(kit, "previews");
        documents = new Documents(workspace, locations);
        Importer importer = new Importer(workspace, documents);
        exports = new ExportQueue(workspace, documents::sources);
        viewport = new ViewportPanel(workspace, importer, new JoinDialog(workspace, exports)::show, worker);
        library = new LibraryPanel(workspace, importer, worker);

        autosave = new Autosave(
                workspace.editor(), workspace.dialogs(), workspace.jobs(), workspace.library(), locations.recovery());
        StatusBar status = new StatusBar(workspace.editor(), workspace.notices(), workspace.jobs(), workspace.view());
        Scene scene = new Scene(
                new StackPane(
                        new BorderPane(
                                dock(importer),
                                new TitleBar(
                                        workspace.editor(),
                                        workspace.commands(),
                                        documents,
                                        new CheckBadge(
                                                workspace.editor(),
                                                workspace.commands(),
                                                workspace.kit(),
                                                workspace.view(),
                                                worker)),
                                null,
                                status,
                                null),
                        dialogs),
                stage.getWidth(),
                stage.getHeight());
        // After a drop the keyboard would stay with the file manager.
        scene.addEventFilter(DragEvent.DRAG_DROPPED, _ -> stage.requestFocus());
        status.hintAt(scene);
        new Keyboard(workspace.editor(), workspace.commands(), workspace.dialogs()).install(scene);
        bindCommands(scene, locations);

        stage.setScene(scene);
        stage.getIcons()
                .add(new Image(locations.styles().resolve("icon.png").toUri().toString()));

        workspace.view().afterFirstPicture(this::loadLibraries);
        workspace
                .editor()
                .watch(
                        state -> Documents.titleOf(state) + (state.isUnsaved() ? " •" : "") + " — Wipeline",
                        stage::setTitle);
        stage.setOnCloseRequest(request -> {
            request.consume();
            workspace.commands().run(Command.QUIT);
        });
    }

    public Workspace workspace() {
        return workspace;
    }

    public void show(Optional<Path> file) {
        PauseTransition patience = new PauseTransition(Duration.millis(400));
        Runnable appear = () -> {
            patience.stop();
            if (!stage.isShowing()) {
                if (!workspace.dialogs().isVisible()) {
                    stage.getScene().getRoot().requestFocus();
                }
                stage.show();
                autosave.offerRecovery(documents);
            }
        };
        // The panels are laid out only once if the project is there first, but a large one must not hide the window.
        patience.setOnFinished(_ -> appear.run());
        patience.play();
        documents.start(file, appear);
    }

    /** For a file that the system hands over. */
    void open(Path file) {
        documents.open(file);
    }

    @Override
    public void close() {
        workspace.view().playing().set(false);
        autosave.close();
        memory.note();
        workspace.jobs().inBackground(workspace.preferences(), workspace.preferences()::save);
        stage.hide();
        pool.close();
        viewport.close();
        worker.close();
    }

    private void loadLibraries() {
        library.load();
        List<String> problems = new ArrayList<>();
        workspace
                .jobs()
                .forWindow()
                .run(
                        "Cannot read the effects",
                        () -> workspace.library().files().effects().all(problems::add),
                        found -> {
                            effects.setAll(found);
                            workspace.notices().warn("Some of your effects cannot be read", problems);
                        });
    }

    private Node dock(Importer importer) {
        ScenePanel scene = new ScenePanel(workspace, importer);
        InspectorPanel inspector = new InspectorPanel(workspace, effects);
        TimelinePanel timeline = new TimelinePanel(workspace, importer, worker);
        SplitPane left = stacked(scene, library);
        SplitPane upper = new SplitPane(
                left,
                new CodeDock(
                        workspace.editor(),
                        workspace.commands(),
                        workspace.jobs(),
                        workspace.kit(),
                        workspace.view(),
                        viewport),
                inspector);
        SplitPane whole = stacked(upper, timeline);
        double screenHeight = Screen.getPrimary().getVisualBounds().getHeight();
        memory.keep("sceneHeight", left, scene, screenHeight < 900 ? 200 : 300);
        memory.keep("leftWidth", upper, left, 272);
        memory.keep("inspectorWidth", upper, inspector, 320);
        memory.keep("timelineHeight", whole, timeline, screenHeight < 900 ? 190 : 250);
        return whole;
    }

    private void bindCommands(Scene scene, Locations locations) {
        new TransitionCommands(workspace.editor(), workspace.commands(), workspace.dialogs(), workspace.view()).bind();
        new FileCare(workspace, documents).bind();
        new HelpDialogs(workspace).bind();
        workspace
                .commands()
                .bind(Command.QUIT, () -> exports.unlessRunning(() -> documents.unlessUnsaved(this::close)));
        BooleanProperty light = new SimpleBooleanProperty();
        memory.keep("lightTheme", light);
        memory.keep("keepsTiming", workspace.view().keepsTiming());
        light.subscribe(on -> Theme.apply(scene, locations.styles(), on));
        workspace.commands().bindToggle(Command.LIGHT_THEME, light);
    }

    private static SplitPane stacked(Node top, Node bottom) {
        SplitPane split = new SplitPane(top, bottom);
        split.setOrientation(Orientation.VERTICAL);
        return split;
    }
}
