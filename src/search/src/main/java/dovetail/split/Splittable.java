package dovetail.split;

import dovetail.model.Problem;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** A back end that can count given subproblems, as checkpoints, shards and clusters need. */
public interface Splittable extends Solver {
    /**
     * The exact count of one subproblem.
     *
     * @param index its place in the list that was given
     * @param count its share of the whole count, weight included
     * @param nodes the size of its search
     * @param time how long it took, on one thread
     */
    record Tally(int index, BigInteger count, long nodes, Duration time) {}

    /**
     * Counts subproblems of a cover or tiling problem, taking them in order on the budget's threads.
     *
     * <p>The tally of each that is finished goes to {@code finished}, one call at a time. An exception from there ends
     * the search and is thrown from here. The outcome's count also has what was found in unfinished ones.
     */
    Outcome count(
            Problem<?> problem, boolean distinct, List<Subproblem> parts, Budget budget, Consumer<Tally> finished);

    /** Does what {@link #count} does, for one problem. Several threads may call it at once. */
    @FunctionalInterface
    interface Prepared {
        Outcome count(List<Subproblem> parts, Budget budget, Consumer<Tally> finished);
    }

    /** Does once what each {@link #count} of this problem would begin with. The back end must not refuse the problem. */
    default Prepared prepare(Problem<?> problem, boolean distinct) {
        return (parts, budget, finished) -> count(problem, distinct, parts, budget, finished);
    }
}
