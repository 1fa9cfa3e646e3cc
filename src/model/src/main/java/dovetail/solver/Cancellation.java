package dovetail.solver;

/** Lets a caller end searches from another thread. Hand it to {@link Budget#withCancellation}. */
public final class Cancellation {
    private volatile boolean cancelled;

    /** Creates one that is not yet cancelled. */
    public Cancellation() {}

    /** Ends every search whose budget has this, now or later, with {@link Status#INTERRUPT}. */
    public void cancel() {
        cancelled = true;
    }

    /** Returns whether {@link #cancel} has been called. */
    public boolean isCancelled() {
        return cancelled;
    }
}
