package wipeline.app;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import wipeline.effect.Folders;
import wipeline.model.Lists;

/** Does a little of everything, so that Java can record the classes that a start needs. The build runs it once. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("wipeline-rehearsal");
        Path frame = folder.resolve("frame.png");
        Path samples = Main.home().resolve("projects/samples");
        Main.run(
                folder,
                "render",
                samples.resolve("lighthouse.wipe").toString(),
                "--at",
                "0.5",
                "--size",
                "320x180",
                "-o",
                frame.toString());
        Main.run(
                folder,
                "render",
                "brand-stripes",
                "--from",
                frame.toString(),
                "--duration",
                "0.1",
                "--size",
                "64x36",
                "-o",
                "-");
        Files.deleteIfExists(frame);
        Files.delete(folder);
        // There may be no display to open the window on, but its classes can still be loaded.
        for (Path jar : jars()) {
            try (ZipFile classes = new ZipFile(jar.toFile())) {
                classes.stream()
                        .map(ZipEntry::getName)
                        .filter(name -> name.endsWith(".class"))
                        .forEach(Rehearsal::load);
            }
        }
        System.exit(0);
    }

    private static List<Path> jars() {
        Path own = Path.of(List.of(System.getProperty("java.class.path", "").split(File.pathSeparator))
                .getLast());
        return Lists.plus(Folders.filesIn(Path.of(System.getProperty("jdk.module.path", "")), "jar"), own);
    }

    private static void load(String entry) {
        try {
            Class.forName(
                    entry.replaceFirst("\\.class$", "").replace('/', '.'), false, Rehearsal.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError _) {
            // It is for another system, and no start will need it either.
        }
    }
}
