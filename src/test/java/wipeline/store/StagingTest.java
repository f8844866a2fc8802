package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wipeline.Studio;

class StagingTest {
    @TempDir
    Path folder;

    @Test
    void withoutACommitNothingChanges() {
        Path old = Studio.writeText(folder.resolve("a.txt"), "old");
        try (Staging staging = new Staging()) {
            staging.add(old, "new".getBytes(UTF_8));
            staging.add(folder.resolve("deep/er/b.txt"), new byte[1]);
        }
        assertThat(folder.toFile().list()).containsExactly("a.txt");
        assertThat(old).hasContent("old");
    }

    @Test
    void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path real = Files.setPosixFilePermissions(
                Studio.writeText(folder.resolve("real.txt"), "old"), PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), real);
        Staging.write(link, "new".getBytes(UTF_8));
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFailureNamesTheFileAndTheCause() {
        Path blocked = Studio.writeText(folder.resolve("a.txt"), "old").resolve("b.txt");
        assertThatThrownBy(() -> Staging.write(blocked, new byte[1]))
                .hasMessageContaining("b.txt")
                .hasMessageContaining("is in the way");
    }

    @Test
    void damagedPreferencesCountAsNone() {
        Path file = Studio.writeText(
                folder.resolve("preferences.json"), "{\"recent\": [7, \"\\u0000\"], \"width\": \"wide\"");
        assertThat(new Preferences(file).number("width", 5)).isEqualTo(5);
        Preferences odd =
                new Preferences(Studio.writeText(file, "{\"recent\": [7, \"\\u0000\"], \"width\": \"wide\"}"));
        assertThat(odd.recentFiles()).isEmpty();
        assertThat(odd.number("width", 5)).isEqualTo(5);
    }
}
