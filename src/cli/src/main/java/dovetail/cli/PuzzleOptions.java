package dovetail.cli;

import dovetail.operations.DeadlineTask;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.print.PuzzleReport;
import dovetail.operations.print.ResultOutput;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import java.util.function.Function;
import picocli.CommandLine.Mixin;

/** What {@code hint}, {@code ladder} and {@code design} all take. */
final class PuzzleOptions {
    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    /** Runs a search with the chosen back end, and writes what it found in the chosen format. */
    Exit answer(Console console, Budget budget, Function<Solver, PuzzleReport> search) {
        Solver solver = backend.solver();
        ResultOutput out = output.open(console, format.format);
        PuzzleReport report = DeadlineTask.call(budget, DeadlineTask.GRACE, () -> search.apply(solver));
        out.report(report);
        return Failures.after(report.outcome(), console);
    }
}
