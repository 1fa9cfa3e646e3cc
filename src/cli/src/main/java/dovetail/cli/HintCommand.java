package dovetail.cli;

import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.puzzles.Hint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "hint",
        description = "Say whether a game can still be finished, and reveal a piece or the fewest to take back.",
        footer = {"  dovetail hint katamino:LYTP --board YYYY/.Y../..../..../...."})
final class HintCommand implements Subcommand {
    @Parameters(paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    PuzzleOptions options = new PuzzleOptions();

    @Override
    public Exit run(Console console) {
        Query query = problem.query(source, console, options.limits.start(console))
                .backend(options.backend.solver())
                .colour(options.output.hasColour(console));
        Hint hint = query.hint(options.format.format, options.output.open(console).stream());
        return Failures.after(hint.outcome(), console);
    }
}
