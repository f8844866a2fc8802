package wipeline.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wipeline.Studio;
import wipeline.disk.WriteGate;
import wipeline.effect.Effects;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Project;
import wipeline.model.Transition;

/** Kills a process that is saving and autosaving as fast as it can. */
class CrashTest {
    private static final int KILLS = 100;

    /** The process to kill. It says the number of each version before it has been written anywhere. */
    static final class Victim {
        public static void main(String[] arguments) {
            Path folder = Path.of(arguments[0]);
            ProjectFiles files = new ProjectFiles(new Effects(folder, folder), new WriteGate(folder.resolve("drafts")));
            Recovery recovery = Recovery.begin(files, folder.resolve("recovery"));
            for (int version = 0; version < 10_000; version++) {
                System.out.println(version);
                recovery.keep(new Recovery.Work(versionOf(version), Optional.of(folder.resolve("a.wipe"))));
                files.write(versionOf(version), folder.resolve("a.wipe"));
            }
        }

        static Project versionOf(int version) {
            return Project.of(Transition.named(String.valueOf(version)))
                    .withItems(IntStream.range(0, 100)
                            .mapToObj(i ->
                                    Item.of(version + "/" + i, ItemKind.COLOR).onLayer("A"))
                            .toList());
        }
    }

    @Test
    void afterAKillTheFileIsWholeAndTheLatestWorkIsOffered(@TempDir Path folder)
            throws IOException, InterruptedException {
        Random random = new Random(9);
        for (int kill = 0; kill < KILLS; kill++) {
            Process victim = new ProcessBuilder(Studio.java(Victim.class, folder))
                    .redirectOutput(folder.resolve("said.txt").toFile())
                    .start();
            while (Files.size(folder.resolve("said.txt")) < 4) {
                Thread.sleep(2);
            }
            assertThat(Recovery.adoptOrphan(Studio.FILES, folder.resolve("recovery")))
                    .as("a living window's copy")
                    .isEmpty();
            LockSupport.parkNanos(random.nextLong(20_000_000));
            victim.destroyForcibly().waitFor();

            int last = Integer.parseInt(
                    Files.readAllLines(folder.resolve("said.txt")).getLast());
            new WriteGate(folder.resolve("drafts")).tidyUp();
            assertThat(Studio.contentOf(folder).keySet())
                    .noneMatch(name -> name.contains(".wipeline-") || name.startsWith("drafts"));
            List<Project> oldOrNew = List.of(Victim.versionOf(last - 1), Victim.versionOf(last));
            assertThat(Studio.FILES.read(folder.resolve("a.wipe"), Strictness.EDIT))
                    .isIn(oldOrNew);
            try (Recovery orphan = Recovery.adoptOrphan(Studio.FILES, folder.resolve("recovery"))
                    .orElseThrow()) {
                assertThat(orphan.read().project()).isIn(oldOrNew);
                assertThat(orphan.read().origin()).contains(folder.resolve("a.wipe"));
            }
        }
    }
}
