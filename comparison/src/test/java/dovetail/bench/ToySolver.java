package dovetail.bench;

import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.runner.WorkerLoop;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.testing.BruteForce;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A back end that tries everything. The one named "liar" lists a solution that is none, and "plain" is out of time at once. */
public record ToySolver(String name) implements Solver {
    /** Serves as a worker. */
    public static void main(String[] arguments) {
        WorkerLoop.serve(ToySolver::new);
    }

    @Override
    public String description() {
        return name;
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return problem.kind() == Kind.COVER ? Optional.empty() : Optional.of("covers only");
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(this, problem, goal, budget, sink, run -> {
            if (name.equals("plain")) {
                run.stop(Status.TIMEOUT);
            }
            run.addNodes(7);
            run.addCounter("tries", 1);
            (name.equals("liar") ? Set.of(Selection.of()) : BruteForce.solutions(problem)).forEach(run::found);
        });
    }
}
