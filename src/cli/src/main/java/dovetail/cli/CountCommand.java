package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.Printer;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "count",
        description = "Print the number of solutions. For Curling, the number of shortest routes.",
        footer = {
            "  dovetail count pentominoes:6x10 --distinct",
            "  dovetail count katamino:FLNPTUVY --backend choco",
            "  dovetail count queens:18 --timeout 30s --format json",
            "  dovetail count pentominoes:3x4x5 --distinct --checkpoint box.checkpoint"
        })
final class CountCommand implements Subcommand {
    @Mixin
    SearchOptions options = new SearchOptions();

    @Mixin
    ShareOptions shares = new ShareOptions();

    @Override
    public Exit run(Console console) throws IOException {
        if (shares.isGiven()) {
            return new ShareCount(options, shares, console).run();
        }
        Goal goal = options.refine(Goal.count());
        boolean json = options.format.isJson();
        Solver solver = options.backend.solver();
        Printer out = options.output.open(console);
        return options.search(solver, goal, json ? new JsonResults(out) : new CountResults(out), console);
    }
}
