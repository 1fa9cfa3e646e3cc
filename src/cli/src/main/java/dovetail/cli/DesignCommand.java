package dovetail.cli;

import dovetail.formats.output.OutputFile;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.Tiling;
import dovetail.operations.DistinctBy;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.DesignReport;
import dovetail.placement.Precheck;
import dovetail.puzzles.Design;
import dovetail.solver.Budget;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "design",
        description = "Say whether a tiling is unique, and find the fewest pieces to place in advance that make it so.",
        footer = {"  dovetail design katamino:LYTPW", "  dovetail design dominoes:6x6 --strict --save puzzle.toml"})
final class DesignCommand implements Subcommand {
    @Parameters(paramLabel = "PROBLEM", description = ProblemOptions.PROBLEM)
    String source = "";

    @Option(names = "--strict", description = "Leave a single tiling: not even its turned or mirrored images.")
    boolean strict;

    @Option(names = "--save", paramLabel = "FILE", description = "Write the puzzle, with the pieces placed, as TOML.")
    @Nullable
    Path save;

    @Option(names = "--distinct-by", paramLabel = "WHICH", description = "rotations keeps mirror images apart.")
    @Nullable
    DistinctBy distinctBy;

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    PuzzleOptions options = new PuzzleOptions();

    @Override
    public Exit run(Console console) {
        Budget budget = options.limits.start(console);
        Tiling puzzle =
                problem.query(source, console, budget).distinctBy(distinctBy).loadTiling();
        Precheck.reason(puzzle).ifPresent(console::note);
        try (OutputFile saved = save == null ? null : OutputFile.open(save)) {
            return options.answer(console, budget, solver -> {
                DesignReport report = DesignReport.of(puzzle, strict, solver, budget);
                if (saved != null) {
                    save(report.design(), saved, console);
                }
                return report;
            });
        }
    }

    private void save(Design design, OutputFile file, Console console) {
        if (design.clues().isPresent()) {
            ProblemWriter.write(List.of(design.clues().get().puzzle()), file.stream());
            file.commit();
        } else {
            console.warn("there is no puzzle to save in " + save);
        }
    }
}
