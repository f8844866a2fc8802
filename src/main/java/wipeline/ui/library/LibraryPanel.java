package wipeline.ui.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridView;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.Editor;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.problem.WipelineException;
import wipeline.render.RenderWorker;
import wipeline.store.PresetLibrary;
import wipeline.store.Presets;
import wipeline.store.ShaderImport;
import wipeline.ui.control.Chooser;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Importer;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.Jobs;
import wipeline.ui.shell.Workspace;

/** The presets, by category and by search. A click applies one. */
public final class LibraryPanel extends VBox {
    private static final String ALL = "All presets";

    private static final List<String> ORDER = List.of(PresetLibrary.OWN_CATEGORY, "Irises", "Patterns", "Wipes");
    private static final double LEAST_CELL_WIDTH = 104;
    private static final double GAP = 4;

    private final Workspace workspace;
    private final Importer importer;
    private final PresetLibrary library;
    private final GridView<Preset> grid = new GridView<>();
    private final TextField search = new TextField();
    private final Chooser<String> categories = new Chooser<>(List.of(ALL), name -> name, _ -> filter());
    private final Label nothing = Nodes.note("");
    private List<Preset> builtIn = List.of();
    private List<Preset> own = List.of();

    public LibraryPanel(Workspace workspace, Importer importer, RenderWorker worker) {
        this.workspace = workspace;
        this.importer = importer;
        library = workspace.library();
        Thumbnails thumbnails = new Thumbnails(workspace.editor(), workspace.kit(), workspace.view(), worker);
        grid.setCellFactory(_ -> new PresetCell(
                grid.cellWidthProperty(), thumbnails, preset -> importer.apply(preset.project()), this::menuOf));
        grid.setAccessibleText("Presets");
        grid.setHorizontalCellSpacing(GAP);
        grid.setVerticalCellSpacing(2);
        grid.widthProperty().subscribe(width -> fitCells(width.doubleValue()));
        search.setPromptText("Search");
        search.textProperty().subscribe(this::filter);
        categories.show(ALL);
        getStyleClass().addAll("panel", "library");
        getChildren()
                .addAll(
                        Nodes.styled(
                                new HBox(
                                        Nodes.label("Library", "title"),
                                        Nodes.growing(Nodes.described(
                                                search, "Search presets", "Search by name, category or effect."))),
                                "panel-header"),
                        Nodes.styled(
                                new HBox(
                                        Nodes.growing(Nodes.described(
                                                categories, "Category", "Show one category of presets.")),
                                        workspace
                                                .commands()
                                                .button(Command.SAVE_TO_LIBRARY, Material2AL.BOOKMARK_BORDER)),
                                "filters"),
                        nothing,
                        Nodes.growing(grid));
        bindCommands();
    }

    /** Reads the presets, which can wait until the window is up. */
    public void load() {
        read(library::builtIn, presets -> builtIn = presets);
        changeOwn(() -> {});
    }

    private void bindCommands() {
        Commands commands = workspace.commands();
        commands.bind(Command.SAVE_TO_LIBRARY, () -> {
            Design design = workspace.editor().design();
            workspace
                    .dialogs()
                    .askName("Save to My presets", design.transition().name(), name -> {
                        changeOwn(() -> library.save(Presets.of(design), name));
                        categories.show(PresetLibrary.OWN_CATEGORY);
                    });
        });
        commands.bind(
                Command.IMPORT_SHADERS,
                () -> importShaders(workspace
                        .picker()
                        .openMany(
                                "Import gl-transitions",
                                new FilePicker.Filter(
                                        "Shaders, or gl-transitions.json",
                                        Lists.plus(ShaderImport.EXTENSIONS, "json")))));
        commands.bind(
                Command.IMPORT_SHADER_FOLDER,
                () -> importShaders(workspace.picker().folder("Import a folder of gl-transitions").stream()
                        .toList()));
    }

    private void importShaders(List<Path> sources) {
        List<String> problems = new ArrayList<>();
        Editor.Requester requester = workspace.editor().requester();
        libraryJobs()
                .run(
                        "Cannot import",
                        () -> {
                            List<Project> shaders = sources.stream()
                                    .flatMap(source -> ShaderImport.read(source, problems::add).stream())
                                    .toList();
                            library.keepImported(shaders);
                            return shaders;
                        },
                        shaders -> {
                            workspace.notices().warn("Some shaders were left out", problems);
                            if (shaders.size() == 1) {
                                Importer.apply(requester, shaders.getFirst());
                            }
                            if (!shaders.isEmpty()) {
                                categories.show(PresetLibrary.IMPORTED_CATEGORY);
                                changeOwn(() -> {});
                            }
                        });
    }

    private Jobs libraryJobs() {
        return workspace.jobs().forWindow().inTurnFor(List.of(library));
    }

    private void changeOwn(Runnable change) {
        read(
                () -> {
                    change.run();
                    return library.own();
                },
                presets -> own = presets);
    }

    private void read(Supplier<List<PresetLibrary.Entry>> entries, Consumer<List<Preset>> keep) {
        List<String> problems = new ArrayList<>();
        libraryJobs()
                .run(
                        "Cannot change the library",
                        () -> entries.get().stream()
                                .<Preset>mapMulti((entry, presets) -> {
                                    try {
                                        presets.accept(new Preset(entry, library.read(entry)));
                                    } catch (WipelineException failure) {
                                        problems.add(failure.getMessage());
                                    }
                                })
                                .toList(),
                        presets -> {
                            keep.accept(presets);
                            filter();
                            problems.stream().findFirst().ifPresent(workspace.notices()::tell);
                        });
    }

    private List<MenuItem> menuOf(Preset preset) {
        List<MenuItem> items =
                new ArrayList<>(List.of(Nodes.menuItem("Apply", () -> importer.apply(preset.project()))));
        PresetLibrary.Entry entry = preset.entry();
        if (!entry.category().equals(PresetLibrary.OWN_CATEGORY)) {
            items.add(Nodes.menuItem(
                    "Keep in My presets", () -> changeOwn(() -> library.save(preset.project(), preset.name()))));
        }
        if (entry.isOwn()) {
            items.add(Nodes.menuItem(
                    "Rename…",
                    () -> workspace
                            .dialogs()
                            .askName(
                                    "Rename preset",
                                    preset.name(),
                                    name -> changeOwn(() -> library.rename(entry, name)))));
            items.add(Nodes.menuItem(
                    "Delete…",
                    () -> workspace
                            .dialogs()
                            .ask(
                                    "Delete " + preset.name() + "?",
                                    "This cannot be undone. Projects that use it keep their own copy.",
                                    Dialogs.Choice.CANCEL,
                                    new Dialogs.Choice("Delete", () -> changeOwn(() -> library.delete(entry))))));
        }
        return items;
    }

    private void filter() {
        List<Preset> all = Stream.of(builtIn, own)
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(
                        preset -> ORDER.contains(preset.category()) ? ORDER.indexOf(preset.category()) : ORDER.size()))
                .toList();
        categories.offer(Stream.concat(
                        Stream.of(ALL, PresetLibrary.OWN_CATEGORY), all.stream().map(Preset::category))
                .distinct()
                .toList());
        String category = categories.getValue();
        grid.getItems()
                .setAll(all.stream()
                        .filter(preset ->
                                (category.equals(ALL) || preset.category().equals(category))
                                        && preset.matches(search.getText()))
                        .toList());
        nothing.setText(
                search.getText().isBlank()
                        ? "Press the bookmark to keep the present transition here."
                        : "No preset matches. Try fewer words, or All presets.");
        Nodes.show(nothing, grid.getItems().isEmpty());
    }

    private void fitCells(double width) {
        // The grid keeps 18 pixels for its scroll bar.
        double room = Math.max(LEAST_CELL_WIDTH + 2 * GAP, width - 20);
        double cell = Math.floor(room / Math.floor(room / (LEAST_CELL_WIDTH + 2 * GAP))) - 2 * GAP;
        grid.setCellWidth(cell);
        grid.setCellHeight(Math.ceil(cell * 9 / 16) + 22);
    }
}
