package wipeline.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import wipeline.effect.Folders;
import wipeline.model.Lists;
import wipeline.store.Locations;

/** Does a little of everything, so that Java can record the classes that a start needs. The build runs it once. */
public final class Rehearsal {
    private Rehearsal() {}

    /** @param arguments a folder to write into */
    public static void main(String[] arguments) throws IOException {
        Main.prepareProcess();
        Path folder = Path.of(arguments[0]);
        String frame = folder.resolve("frame.png").toString();
        Path sample = new Locations(Main.home(), folder).samples().resolve("lighthouse.wipe");
        Main.run(folder, "render", sample.toString(), "--at", "0.5", "--size", "320x180", "-o", frame);
        Main.run(
                folder,
                "render",
                "brand-stripes",
                "--from",
                frame,
                "--duration",
                "0.1",
                "--size",
                "512x288",
                "-o",
                "-");
        String clip = folder.resolve("clip.mp4").toString();
        for (String side : List.of(frame, clip)) {
            String output =
                    side.equals(frame) ? clip : folder.resolve("again.mp4").toString();
            Main.run(
                    folder,
                    "render",
                    "iris",
                    "--from",
                    side,
                    "--to",
                    side,
                    "--duration",
                    "0.1",
                    "--size",
                    "512x288",
                    "-o",
                    output);
        }
        for (String target : List.of("godot", "unity", "web")) {
            Main.run(
                    folder,
                    "export",
                    "title-slam",
                    "--target",
                    target,
                    "-o",
                    folder.resolve(target).toString());
        }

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

        return Lists.plus(Folders.filesIn(Path.of(System.getProperty("jdk.module.path", "")), "jar"), Main.jar());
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
