package wipeline.media.sound;

/** Something whose sound can be read from any time on, as little-endian samples in {@link Sound}'s format. */
public interface Audible {
    interface Samples extends AutoCloseable {
        /** With silence past the end. */
        void fill(byte[] block);

        @Override
        default void close() {}
    }

    Samples from(double seconds);
}
