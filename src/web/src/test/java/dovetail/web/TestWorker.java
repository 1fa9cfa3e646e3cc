package dovetail.web;

import dovetail.auto.AutoSolver;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.operations.Backends;
import dovetail.operations.harness.Harness;
import dovetail.operations.service.Service;
import dovetail.operations.service.ServiceLoop;
import dovetail.operations.service.ServicePool;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.testing.Programs;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** The tests' worker. Beside the handwritten back ends it has one that loses a solution. */
final class TestWorker implements Solver {
    static final String FAULTY = "forgetful";

    public static void main(String[] args) throws IOException, InterruptedException {
        Backends backends = Backends.handwritten().with(new TestWorker());
        ServiceLoop.serve(new Service(backends, Harness.inProcess(backends)));
    }

    static ServicePool pool(int mostAtOnce) throws IOException {
        return new ServicePool(Programs.java(TestWorker.class), mostAtOnce, Duration.ofMinutes(10));
    }

    @Override
    public String name() {
        return FAULTY;
    }

    @Override
    public String description() {
        return "loses the first solution";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return Optional.empty();
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        return Run.execute(
                this,
                problem,
                goal,
                budget,
                sink,
                run -> new AutoSolver().stream(problem).skip(1).forEach(run::found));
    }
}
