package wipeline.media.load;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Results of slow work by key, failures too, with the least recently used dropped past a budget of bytes. */
public final class LoadCache {
    private static final long OVERHEAD_BYTES = 4096;

    private record Entry(CompletableFuture<?> result, long bytes) {}

    private final SequencedMap<Object, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final long budgetBytes;
    private final Garbage garbage = new Garbage();
    private long usedBytes;

    public LoadCache(long budgetBytes) {
        this.budgetBytes = budgetBytes;
    }

    /** A key's type must decide its result's type. */
    @SuppressWarnings("unchecked")
    public <T> CompletableFuture<T> load(Object key, Executor executor, Supplier<T> work, ToLongFunction<T> bytes) {
        CompletableFuture<T> result = new CompletableFuture<>();
        synchronized (this) {
            Entry known = entries.get(key);
            if (known != null) {
                return (CompletableFuture<T>) known.result();
            }
            store(key, new Entry(result, OVERHEAD_BYTES));
        }
        return result.completeAsync(
                () -> {
                    T value = work.get();
                    store(key, new Entry(result, OVERHEAD_BYTES + bytes.applyAsLong(value)));
                    return value;
                },
                executor);
    }

    public void put(Object key, Object value, long bytes) {
        store(key, new Entry(CompletableFuture.completedFuture(value), bytes));
    }

    @SuppressWarnings("unchecked")
    public synchronized <T> Optional<T> peek(Object key) {
        return Optional.ofNullable(entries.get(key))
                .map(entry -> (T) entry.result().resultNow());
    }

    private synchronized void store(Object key, Entry entry) {
        Entry replaced = entries.put(key, entry);
        usedBytes += entry.bytes() - (replaced == null ? 0 : replaced.bytes());
        while (usedBytes > budgetBytes && entries.size() > 1) {
            long dropped = entries.pollFirstEntry().getValue().bytes();
            usedBytes -= dropped;
            garbage.add(dropped);
        }
    }
}
