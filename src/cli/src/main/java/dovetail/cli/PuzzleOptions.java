package dovetail.cli;

import dovetail.formats.json.JsonSolutions;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.print.Printer;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import java.time.Duration;
import java.util.function.Function;
import picocli.CommandLine.Mixin;

/** What {@code hint}, {@code ladder} and {@code design} all take. */
final class PuzzleOptions {
    /** How long a search has to wind up, once the budget is spent, before it is left behind. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    /** Runs a search with the chosen back end, and writes what it found in the chosen format. */
    Exit answer(Console console, Budget budget, Function<Solver, Findings> search) {
        Solver solver = backend.solver();
        Printer out = output.open(console);
        Findings findings = new DeadlineTask<Findings>() {
            @Override
            Findings work() {
                return search.apply(solver);
            }
        }.await(budget, GRACE);
        switch (format.format) {
            case TEXT -> out.print(findings.text(output.hasColour(console)));
            case SVG -> findings.svg(out);
            case JSON -> {
                JsonSolutions json = new JsonSolutions(out.stream());
                findings.json(json);
                json.summary(findings.outcome());
                json.flush();
            }
        }
        out.flush();
        return Failures.stopped(findings.outcome().status(), console);
    }
}
