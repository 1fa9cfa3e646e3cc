package dovetail.cli;

import dovetail.model.Kind;
import dovetail.operations.DeadlineSearch;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.print.ResultOutput;
import dovetail.operations.print.SearchListener;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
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

    @Option(names = "--disassemble", description = "Keep only the assemblies that come apart by straight moves.")
    boolean disassemble;

    @Mixin
    DistinctOptions distinct = new DistinctOptions();

    @Mixin
    ObjectiveOptions objective = new ObjectiveOptions();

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
        return (limit == null ? goal : goal.withLimit(limit)).withDistinct(distinct.isOn());
    }

    /** Returns the query on the problem. */
    Query query(Solver solver, Console console) {
        Query query = problem.query(source, console, limits.start(console))
                .backend(solver)
                .distinctBy(distinct.by);
        return objective.apply(disassemble ? query.disassemble() : query);
    }

    ResultOutput open(Console console) {
        return output.open(console, format.format);
    }

    /** Reads the problem, pursues the goal on each of its datasets, and tells the listener. */
    Exit search(Query query, Goal goal, SearchListener listener, Console console) {
        if (problem.maxThrows != null) {
            query.require(Kind.CURLING, "--max-throws");
        }
        try (ProgressMeter meter = ProgressMeter.start(goal.wantsSolutions() ? "solving" : "counting", console)) {
            return Failures.after(DeadlineSearch.run(query.progress(meter), goal, listener), console);
        }
    }
}
