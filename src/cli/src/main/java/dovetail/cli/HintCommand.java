package dovetail.cli;

import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.problem.ProblemLoader;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.placement.Precheck;
import dovetail.puzzles.Hint;
import dovetail.solver.Budget;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code dovetail hint}. */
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
        Budget budget = options.limits.start(console);
        // The game is put on the board in a second step, to tell its pieces from those that the puzzle comes with.
        String drawing = problem.board;
        problem.board = null;
        if (drawing != null) {
            console.reads(drawing);
        }
        Tiling puzzle = problem.loadTiling(source, console, budget);
        List<Placement> fixed = drawing == null ? List.of() : puzzle.placed();
        return options.answer(console, budget, solver -> {
            LoadedProblem loaded = new ProblemLoader()
                    .withBoard(drawing)
                    .withStandardInput(console.in())
                    .withGame(new LoadedProblem(source, List.of(puzzle), List.of()));
            loaded.warnings().forEach(console::warn);
            Tiling game = (Tiling) loaded.first();
            Precheck.reason(game).ifPresent(console::note);
            return new HintReport(game, Hint.of(game, fixed, solver, budget));
        });
    }
}
