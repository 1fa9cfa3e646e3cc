package dovetail.solver;

import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Solution;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A back end: one way of solving problems. A solver is immutable, so threads may share it.
 *
 * <p>A back end does the work itself or refuses; it never hands the work to another.
 */
public interface Solver {
    /** Returns the name that {@code --backend} takes. */
    String name();

    /** Returns one line on the method. */
    String description();

    /** Returns why this back end cannot pursue the goal on the problem, or nothing if it can. */
    Optional<String> refusal(Problem<?> problem, Goal goal);

    /**
     * Pursues the goal until it is met or the budget runs out.
     *
     * <p>Unless the goal is a count, each solution goes to {@code sink} as it is found, one call at a time but not
     * always on the caller's thread. An exception from the sink ends the search and is thrown from here. Running out
     * of time or memory is an {@link Outcome}, not an exception; so is an interrupt of the calling thread.
     *
     * @throws InputException if there is a {@link #refusal}
     */
    Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink);

    /** Returns whether counting is this back end's purpose, so that a cross-check should not ask it to list. */
    default boolean isComparedByCount() {
        return false;
    }

    /**
     * Returns whether this back end is a reference: one that is written to be plainly right and shares no logic with
     * the others, so that its answer outranks theirs in a cross-check.
     */
    default boolean isReference() {
        return false;
    }

    /** Returns the settings in force, by key. */
    default Map<String, String> settings() {
        return Map.of();
    }

    /**
     * Returns this back end with one setting changed.
     *
     * @throws InputException if it has no such setting, or the value is unknown or would break counting
     */
    default Solver withSetting(String key, String value) {
        Set<String> keys = new TreeSet<>(settings().keySet());
        throw new InputException(name() + " has no setting " + key
                + (keys.isEmpty() ? "; it takes none" : "; it takes " + String.join(", ", keys)));
    }

    /** Pursues a goal for its outcome alone. */
    default Outcome solve(Problem<?> problem, Goal goal, Budget budget) {
        return solve(problem, goal, budget, solution -> {});
    }

    /**
     * Returns the exact number of solutions.
     *
     * @throws StoppedException if the thread is interrupted or memory runs out
     */
    default BigInteger count(Problem<?> problem) {
        return solve(problem, Goal.count(), Budget.unlimited()).orThrow().count();
    }

    /**
     * Returns a solution, or nothing if there is none.
     *
     * @throws StoppedException if the thread is interrupted or memory runs out
     */
    default <S extends Solution> Optional<S> first(Problem<S> problem) {
        List<Solution> found = new ArrayList<>();
        solve(problem, Goal.first(), Budget.unlimited(), found::add).orThrow();
        return found.stream().findFirst().map(problem.solutionType()::cast);
    }

    /** Returns all solutions as a lazy stream: see {@link #stream(Problem, Goal, Budget)}. */
    default <S extends Solution> Stream<S> stream(Problem<S> problem) {
        return stream(problem, Goal.all(), Budget.unlimited().withThreads(1));
    }

    /**
     * Returns the solutions as a lazy stream. The search starts when the first is asked for and stays only a little
     * ahead. Closing the stream ends it; so does dropping the stream, at the next garbage collection.
     *
     * <p>If the budget runs out, the stream throws {@link StoppedException} after the solutions found until then.
     */
    default <S extends Solution> Stream<S> stream(Problem<S> problem, Goal goal, Budget budget) {
        Run.checkSupported(this, problem, goal);
        return SolutionStream.of(this, problem, goal, budget);
    }
}
