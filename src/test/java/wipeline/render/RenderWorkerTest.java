package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import wipeline.Studio;

class RenderWorkerTest {
    @Test
    void aJobThatIsCalledOffKeepsTheContext() {
        try (RenderWorker worker = new RenderWorker(Studio.KIT, "test")) {
            Renderer first = worker.submit(renderer -> renderer).join();
            assertThatThrownBy(worker.submit(_ -> {
                        throw new CancellationException();
                    })::join)
                    .hasCauseInstanceOf(CancellationException.class);
            assertThat(worker.submit(renderer -> renderer).join()).isSameAs(first);
        }
    }

    @Test
    void aJobThatNeverEndsDoesNotBlockClosing() {
        CompletableFuture<Boolean> driver = new CompletableFuture<>();
        RenderWorker worker = new RenderWorker(Studio.KIT, "test");
        CompletableFuture<Boolean> stuck = worker.submit(_ -> driver.join());
        worker.close();
        assertThat(stuck).isNotDone();
        driver.complete(true);
    }
}
