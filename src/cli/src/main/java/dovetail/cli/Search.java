package dovetail.cli;

import dovetail.model.Problem;
import dovetail.operations.console.Console;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One back end's work on the datasets of a problem, after the pre-check. */
final class Search {
    /** How long a back end gets to notice a deadline or Ctrl-C, before the command ends without it. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final Solver solver;
    private final Goal goal;
    private final Cancellation finished = new Cancellation();
    private final Budget budget;
    private final Answers answers;
    private final Console console;

    Search(Solver solver, Goal goal, Budget budget, Answers answers, Console console) {
        this.solver = solver;
        this.goal = goal;
        this.budget = budget.withCancellation(finished);
        this.answers = answers;
        this.console = console;
    }

    /** Searches on another thread, while this one sees to it that slow results do not linger in a buffer. */
    void finish(List<Problem<?>> datasets) {
        try {
            new DeadlineTask<List<Problem<?>>>() {
                @Override
                List<Problem<?>> work() {
                    searchAll(datasets);
                    return datasets;
                }

                @Override
                void tick() {
                    answers.flush();
                }
            }.await(budget, GRACE);
        } finally {
            finished.cancel();
        }
    }

    private void searchAll(List<Problem<?>> datasets) {
        Budget each = datasets.size() == 1 ? budget : budget.withProgress(Progress.NONE);
        for (int i = 0; i < datasets.size() && (i == 0 || !budget.isCancelled()); i++) {
            answers.begin(datasets.get(i), i + 1, datasets.size());
            answers.end(search(datasets.get(i), each));
            budget.progress().update((i + 1.0) / datasets.size());
        }
    }

    private Outcome search(Problem<?> problem, Budget each) {
        long began = System.nanoTime();
        Optional<String> reason = Precheck.reason(problem);
        // A request that the back end would refuse is an error even where the puzzle has no solution.
        if (reason.isEmpty()
                || goal.mismatch(problem).isPresent()
                || solver.refusal(problem, goal).isPresent()) {
            return solver.solve(problem, goal, each, answers);
        }
        console.note("no solution: " + reason.get());
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        return new Outcome(
                Precheck.NAME, Status.COMPLETE, BigInteger.ZERO, OptionalInt.empty(), took, Duration.ZERO, 0, Map.of());
    }
}
