package dovetail.operations.optimum;

import dovetail.check.Checker;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Precheck;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the best size by bisection between a solution and a bound, or as a cost if the back end can minimise that. */
final class OptimumSearch {
    private final Objective objective;
    private final Problem<?> candidates;
    private final Solver solver;
    private final Budget budget;
    private final Consumer<String> stopping;
    private final SizeBounds bounds;
    private Outcome effort;

    OptimumSearch(Objective objective, Problem<?> candidates, Solver solver, Budget budget, Consumer<String> stopping) {
        this.objective = objective;
        this.candidates = candidates;
        this.solver = solver;
        this.budget = budget.withProgress(Progress.NONE);
        this.stopping = stopping;
        effort = Outcome.empty(solver.name(), Status.COMPLETE);
        if (candidates instanceof Tiling tiling) {
            bounds = objective == Objective.FEWEST ? new PieceBounds.AtMost(tiling) : new PieceBounds.AtLeast(tiling);
        } else {
            bounds = new OptionBounds((ExactCover) candidates);
        }
    }

    Optimum optimum() {
        Optional<Solution> best = best();
        Problem<?> problem = best.isEmpty() ? candidates : bounds.atLeastAsGoodAs(Optimum.size(best.get()));

        checkTaken(problem, Goal.first());
        return new Optimum(objective, problem, best, effort);
    }

    private Optional<Solution> best() {
        if (bounds instanceof OptionBounds options) {
            ExactCover priced = options.withUnitCosts();
            if (solver.refusal(priced, Goal.cheapest(1)).isEmpty()) {
                return find(priced, Goal.cheapest(1));
            }
        }
        if (objective == Objective.FEWEST) {
            return find(candidates, Goal.first()).map(this::improved);
        }
        Layout given = new Layout(((Tiling) candidates).placed());
        return Checker.of(candidates).fault(given).isEmpty() ? Optional.of(improved(given)) : Optional.empty();
    }

    private Solution improved(Solution first) {
        Solution best = first;
        int hoped = bounds.ideal();
        int better = objective == Objective.FEWEST ? -1 : 1;
        try {
            while (Optimum.size(best) != hoped) {
                int middle = hoped + (Optimum.size(best) - hoped) / 2;
                Optional<Solution> found = find(bounds.atLeastAsGoodAs(middle), Goal.first());
                best = found.orElse(best);
                hoped = found.isPresent() ? hoped : middle - better;
            }
        } catch (StoppedException e) {
            stopping.accept("the best found has " + Optimum.counted(best) + ", and none can have "
                    + (better > 0 ? "more" : "fewer") + " than " + hoped);
            throw e;
        }
        return best;
    }

    private Optional<Solution> find(Problem<?> problem, Goal goal) {
        if (Precheck.reason(problem).isPresent()) {
            return Optional.empty();
        }
        checkTaken(problem, goal);
        List<Solution> found = new ArrayList<>();
        Outcome outcome = solver.solve(problem, goal, budget, found::add).orThrow();
        effort = effort.plusEffortOf(outcome).withBackend(outcome.backend());
        Optional<Solution> solution = found.stream().findFirst();
        solution.flatMap(Checker.of(problem)::fault).ifPresent(fault -> {
            throw new BackendException(solver.name() + " gave a solution that is invalid: " + fault);
        });
        return solution;
    }

    /** A back end may take a problem, and yet not the bound on its size. */
    private void checkTaken(Problem<?> problem, Goal goal) {
        Optional<String> refusal = solver.refusal(problem, goal);
        if (refusal.isPresent() && solver.refusal(candidates, goal).isEmpty()) {
            throw new InputException(solver.name() + " cannot bound the size, as " + objective + " needs: "
                    + refusal.get() + "; leave out --backend");
        }
    }
}
