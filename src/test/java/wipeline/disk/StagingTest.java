package wipeline.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Studio;

class StagingTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);
    private static final int FILES = 40;

    @TempDir
    Path folder;

    private final WriteGate gate = new WriteGate(Studio.scratch("drafts"));

    @Test
    void withoutACommitNothingChanges() {
        Path old = Studio.writeText(folder.resolve("a.txt"), "old");
        try (Staging staging = gate.begin(ProtectedFiles.NONE)) {
            staging.replace(old).writeUnsynced(NEW);
            staging.replace(folder.resolve("deep/er/b.txt")).writeUnsynced(NEW);
        }
        assertThat(folder.toFile().list()).containsExactly("a.txt");
        assertThat(old).hasContent("old");
        assertThat(gate.journals()).isEmptyDirectory();
    }

    @Test
    void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path real = Files.setPosixFilePermissions(
                Studio.writeText(folder.resolve("real.txt"), "old"), PosixFilePermissions.fromString("rw-------"));
        Path link = Studio.link(folder.resolve("link.txt"), real);
        gate.write(link, out -> out.write(NEW));
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFailureNamesTheFileAndTheCause() {
        Path blocked = Studio.writeText(folder.resolve("a.txt"), "old").resolve("b.txt");
        assertThatThrownBy(() -> gate.write(blocked, _ -> {}))
                .hasMessageContaining("b.txt")
                .hasMessageContaining("is in the way");
    }

    @ParameterizedTest
    @ValueSource(strings = {"in/./a.png", "in/deep/../a.png", "folder/a.png", "inner/../a.png", "soft.png", "hard.png"})
    void anInputIsKnownUnderEveryName(String name) throws IOException {
        Path input = Studio.writeText(folder.resolve("in/a.png"), "mine");
        Studio.link(folder.resolve("folder"), input.getParent());
        Studio.link(folder.resolve("inner"), Files.createDirectory(folder.resolve("in/deep")));
        Studio.link(folder.resolve("soft.png"), input);
        Files.createLink(folder.resolve("hard.png"), input);
        try (Staging staging = gate.begin(ProtectedFiles.NONE.and(List.of(input), "is an input"))) {
            assertThatThrownBy(() -> staging.replace(folder.resolve(name))).hasMessageEndingWith("is an input");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"A.TXT", "here/a.txt", "dangling.txt"})
    void oneJobCannotClaimAFileTwice(String name) {
        Studio.link(folder.resolve("here"), folder);
        Studio.link(folder.resolve("dangling.txt"), Path.of("a.txt"));
        try (Staging staging = gate.begin(ProtectedFiles.NONE)) {
            staging.replace(folder.resolve("a.txt"));
            assertThatThrownBy(() -> staging.replace(folder.resolve(name))).hasMessageStartingWith("Two exports");
        }
    }

    @Test
    void aFileThatTurnsUpDuringTheJobIsNotReplaced() {
        try (Staging staging = gate.begin(ProtectedFiles.NONE)) {
            staging.create(folder.resolve("a.txt"), _ -> false).willHold(NEW);
            Studio.writeText(folder.resolve("a.txt"), "mine");
            assertThatThrownBy(staging::commit).hasMessageContaining("would be lost");
        }
        assertThat(folder.resolve("a.txt")).hasContent("mine");
    }

    /** As on Windows, when another program holds one of the files open. */
    @Test
    void whenOneFileCannotTakeItsPlaceAllAreAsTheyWere() throws IOException {
        Stream.of("a.txt", "c.txt", "leftover.txt").forEach(name -> Studio.writeText(folder.resolve(name), name));
        Map<String, String> before = Studio.contentOf(folder);
        try (Staging staging = gate.begin(ProtectedFiles.NONE)) {
            staging.removeLeftover(folder.resolve("leftover.txt"));
            Stream.of("a.txt", "b.txt")
                    .forEach(name -> staging.replace(folder.resolve(name)).willHold(NEW));
            Files.delete(staging.replace(folder.resolve("c.txt")).file());
            assertThatThrownBy(staging::commit).hasMessageContainingAll("c.txt", "another program has it open");
        }
        assertThat(Studio.contentOf(folder)).isEqualTo(before);
    }

    /** Replaces a set of files with ever newer ones. */
    static final class Victim {
        public static void main(String[] arguments) {
            for (int version = 0; version < 10_000; version++) {
                try (Staging staging = new WriteGate(Path.of(arguments[1])).begin(ProtectedFiles.NONE)) {
                    for (int i = 0; i < FILES; i++) {
                        staging.replace(Path.of(arguments[0], i + ".txt"))
                                .writeUnsynced(("v" + version).getBytes(UTF_8));
                    }
                    staging.commit();
                }
                System.out.println(version);
            }
        }
    }

    @Test
    void theRunAfterAKillFindsOneWholeVersionAndNoDraft() throws IOException, InterruptedException {
        Random random = new Random(3);
        int tidied = 0;
        for (int kill = 0; kill < 25; kill++) {
            Process victim = new ProcessBuilder(Studio.java(Victim.class, folder, gate.journals())).start();
            assertThat(victim.inputReader(UTF_8).readLine()).isEqualTo("0");
            gate.tidyUp();
            LockSupport.parkNanos(random.nextLong(30_000_000));
            assertThat(victim.isAlive()).as("a living job is left alone").isTrue();
            victim.destroyForcibly().waitFor();
            tidied += folder.toFile().list().length > FILES ? 1 : 0;
            gate.tidyUp();
            Map<String, String> files = Studio.contentOf(folder);
            assertThat(files).hasSize(FILES);
            assertThat(Set.copyOf(files.values())).hasSize(1);
            assertThat(gate.journals()).isEmptyDirectory();
        }
        assertThat(tidied).as("kills that left drafts").isPositive();
    }

    @Test
    void aUserWithNoFolderCanStillWrite() {
        Path blocked = Studio.writeText(folder.resolve("file"), "").resolve("drafts");
        new WriteGate(blocked).write(folder.resolve("a.txt"), out -> out.write(NEW));
        assertThat(folder.resolve("a.txt")).hasContent("new");
    }
}
