package dovetail.cp;

import dovetail.backend.Settings;
import dovetail.model.Curling;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.split.Collector;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** The base class of a back end that states problems to a {@link Library}, which is not loaded before the first search. */
public abstract class ConstraintSolver extends EncodedSolver {
    private final Settings settings;

    /** Creates a back end with these settings. */
    protected ConstraintSolver(Settings settings) {
        super(settings);
        this.settings = settings;
    }

    /**
     * Loads the library.
     *
     * @throws BackendException if it cannot be loaded
     */
    protected abstract Library library(Settings settings, Budget budget);

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return MemoryEstimate.refusal(problem);
    }

    @Override
    public final Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        boolean single = goal.limit() == 1;
        boolean byCost = goal.mode() == Goal.Mode.CHEAPEST;
        if (problem.kind() != Kind.CURLING && !single && !byCost) {
            return super.solve(problem, goal, budget, sink);
        }
        return Run.execute(
                this,
                problem,
                goal,
                budget,
                sink,
                run -> BuildStoppedException.runUntilStopped(() -> search(problem, run)));
    }

    @Override
    protected final Engine engine(Encoding encoding, Budget budget) {
        Library library = library(settings, budget);
        return (residual, collector) ->
                BuildStoppedException.runUntilStopped(() -> library.enumerate(encoding, residual, collector));
    }

    private void search(Problem<?> problem, Run run) {
        Library library = library(settings, run.budget());
        if (problem instanceof Curling board) {
            run.built();
            new RouteSearch(board, run).searchWith(library);
            return;
        }
        Encoding encoding = Encoding.of(problem);
        Residual residual = Residual.of(encoding.cover());
        Collector collector = new RunCollector(
                run,
                options -> encoding.decode(
                        Arrays.stream(options).map(residual::originalOption).toArray(), options.length));
        run.built();
        if (run.goal().mode() == Goal.Mode.CHEAPEST) {
            library.findCheapest(residual.cover(), run.goal().limit(), collector);
        } else {
            library.findOne(encoding, residual, collector);
        }
    }
}
