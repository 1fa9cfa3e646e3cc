package dovetail.cli;

import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Work on a thread of its own, so that a deadline or Ctrl-C is heeded even where the work cannot look: in a read from
 * standard input, or inside a library.
 */
abstract class DeadlineTask<T> implements Runnable {
    private static final int TICK_MILLIS = 50;

    private @Nullable T result;
    private @Nullable Throwable failure;

    abstract T work() throws IOException;

    /** Runs on the waiting thread, many times a second. */
    void tick() {}

    @Override
    public final void run() {
        try {
            result = work();
        } catch (IOException e) {
            failure = new UncheckedIOException(e);
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    /**
     * Returns the work's result, or throws what it threw.
     *
     * @throws StoppedException if the budget ran out and the work did not end within {@code grace}
     */
    final T await(Budget budget, Duration grace) {
        Thread thread = new Thread(this, "dovetail-work");
        thread.setDaemon(true);
        thread.start();
        long spentAt = System.nanoTime();
        while (!hasEnded(thread)) {
            tick();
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
            thread.join(TICK_MILLIS);
        } catch (InterruptedException e) {
            thread.interrupt();
            Thread.currentThread().interrupt();
            throw stopped(Status.INTERRUPT);
        }
        return !thread.isAlive();
    }

    private static StoppedException stopped(Status status) {
        return new StoppedException(new Outcome(
                "none", status, BigInteger.ZERO, OptionalInt.empty(), Duration.ZERO, Duration.ZERO, 0, Map.of()));
    }
}
