package dovetail.cpsat;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Stops a native search from another thread, as CP-SAT sees neither interrupts nor our deadline. It keeps asking,
 * because a request that comes before the search has begun may be lost.
 */
final class Watchdog {
    private static final long PAUSE_NANOS = 10_000_000;

    private final BooleanSupplier due;
    private final Runnable stop;
    private boolean closed;

    Watchdog(BooleanSupplier due, Runnable stop) {
        this.due = due;
        this.stop = stop;
    }

    void start() {
        Thread thread = new Thread(this::watch, "dovetail-cpsat-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    /** Once this returns the search is never touched again, so its memory may be freed. */
    synchronized void close() {
        closed = true;
    }

    private void watch() {
        do {
            LockSupport.parkNanos(PAUSE_NANOS);
        } while (poll());
    }

    private synchronized boolean poll() {
        if (!closed && due.getAsBoolean()) {
            stop.run();
        }
        return !closed;
    }
}
