package dovetail.split;

import dovetail.model.Residual;

/** A back end's search through one subproblem. Several threads may call one engine at once. */
@FunctionalInterface
public interface Engine {
    /**
     * Reports each solution of {@code residual.cover()} to the collector once. It returns early only when the collector
     * says so.
     */
    void search(Residual residual, Collector collector);

    /** Returns about how many bytes one thread's search takes, beyond what is linear in the problem's size. */
    default long tableBytes() {
        return 0;
    }

    /** Returns whether the search may last long enough for more threads to repay the splitting. */
    default boolean isWorthSplitting() {
        return true;
    }
}
