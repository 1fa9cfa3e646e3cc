package dovetail.operations.harness;

import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.plain.PlainSolver;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** Stands in for {@code choco}, which this module cannot see: it finds the cheapest covers by a residual's costs alone. */
final class ResidualCostSolver implements Solver {
    @Override
    public String name() {
        return "residual";
    }

    @Override
    public String description() {
        return "searches the residual for the cheapest covers";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return goal.mode() == Goal.Mode.CHEAPEST ? Optional.empty() : Optional.of("it finds the cheapest covers only");
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        Residual residual = Residual.of((ExactCover) problem);
        Consumer<Solution> renumbering =
                solution -> sink.accept(Selection.of(Arrays.stream(((Selection) solution).options())
                        .map(residual::originalOption)
                        .toArray()));
        return new PlainSolver()
                .solve(residual.cover(), goal, budget, renumbering)
                .withBackend(name());
    }
}
