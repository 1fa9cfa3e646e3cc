package dovetail.puzzles;

import dovetail.model.Layout;
import dovetail.model.Tiling;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The many searches behind one answer: they share a back end and a budget, and their costs add up. */
final class Searches {
    private final Solver solver;
    private final Budget budget;
    private final long began = System.nanoTime();
    private String backend;
    private Duration build = Duration.ZERO;
    private long nodes;
    private long searches;

    Searches(Solver solver, Budget budget) {
        this.solver = solver;
        this.budget = budget.withProgress(Progress.NONE);
        backend = solver.name();
    }

    /** Pursues a goal, unless a cheap check shows that there is no solution. The outcome may be a stopped one. */
    Outcome run(Tiling puzzle, Goal goal, Consumer<Layout> sink) {
        return run(puzzle, goal, budget, sink);
    }

    /** Returns the first few solutions, the same ones every time. Throws {@link StoppedException} if stopped. */
    List<Layout> first(Tiling puzzle, int limit, boolean distinct) {
        List<Layout> found = new ArrayList<>();
        run(puzzle, Goal.all().withLimit(limit).withDistinct(distinct), budget.withThreads(1), found::add)
                .orThrow();
        return found;
    }

    /** Returns the number of solutions, or the limit if that is less. Throws {@link StoppedException} if stopped. */
    int countUpTo(Tiling puzzle, int limit) {
        return run(puzzle, Goal.count().withLimit(limit), layout -> {})
                .orThrow()
                .count()
                .intValueExact();
    }

    /** Looks for a solution for a while. The outcome is stopped if that is not long enough to tell. */
    Outcome tryBriefly(Tiling puzzle, Duration timeLimit) {
        Budget brief = budget.withTimeout(Collections.min(List.of(timeLimit, budget.timeLeft())));
        return run(puzzle, Goal.first(), brief.withThreads(1), layout -> {});
    }

    /** Throws {@link StoppedException} if the budget has run out. Work between searches calls this. */
    void checkBudget() {
        if (budget.isCancelled() || Thread.currentThread().isInterrupted()) {
            throw new StoppedException(total(Status.INTERRUPT, BigInteger.ZERO));
        }
        if (budget.isOverdue()) {
            throw new StoppedException(total(Status.TIMEOUT, BigInteger.ZERO));
        }
    }

    /** Returns an outcome with the cost of all the searches so far. */
    Outcome total(Status status, BigInteger count) {
        Duration search = Duration.ofNanos(System.nanoTime() - began).minus(build);
        return new Outcome(
                backend, status, count, OptionalInt.empty(), build, search, nodes, Map.of("searches", searches));
    }

    private Outcome run(Tiling puzzle, Goal goal, Budget allowed, Consumer<Layout> sink) {
        if (Precheck.reason(puzzle).isPresent()) {
            backend = searches == 0 ? Precheck.NAME : backend;
            return total(Status.COMPLETE, BigInteger.ZERO);
        }
        Outcome outcome = solver.solve(puzzle, goal, allowed, solution -> sink.accept((Layout) solution));
        // A back end that picks another says which. Once it has picked two, only its own name is true.
        backend = searches == 0 || backend.equals(outcome.backend()) ? outcome.backend() : solver.name();
        build = build.plus(outcome.build());
        nodes += outcome.nodes();
        searches++;
        return outcome;
    }
}
