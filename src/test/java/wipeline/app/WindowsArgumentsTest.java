package wipeline.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsArgumentsTest {
    @Test
    void lostLettersComeBack() {
        assertThat(WindowsArguments.restored(
                        List.of("render", "? a.wipe"), List.of("java", "Main", "render", "夜 ā.wipe")))
                .containsExactly("render", "夜 ā.wipe");
    }

    @Test
    void anExpandedWildcardStaysExpanded() {
        assertThat(WindowsArguments.restored(List.of("check", "a.wipe"), List.of("java", "Main", "check", "*.wipe")))
                .containsExactly("check", "a.wipe");
    }
}
