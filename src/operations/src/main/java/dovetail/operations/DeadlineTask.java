package dovetail.operations;

import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Work on a thread of its own, so that a deadline or Ctrl-C is heeded even where the work cannot look: in a read from
 * standard input, or inside a library.
 */
public final class DeadlineTask<T> implements Runnable {
    /** The usual time that work gets to notice a deadline or Ctrl-C, before it is left behind. */
    public static final Duration GRACE = Duration.ofSeconds(3);

    private static final int FLUSH_MILLIS = 50;

    private final Callable<T> work;
    private @Nullable T result;
    private @Nullable Throwable failure;

    DeadlineTask(Callable<T> work) {
        this.work = work;
    }

    /**
     * Returns the work's result, or throws what it threw.
     *
     * @throws StoppedException if the budget ran out and the work did not end within {@code grace}
     */
    public static <T> T call(Budget budget, Duration grace, Callable<T> work) {
        return new DeadlineTask<>(work).await(budget, grace, null);
    }

    @Override
    public void run() {
        try {
            result = work.call();
        } catch (RuntimeException | Error e) {
            failure = e;
        } catch (IOException e) {
            failure = new UncheckedIOException(e);
        } catch (InterruptedException e) {
            failure = stopped(Status.INTERRUPT);
        } catch (Exception e) {
            failure = new IllegalStateException(e);
        }
    }

    /** Does what {@link #call} does, and meanwhile flushes the collector, so that no solution waits in a buffer. */
    T await(Budget budget, Duration grace, @Nullable SolutionCollector collector) {
        Thread thread = new Thread(this, "dovetail-work");
        thread.setDaemon(true);
        thread.start();
        long spentAt = System.nanoTime();
        while (!hasEnded(thread)) {
            if (collector != null) {
                collector.flush();
            }
            if (!budget.isCancelled() && !budget.isOverdue()) {
                spentAt = System.nanoTime();
            } else if (System.nanoTime() - spentAt >= grace.toNanos()) {
                throw stopped(budget.isCancelled() ? Status.INTERRUPT : Status.TIMEOUT);
            }
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return Objects.requireNonNull(result);
    }

    private static boolean hasEnded(Thread thread) {
        try {
            thread.join(FLUSH_MILLIS);
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw stopped(Status.INTERRUPT);
        }
        return !thread.isAlive();
    }

    private static StoppedException stopped(Status status) {
        return new StoppedException(Outcome.empty("none", status));
    }
}
