package wipeline.media.load;

/** Large things that were kept for a while are old, and Java lets memory grow by gigabytes before it looks there. */
public final class Garbage {
    private static final long MOST_BYTES = 160 << 20;

    private long bytes;

    /** Collects once enough has been let go. */
    public synchronized void add(long droppedBytes) {
        bytes += droppedBytes;
        if (bytes > MOST_BYTES) {
            bytes = 0;
            System.gc();
        }
    }
}
