package dovetail.operations.print;

import dovetail.disassembly.AssemblySurvey;
import dovetail.formats.json.JsonMoves;
import dovetail.formats.json.JsonSolutions;
import dovetail.formats.picture.SvgSheet;
import dovetail.formats.problem.ProblemWriter;
import dovetail.formats.solution.Labels;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Words;
import dovetail.model.Layout;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import dovetail.placement.Precheck;
import dovetail.puzzles.Design;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code design} found, in words, as a picture, or as JSON.
 *
 * @param survey which assemblies come apart, if the puzzle is a solid
 */
public record DesignReport(Tiling puzzle, Design design, Optional<AssemblySurvey> survey) implements PuzzleReport {
    /** Examines a puzzle as {@link Design#of} does. The survey of a solid comes first, and gets half the time at most. */
    public static DesignReport of(Tiling puzzle, boolean strict, Solver solver, Budget budget) {
        Optional<AssemblySurvey> survey = puzzle.board().isSolid()
                        && puzzle.board().wrap() == Wrap.NONE
                        && Precheck.reason(puzzle).isEmpty()
                ? Optional.of(AssemblySurvey.of(
                        puzzle, solver, budget.withTimeout(budget.timeLeft().dividedBy(2))))
                : Optional.empty();
        return new DesignReport(puzzle, Design.of(puzzle, strict, solver, budget), survey);
    }

    @Override
    public String text(boolean colour) {
        StringBuilder text = new StringBuilder(verdict()).append('\n');
        design.examples().forEach(example -> text.append('\n').append(Placements.drawn(puzzle, example, colour)));
        survey.ifPresent(found ->
                text.append('\n').append(String.join("\n", figures(found))).append('\n'));
        advice().ifPresent(advice -> text.append('\n').append(advice).append('\n'));
        clues().ifPresent(clues -> {
            clues.pieces().forEach(piece -> text.append("  " + Placements.named(puzzle.board(), piece) + "\n"));
            Layout given = new Layout(clues.puzzle().placed());
            text.append('\n').append(Placements.drawn(puzzle, given, colour));
            text.append('\n').append(howToPlay(clues.puzzle()));
        });
        return text.toString();
    }

    @Override
    public void svg(OutputStream out) {
        try (SvgSheet sheet = new SvgSheet(out)) {
            // The challenge comes first, alone, so that the page can be printed and the rest folded away.
            design.clues().ifPresent(clues -> {
                sheet.note("Challenge");
                sheet.add(clues.puzzle(), "");
                sheet.foldLine();
            });
            sheet.note(verdict());
            design.examples().forEach(example -> sheet.add(puzzle, example, ""));
            survey.ifPresent(found -> sheet.note(String.join(", ", figures(found))));
            advice().ifPresent(sheet::note);
            clues().ifPresent(clues -> sheet.add(clues.puzzle(), clues.solution(), "its solution"));
        }
    }

    @Override
    public void json(JsonSolutions out) {
        out.problem(puzzle, 1);
        design.examples().forEach(out::solution);
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("verdict", design.verdict().name().toLowerCase(Locale.ROOT));
        fields.put("cluesAtLeast", design.cluesAtLeast());
        design.clues().ifPresent(clues -> {
            fields.put("clues", Placements.json(puzzle.board(), clues.pieces()));
            fields.put("fewest", isFewest(clues));
            fields.put("tilings", clues.tilings());
            fields.put(
                    "answer", Placements.json(puzzle.board(), clues.solution().placements()));
            fields.put("puzzle", ProblemWriter.text(clues.puzzle()));
        });
        survey.ifPresent(found -> {
            String bound = found.status() == Status.COMPLETE ? "" : "AtLeast";
            fields.put("assemblies" + bound, found.assemblies());
            fields.put("solutions" + bound, found.solutions());
            found.hardest().ifPresent(hardest -> {
                fields.put("level" + bound, hardest.disassembly().levelText());
                Map<String, Object> shown = new LinkedHashMap<>();
                shown.put(
                        "placements",
                        Placements.json(puzzle.board(), hardest.assembly().placements()));
                shown.putAll(JsonMoves.fields(hardest.disassembly()));
                fields.put("hardest", shown);
            });
        });
        out.record("design", fields);
    }

    @Override
    public Outcome outcome() {
        Outcome clues = design.outcome();
        Status status =
                survey.map(AssemblySurvey::status).filter(Status::isStopped).orElse(clues.status());
        return clues.status().isStopped() ? clues : clues.with(status, clues.count());
    }

    private static List<String> figures(AssemblySurvey survey) {
        String bound = survey.status() == Status.COMPLETE ? "" : ">= ";
        List<String> lines = new ArrayList<>();
        lines.add("assemblies: " + bound + survey.assemblies());
        lines.add("solutions: " + bound + survey.solutions());
        survey.hardest()
                .ifPresent(hardest -> lines.add(
                        "highest level: " + bound + hardest.disassembly().levelText()));
        return lines;
    }

    private String verdict() {
        return switch (design.verdict()) {
            case UNSOLVABLE -> "No solution";
            case UNIQUE -> "The solution is unique up to symmetry:";
            case AMBIGUOUS -> "The solution is not unique up to symmetry. Here are two:";
            case UNKNOWN -> "Stopped before it was known whether the solution is unique.";
        };
    }

    private Optional<String> advice() {
        if (design.examples().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                design.clues().map(this::advice).orElse("Stopped before pieces were found that leave one solution."));
    }

    private String advice(Design.Clues clues) {
        String leaves = clues.tilings() == 1
                ? "exactly one solution"
                : "one solution up to symmetry (" + clues.tilings() + " tilings; --strict leaves one)";
        if (clues.pieces().isEmpty()) {
            return "Place 0 pieces in advance: it has " + leaves + ".";
        }
        String proof = isFewest(clues)
                ? "Fewer will not do:"
                : "Stopped before the fewest was known; it is at least " + design.cluesAtLeast() + ":";
        return "Place " + Words.counted(clues.pieces().size(), "piece") + " in advance to leave " + leaves + ". "
                + proof;
    }

    private boolean isFewest(Design.Clues clues) {
        return clues.pieces().size() == design.cluesAtLeast();
    }

    private Optional<Design.Clues> clues() {
        return design.clues().filter(clues -> !clues.pieces().isEmpty());
    }

    /** Returns the option that sets the puzzle where a board of letters can say it, and otherwise a whole file. */
    private static String howToPlay(Tiling clued) {
        boolean lettersSuffice = !clued.board().isSolid()
                && !clued.hasColouredPieces()
                && clued.board().count(Spot.OPTIONAL) == 0
                && clued.pieces().stream()
                        .allMatch(piece -> piece.most() == 1 && piece.name().matches("[A-Za-z]"))
                && Labels.namesSuffice(clued);
        if (!lettersSuffice) {
            return "As a puzzle file (--save FILE writes it):\n\n" + ProblemWriter.text(clued);
        }
        String rows = TextSolutions.text(clued, new Layout(clued.placed()));
        return "To play it, add: --board '" + rows.stripTrailing().replace('\n', '/') + "'\n";
    }
}
