package dovetail.cli;

import dovetail.formats.export.Export;
import dovetail.model.Problem;
import dovetail.operations.DeadlineTask;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.solver.Budget;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a problem's encoding for other tools. */
@Command(
        name = "export",
        description =
                "Write a cover or tiling problem for Knuth's programs, SAT and pseudo-Boolean solvers, or BurrTools.",
        footer = {
            "  dovetail export pentominoes:6x10 --to dlx",
            "  dovetail export queens:8 --to cnf --output queens8.cnf"
        })
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Option(names = "--to", required = true, paramLabel = "FORMAT", description = "dlx, cnf, opb or xmpuzzle.")
    Export.Format to = Export.Format.DLX;

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) {
        Budget budget = limits.start(console);
        Problem<?> first = problem.query(source, console, budget).load().single();
        OutputStream out = output.open(console).stream();
        List<String> warnings = DeadlineTask.call(budget, Duration.ZERO, () -> Export.write(first, to, out));
        warnings.forEach(console::warn);
        return Exit.ANSWERED;
    }
}
