package wipeline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.junit.jupiter.api.io.TempDir;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.ui.shell.Command;

/** Nothing that a designer does, in whatever order, may end in an unexpected error. */
class RandomUseTest {
    private static final Set<Command> LEAVING =
            Set.of(Command.QUIT, Command.NEW, Command.NEW_GAME, Command.NEW_STINGER, Command.NEW_VIDEO, Command.PLAY);

    @TempDir
    Path folder;

    @WindowTest
    void everyCommandRunsBetweenRandomClicksAndDrags() {
        Random random = new Random(Long.getLong("seed", 1));
        List<Command> commands = new ArrayList<>(EnumSet.complementOf(EnumSet.copyOf(LEAVING)));
        Collections.shuffle(commands, random);
        try (Desk desk = new Desk(folder, Optional.empty())) {
            Project start = desk.design().project();
            Node root = desk.stage.getScene().getRoot();
            // Below the menus, from where the project could be closed.
            Supplier<Point2D> anywhere =
                    () -> desk.pointIn(root, random.nextDouble(0.01, 0.99), random.nextDouble(0.06, 0.96));
            for (Command command : commands) {
                Desk.act(() -> desk.workspace.commands().run(command));
                dismiss(desk);
                if (random.nextInt(4) == 0) {
                    desk.drag(anywhere.get(), anywhere.get());
                } else {
                    desk.click(anywhere.get());
                }
                dismiss(desk);
            }
            assertThat(desk.steps()).hasSizeGreaterThan(10);
            Desk.act(() -> desk.workspace.editor().travelTo(0));
            assertThat(desk.design().project()).isEqualTo(start);
            assertThat(desk.workspace.notices().log().read()).isEmpty();
        }
    }

    private static void dismiss(Desk desk) {
        Desk.act(() -> {
            Lists.where(Window.getWindows(), PopupWindow.class::isInstance).forEach(Window::hide);
            while (desk.workspace.dialogs().isVisible()) {
                desk.workspace.dialogs().close();
            }
        });
    }
}
