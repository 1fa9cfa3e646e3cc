package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.LadderReport;
import dovetail.puzzles.Ladder;
import dovetail.solver.Budget;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "ladder",
        description =
                "Make a new row of KATAMINO challenges, each with one piece more than the last. It follows the booklet's rules: the I may not stand upright.",
        footer = {"  dovetail ladder --from 3 --to 8 --seed 7", "  dovetail ladder --to 12 --format svg -o ladder.svg"})
final class LadderCommand implements Subcommand {
    /** A seed that is drawn for the user stays short enough to copy by hand. */
    private static final int DRAWN_SEEDS = 1_000_000;

    private static final int USUAL_LAST = 8;

    @Option(names = "--from", paramLabel = "N", description = "The pieces in the first challenge; 3 by default.")
    int from = 3;

    @Option(names = "--to", paramLabel = "N", description = "The pieces in the last challenge; 8 by default.")
    @Nullable
    Integer to;

    @Option(names = "--answers", description = "Print an answer to each challenge. SVG and JSON always have them.")
    boolean answers;

    @Mixin
    PuzzleOptions options = new PuzzleOptions();

    @Override
    public Exit run(Console console) {
        long seed = options.limits.seed(new Random().nextInt(DRAWN_SEEDS));
        Budget budget = options.limits.start(console).withSeed(seed);
        int last = to == null ? Math.max(from, USUAL_LAST) : to;
        console.note("a ladder follows the booklet's rules, as with --booklet-rules: the I may not stand upright");
        return options.answer(
                console, budget, solver -> new LadderReport(Ladder.of(from, last, solver, budget), seed, answers));
    }
}
