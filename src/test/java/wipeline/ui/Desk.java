package wipeline.ui;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.PopupWindow;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.EditorState;
import wipeline.edit.History;
import wipeline.model.Design;
import wipeline.render.frame.Shot;
import wipeline.store.Locations;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.Workspace;

/**
 * The real window under a real pointer and keyboard. Only the system's file dialogs are scripted. Closing it fails the
 * test if anything was logged or thrown on the way, CSS warnings included.
 */
public final class Desk implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 30_000;
    private static final AtomicBoolean STARTED = new AtomicBoolean();

    public final Stage stage;
    public final Workspace workspace;
    private final Deque<Path> answers = new ConcurrentLinkedDeque<>();
    public final MainWindow window;
    private final Robot robot;

    public Desk(Path userFolder, Optional<Path> file) {
        if (!STARTED.getAndSet(true)) {
            WatchedToolkit.start();
        }
        robot = fx(Robot::new);
        stage = fx(Stage::new);
        window = fx(() -> new MainWindow(
                stage, new Locations(Studio.LOCATIONS.home(), userFolder), Studio.KIT, new ScriptedPicker(answers)));
        workspace = window.workspace();
        act(() -> window.show(file));
        await(
                "the first picture",
                () -> state().progress() > 0
                        && fx(() -> workspace
                                .view()
                                .onScreen()
                                .get()
                                .map(Shot::design)
                                .equals(Optional.of(design()))));
        act(stage::requestFocus);
        await("the keyboard", () -> fx(stage::isFocused));
    }

    public static <T> T fx(Supplier<T> query) {
        return Platform.isFxApplicationThread()
                ? query.get()
                : CompletableFuture.supplyAsync(query, Platform::runLater).join();
    }

    /** Acts, and lets the events that it causes arrive. */
    public static void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
        pause(35);
        fx(() -> true);
    }

    public static void pause(long millis) {
        new CompletableFuture<Boolean>()
                .completeOnTimeout(true, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    public void await(String what, BooleanSupplier condition) {
        long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
        while (!condition.getAsBoolean()) {
            if (System.currentTimeMillis() > deadline) {
                throw new AssertionError(
                        "Gave up waiting for " + what + "; see " + screenshot() + " " + WatchedToolkit.COMPLAINTS);
            }
            pause(20);
        }
    }

    public EditorState state() {
        return fx(workspace.editor()::state);
    }

    public Design design() {
        return state().design();
    }

    public List<String> steps() {
        History history = state().history();
        return history.steps().subList(0, history.done()).stream()
                .map(History.Step::name)
                .toList();
    }

    /** What the next file dialog gives. */
    public void answer(Path... files) {
        answers.addAll(List.of(files));
    }

    /** By accessible name or by text, in the window or a pop-up. Of several, the last is the one on top. */
    public Node find(String name) {
        Supplier<Optional<Node>> search = () -> fx(() -> nodes().filter(node -> name.equals(node.getAccessibleText())
                        || (node instanceof Labeled labeled && name.equals(labeled.getText())))
                .max(Comparator.<Node, Boolean>comparing(node -> node.getScene().getWindow() instanceof PopupWindow)
                        .thenComparing(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                                .anyMatch(Dialogs.class::isInstance))
                        .thenComparing(node -> name.equals(node.getAccessibleText()))));
        await(name, () -> search.get().isPresent());
        return search.get().orElseThrow();
    }

    public Stream<Node> nodes() {
        return List.copyOf(Window.getWindows()).stream()
                .flatMap(shown -> visibleFrom(shown.getScene().getRoot()));
    }

    public Optional<Node> styled(String... styleClasses) {
        return fx(() -> nodes().filter(node -> node.getStyleClass().containsAll(List.of(styleClasses)))
                .findFirst());
    }

    public Point2D middleOf(Node node) {
        return pointIn(node, 0.5, 0.5);
    }

    public Point2D pointIn(Node node, double across, double down) {
        pause(40);
        return fx(() -> {
            Bounds bounds = node.localToScreen(node.getLayoutBounds());
            return new Point2D(
                    bounds.getMinX() + across * bounds.getWidth(), bounds.getMinY() + down * bounds.getHeight());
        });
    }

    /** A place of the picture on screen, from its top left. */
    public Point2D onPicture(double across, double down) {
        return pointIn(fx(this::frameView), across, down);
    }

    /** A frame of a row of the dope sheet, while the whole timeline is in sight. */
    public Point2D onSheet(int row, double frame) {
        Node sheet = find("Dope sheet");
        double width = fx(() -> sheet.getLayoutBounds().getWidth());
        return pointIn(sheet, 0, 0)
                .add(20 + (width - 40) * frame / design().timing().lastFrame(), 24 * row + 12);
    }

    /** On the window's thread, with no pause after it. */
    public void jump(Point2D point) {
        robot.mouseMove(point);
    }

    public Color colorAt(Point2D point) {
        return fx(() -> robot.getPixelColor(point));
    }

    public void move(Point2D point) {
        act(() -> robot.mouseMove(point));
    }

    public void click(String name) {
        click(middleOf(find(name)));
    }

    public void click(Point2D point, KeyCode... held) {
        move(point);
        holding(() -> act(() -> robot.mouseClick(MouseButton.PRIMARY)), held);
    }

    public void doubleClick(Point2D point) {
        move(point);
        act(() -> IntStream.range(0, 2).forEach(_ -> robot.mouseClick(MouseButton.PRIMARY)));
    }

    public void rightClick(Point2D point) {
        move(point);
        act(() -> robot.mouseClick(MouseButton.SECONDARY));
    }

    public void wheel(int notches) {
        act(() -> robot.mouseWheel(notches));
    }

    public void drag(Point2D from, Point2D to, KeyCode... held) {
        holding(() -> dragThen(from, to, () -> {}), held);
    }

    /** @param beforeRelease runs while the button is still down */
    public void dragThen(Point2D from, Point2D to, Runnable beforeRelease) {
        move(from);
        act(() -> robot.mousePress(MouseButton.PRIMARY));
        IntStream.rangeClosed(1, 5).forEach(step -> move(from.interpolate(to, step / 5.0)));
        beforeRelease.run();
        act(() -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    /** Drags files in from another window, as from a file manager. */
    public void dropFiles(Point2D target, Path... files) {
        Label source = new Label("Files");
        Stage manager = fx(() -> {
            source.setOnDragDetected(_ -> source.startDragAndDrop(TransferMode.COPY)
                    .setContent(Map.of(
                            DataFormat.FILES, Stream.of(files).map(Path::toFile).toList())));
            Stage other = new Stage(StageStyle.UNDECORATED);
            other.setScene(new Scene(source, 160, 160));
            other.setX(stage.getX() + 20);
            other.setY(stage.getY() + 420);
            other.show();
            return other;
        });
        pause(300);
        Point2D start = middleOf(source);
        move(start);
        act(() -> robot.mousePress(MouseButton.PRIMARY));
        Stream.of(start.add(10, 0), start.add(30, 0), target.add(-9, 0), target.add(-4, 0), target)
                .forEach(point -> {
                    move(point);
                    pause(60);
                });
        BooleanSupplier offered = () -> styled("drop-zone").isPresent()
                || fx(() -> nodes().anyMatch(
                                node -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass("drop"))));
        await("the drop targets", offered);
        act(() -> robot.mouseRelease(MouseButton.PRIMARY));
        await("the drop", () -> !offered.getAsBoolean());
        act(manager::close);
        act(stage::requestFocus);
    }

    /** The last key, while the others are held. */
    public void press(KeyCode... keys) {
        holding(() -> act(() -> robot.keyType(keys[keys.length - 1])), Arrays.copyOf(keys, keys.length - 1));
    }

    /** Lower-case letters, digits and a few signs. */
    public void type(String text) {
        text.chars()
                .forEach(character -> press(Stream.of(KeyCode.values())
                        .filter(code -> code.getCode() == Character.toUpperCase(character))
                        .findFirst()
                        .orElseThrow()));
    }

    public void enter(String field, String text) {
        click(field);
        type(text);
        press(KeyCode.ENTER);
    }

    /** Through the command palette. */
    public void command(String words) {
        press(KeyCode.CONTROL, KeyCode.K);
        type(words);
        press(KeyCode.ENTER);
    }

    /** What the screen itself shows at a place of the picture. */
    public void awaitColor(double across, double down, int tolerance, double... rgb) {
        Supplier<double[]> seen = () -> {
            Color color = colorAt(onPicture(across, down));
            return new double[] {255 * color.getRed(), 255 * color.getGreen(), 255 * color.getBlue()};
        };
        await(Arrays.toString(rgb) + " at " + across + ", " + down, () -> {
            double[] color = seen.get();
            return IntStream.range(0, 3).allMatch(i -> Math.abs(color[i] - rgb[i]) <= tolerance + 0.01);
        });
    }

    public ImageView frameView() {
        return (ImageView) requireNonNullElse(stage.getScene().lookup(".frame"), new ImageView());
    }

    @Override
    public void close() {
        act(() -> {
            if (stage.isShowing()) {
                window.close();
            }
        });
        Set<String> complaints = Set.copyOf(WatchedToolkit.COMPLAINTS);
        WatchedToolkit.COMPLAINTS.clear();
        assertThat(complaints).isEmpty();
    }

    private Path screenshot() {
        Image image = fx(() -> robot.getScreenCapture(null, Screen.getPrimary().getBounds()));
        return Frame.of(
                        (int) image.getWidth(),
                        (int) image.getHeight(),
                        (x, y) -> Frame.ofArgb(image.getPixelReader().getArgb(x, y)))
                .save();
    }

    private void holding(Runnable action, KeyCode... keys) {
        Stream.of(keys).forEach(key -> act(() -> robot.keyPress(key)));
        action.run();
        Stream.of(keys).forEach(key -> act(() -> robot.keyRelease(key)));
    }

    private static Stream<Node> visibleFrom(Node node) {
        Stream<Node> children = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Desk::visibleFrom)
                : Stream.empty();
        return node.isVisible() ? Stream.concat(Stream.of(node), children) : Stream.empty();
    }
}
