package wipeline.media.load;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.concurrent.Callable;
import wipeline.disk.Staging;
import wipeline.model.Asset;
import wipeline.problem.WipelineException;

/**
 * An asset as it is now.
 *
 * @param stamp changes when the file does, so that what was made from the old one is not found again
 */
public record Source(Asset asset, String stamp) {
    public static Source of(Asset asset) {
        Optional<File> watched = asset instanceof Asset.Linked(Path path)
                ? Optional.of((Sequence.of(asset).isPresent() ? path.resolveSibling("") : path).toFile())
                : Optional.empty();
        return new Source(
                asset,
                watched.map(file -> file.lastModified() + "/" + file.length()).orElse(""));
    }

    public InputStream open() throws IOException {
        return switch (asset) {
            case Asset.Linked(Path path) -> new BufferedInputStream(Files.newInputStream(regularFile(path)));
            case Asset.Embedded embedded -> embedded.open();
        };
    }

    /** For readers that need a file. An embedded asset is written out, for as long as {@code scratch} is open. */
    public Path file(Staging scratch) throws IOException {
        return switch (asset) {
            case Asset.Linked(Path path) -> regularFile(path);
            case Asset.Embedded embedded -> scratch.scratchFile(embedded.open()::transferTo);
        };
    }

    /** Runs a decoder, and names the file in whatever goes wrong. Decoders meet damage with all sorts of exceptions. */
    public <T> T decode(Callable<T> decoder) {
        try {
            return decoder.call();
        } catch (IOException failure) {
            throw WipelineException.cannot("read", asset, failure);
        } catch (WipelineException failure) {
            throw new WipelineException("Cannot read " + asset + ": " + failure.getMessage(), failure);
        } catch (OutOfMemoryError failure) {
            throw new WipelineException("Cannot read " + asset + ": it does not fit in memory", failure);
        } catch (Exception | StackOverflowError failure) {
            throw new WipelineException("Cannot read " + asset + ": it is damaged", failure);
        }
    }

    /** A pipe or a device would block its reader for good. */
    public static Path regularFile(Path path) throws IOException {
        if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
            throw new FileSystemException(path.toString(), null, "it is not a file");
        }
        return path;
    }
}
