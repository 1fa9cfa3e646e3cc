package dovetail.split;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.solver.Run;
import java.util.List;

/** A back end's search through one subproblem. Several threads may call one engine at once. */
@FunctionalInterface
public interface Engine {
    /**
     * Reports each solution of {@code residual.cover()} to the collector once. It returns early only when the collector
     * says so.
     */
    void search(Residual residual, Collector collector);

    /**
     * Does the same with no residual, which costs a pass over the entries to make, and numbers the options as in the
     * whole problem. Returns false, with nothing done, if it needs the residual.
     */
    default boolean searchDirectly(Subproblem part, Collector collector) {
        return false;
    }

    /**
     * Returns parts whose counts, each times its copies, add up to the problem's, if the engine knows of any that are
     * quicker to count than the whole. Otherwise the list is empty.
     */
    default List<Subproblem> countedParts(ExactCover cover, Run run) {
        return List.of();
    }

    /** Returns about how many bytes one thread's search takes, beyond what is linear in the problem's size. */
    default long tableBytes() {
        return 0;
    }

    /** Returns whether the search may last long enough for more threads to repay the splitting. */
    default boolean isWorthSplitting() {
        return true;
    }
}
