package dovetail.proof;

import dovetail.solver.Run;
import java.math.BigInteger;

/** A count that writes its steps as it goes, and that its caller runs in slices. */
public interface ProofSearch {
    /** Searches for about a millisecond, and returns whether the last step has been written. */
    boolean advance();

    /** Returns the solutions that have been counted so far. */
    BigInteger count();

    /** Returns the work so far, in the units of {@link dovetail.solver.Progress#worked}. */
    long work();

    /** Returns the nodes so far. */
    long nodes();

    /** Returns a guess at the fraction of the search that is done, or 0 if it has none. */
    default double fractionDone() {
        return 0;
    }

    /** Searches until the end or until the run is stopped, and adds the count and the nodes to the run. */
    default void finish(Run run) {
        boolean ended = false;
        while (!ended && !run.shouldStop()) {
            ended = advance();
            run.budget().progress().update(fractionDone());
        }
        run.addNodes(nodes());
        run.add(count());
    }
}
