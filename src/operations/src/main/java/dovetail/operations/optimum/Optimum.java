package dovetail.operations.optimum;

import dovetail.check.Checker;
import dovetail.formats.text.Words;
import dovetail.model.ExactCover;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The best size of a problem's solutions. As a checker it judges a solution's size, and nothing else.
 *
 * @param problem has the solutions of the best size. It would also have any better ones, so a back end that counts them
 *     checks the optimum too
 * @param example one of them, or nothing if there is no solution at all
 * @param effort the searches that it took, added up
 */
public record Optimum(Objective objective, Problem<?> problem, Optional<Solution> example, Outcome effort)
        implements Checker {
    /**
     * Finds the optimum among the solutions of a problem that {@link Objective#candidates} gave.
     *
     * @param stopping told what is known, if the search is stopped after it has found a solution
     * @throws dovetail.solver.StoppedException if the budget runs out
     */
    public static Optimum of(
            Objective objective, Problem<?> candidates, Solver solver, Budget budget, Consumer<String> stopping) {
        return new OptimumSearch(objective, candidates, solver, budget, stopping).optimum();
    }

    /** Returns a solution's options or pieces. */
    public static int size(Solution solution) {
        return solution instanceof Layout layout ? layout.placements().size() : ((Selection) solution).size();
    }

    /** Returns a problem with the best size as a bound. Unlike {@link #problem}, it states nothing that follows from that. */
    public Problem<?> bounding(Problem<?> candidates) {
        if (example.isEmpty()) {
            return candidates;
        }
        int size = size(example.get());
        if (!(candidates instanceof Tiling tiling)) {
            return new OptionBounds((ExactCover) candidates).atLeastAsGoodAs(size);
        }
        TilingRules rules = tiling.rules();
        return tiling.withRules(
                objective == Objective.FEWEST
                        ? rules.withTotal(rules.leastPieces(), size)
                        : rules.withTotal(size, rules.mostPieces()));
    }

    /** Returns words such as "the fewest is 2 options". There must be an example. */
    public String describe() {
        return "the " + (objective == Objective.FEWEST ? "fewest" : "most") + " is " + counted(example.orElseThrow());
    }

    /** Pursues a goal among the best solutions. The outcome includes the effort, and has the size as its counter {@code best}. */
    public Outcome solve(Solver solver, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        if (example.isEmpty()) {
            return effort;
        }
        Map<String, Long> counters = new HashMap<>(Map.of("best", (long) size(example.get())));
        if (goal.limit() == 1 && goal.mode() == Goal.Mode.LIST) {
            sink.accept(example.get());
            return effort.with(Status.LIMIT, BigInteger.ONE).withCounters(counters);
        }
        Outcome last = solver.solve(problem, goal, budget, sink);
        counters.putAll(last.counters());
        return last.plusEffortOf(effort).withCounters(counters);
    }

    @Override
    public Optional<String> fault(Solution solution) {
        return example.filter(best -> size(best) != size(solution))
                .map(best -> "it has " + counted(solution) + ", but " + describe());
    }

    static String counted(Solution solution) {
        return Words.counted(size(solution), solution instanceof Layout ? "piece" : "option");
    }
}
