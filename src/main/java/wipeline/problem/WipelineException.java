package wipeline.problem;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** A failure that the user can act on. Its message is shown as it is, without a stack trace. */
public final class WipelineException extends RuntimeException {
    public WipelineException(String message) {
        super(message);
    }

    public WipelineException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Names the file and, in plain words, why it could not be read or written. */
    public static WipelineException cannot(String verb, Object file, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException other -> other.getFile() + " is in the way";
            case CharacterCodingException _ -> "it is not UTF-8 text";
            case EOFException _ -> "it is cut off";
            case FileSystemException other -> requireNonNullElse(other.getReason(), "the system refused");
            default -> requireNonNullElse(cause.getMessage(), "it is damaged");
        };
        return new WipelineException("Cannot " + verb + " " + file + ": " + reason, cause);
    }

    /** Without the wrappers that futures add. */
    public static Throwable unwrapped(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null
                ? unwrapped(failure.getCause())
                : failure;
    }

    /** What to show for any failure. */
    public static String describe(Throwable failure) {
        return switch (unwrapped(failure)) {
            case WipelineException known -> known.getMessage();
            case OutOfMemoryError _ -> "Wipeline ran out of memory. Try a smaller canvas or smaller files.";
            default -> "Unexpected error: " + unwrapped(failure);
        };
    }

    /** Waits for work on another thread, and fails as it did. */
    public static <T> T await(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Runs {@code work}, and starts the message of any failure with the place where it happened. */
    public static <T> T at(String place, Supplier<T> work) {
        try {
            return work.get();
        } catch (WipelineException failure) {
            throw new WipelineException(place + ": " + failure.getMessage(), failure);
        }
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
