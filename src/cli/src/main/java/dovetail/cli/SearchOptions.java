package dovetail.cli;

import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code solve} and {@code count} both take. */
final class SearchOptions {
    @Parameters(paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Option(names = "--limit", paramLabel = "N", description = "Stop at this many solutions.")
    @Nullable
    Long limit;

    @Option(names = "--distinct", description = "Take tilings that differ only by a symmetry of the puzzle as one.")
    boolean distinct;

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    /** Returns the goal as {@code --limit} and {@code --distinct} change it. */
    Goal refine(Goal goal) {
        return (limit == null ? goal : goal.withLimit(limit)).withDistinct(distinct);
    }

    /** Reads the problem, pursues the goal on each of its datasets, and gives the answers to {@code results}. */
    Exit search(Solver solver, Goal goal, Results results, Console console) {
        if (problem.maxThrows != null) {
            problem.demand(Kind.CURLING, "--max-throws");
        }
        Budget budget = limits.start(console);
        try (ProgressMeter meter = ProgressMeter.start(goal.wantsSolutions() ? "solving" : "counting", console)) {
            if (results.isAnimated()) {
                meter.hide();
            }
            Answers answers = new Answers(results, output.isTerminal(console) ? meter : null);
            try {
                List<Problem<?>> datasets = problem.load(source, console, budget);
                new Search(solver, goal, budget.withProgress(meter), answers, console).finish(datasets);
            } catch (StoppedException e) {
                answers.cutShort(solver.name(), e.outcome().status());
            } catch (OutOfMemoryError e) {
                answers.cutShort(solver.name(), Status.MEMORY);
            }
            return answers.close(solver.name(), console);
        }
    }
}
