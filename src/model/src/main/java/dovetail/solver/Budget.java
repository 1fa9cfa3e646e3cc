package dovetail.solver;

import dovetail.model.InputException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** What a search may use. A budget is immutable; its deadline is a moment, so several searches can share it. */
public final class Budget {
    /** A century, which no search outlasts, and which can be added to the clock without harm. */
    private static final Duration FOREVER = Duration.ofDays(36_500);

    private final int threads;
    private final long deadline;
    private final long memory;
    private final long seed;
    private final List<Cancellation> cancellations;
    private final Progress progress;

    private Budget(
            int threads, long deadline, long memory, long seed, List<Cancellation> cancellations, Progress progress) {
        this.threads = threads;
        this.deadline = deadline;
        this.memory = memory;
        this.seed = seed;
        this.cancellations = cancellations;
        this.progress = progress;
    }

    /** Returns a budget of all cores, half the heap for tables, and no deadline. */
    public static Budget unlimited() {
        Runtime runtime = Runtime.getRuntime();
        long never = System.nanoTime() + FOREVER.toNanos();
        return new Budget(runtime.availableProcessors(), never, runtime.maxMemory() / 2, 0, List.of(), Progress.NONE);
    }

    /** Returns this budget with another number of threads. */
    public Budget withThreads(int threads) {
        if (threads < 1) {
            throw new InputException("the number of threads is " + threads + "; it must be at least 1");
        }
        return new Budget(threads, deadline, memory, seed, cancellations, progress);
    }

    /** Returns this budget with a deadline that lies {@code timeout} from now. */
    public Budget withTimeout(Duration timeout) {
        long deadline = System.nanoTime() + (timeout.compareTo(FOREVER) < 0 ? timeout : FOREVER).toNanos();
        return new Budget(threads, deadline, memory, seed, cancellations, progress);
    }

    /** Returns this budget with another number of bytes for the tables that grow during a search. */
    public Budget withMemory(long memory) {
        return new Budget(threads, deadline, memory, seed, cancellations, progress);
    }

    /** Returns this budget with another seed for random choices. */
    public Budget withSeed(long seed) {
        return new Budget(threads, deadline, memory, seed, cancellations, progress);
    }

    /** Returns this budget with one more way to cancel the search. */
    public Budget withCancellation(Cancellation cancellation) {
        List<Cancellation> all = new ArrayList<>(cancellations);
        all.add(cancellation);
        return new Budget(threads, deadline, memory, seed, List.copyOf(all), progress);
    }

    /** Returns this budget with a listener for progress. */
    public Budget withProgress(Progress progress) {
        return new Budget(threads, deadline, memory, seed, cancellations, progress);
    }

    /** Returns the most threads that may search at once. */
    public int threads() {
        return threads;
    }

    /** Returns the time until the deadline: zero once it has passed, and about a century if there is none. */
    public Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }

    /** Returns the bytes that all threads together may spend on tables that grow during a search. */
    public long memory() {
        return memory;
    }

    /** Returns the seed for random choices. */
    public long seed() {
        return seed;
    }

    /** Returns the listener for progress. */
    public Progress progress() {
        return progress;
    }

    /** Returns whether the deadline has passed. */
    public boolean isOverdue() {
        return deadline - System.nanoTime() <= 0;
    }

    /** Returns whether any of its cancellations has been used. */
    public boolean isCancelled() {
        for (int i = 0; i < cancellations.size(); i++) {
            if (cancellations.get(i).isCancelled()) {
                return true;
            }
        }
        return false;
    }
}
