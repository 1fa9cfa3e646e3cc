package dovetail.operations.print;

import dovetail.formats.json.JsonSolutions;
import dovetail.formats.output.TextOutput;
import dovetail.formats.picture.LadderPage;
import dovetail.puzzles.Ladder;
import dovetail.solver.Outcome;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A ladder as a table, a printable page, or JSON. */
public record LadderReport(Ladder ladder, long seed, boolean withAnswers) implements PuzzleReport {
    private static final String ROW = "%7s  %-12s  %9s  %10s\n";
    private static final String RULES =
            "Fill five rows, and a column for each piece. Pieces may be turned and flipped. As in the booklet, the I may not stand upright.";

    @Override
    public String text(boolean colour) {
        StringBuilder text = new StringBuilder(title()).append("\n\n");
        text.append(String.format(Locale.ROOT, ROW, "columns", "pieces", "solutions", "difficulty"));
        for (Ladder.Step step : ladder.steps()) {
            text.append(
                    String.format(Locale.ROOT, ROW, columns(step), step.pieces(), step.solutions(), difficulty(step)));
        }
        if (withAnswers) {
            text.append("\nAnswers\n");
            ladder.steps()
                    .forEach(step -> text.append('\n').append(Placements.drawn(step.puzzle(), step.answer(), colour)));
        }
        return text.toString();
    }

    @Override
    public void svg(OutputStream out) {
        List<LadderPage.Row> rows = ladder.steps().stream()
                .map(step -> new LadderPage.Row(
                        step.puzzle(), step.answer(), "5 × " + columns(step), "difficulty " + difficulty(step)))
                .toList();
        new TextOutput(out).put(LadderPage.svg(title(), RULES, rows)).flush();
    }

    @Override
    public void json(JsonSolutions out) {
        for (Ladder.Step step : ladder.steps()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("seed", Long.toString(seed));
            fields.put("bookletRules", true);
            fields.put("columns", columns(step));
            fields.put("pieces", step.pieces());
            fields.put("solutions", Integer.toString(step.solutions()));
            fields.put("difficulty", difficulty(step));
            fields.put(
                    "answer",
                    Placements.json(step.puzzle().board(), step.answer().placements()));
            out.record("step", fields);
        }
    }

    @Override
    public Outcome outcome() {
        return ladder.outcome();
    }

    private String title() {
        return "KATAMINO ladder, seed " + seed;
    }

    private static int columns(Ladder.Step step) {
        return step.puzzle().board().columns();
    }

    private static double difficulty(Ladder.Step step) {
        return Math.round(10 * step.difficulty()) / 10.0;
    }
}
