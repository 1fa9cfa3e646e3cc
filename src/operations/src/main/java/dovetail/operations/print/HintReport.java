package dovetail.operations.print;

import dovetail.formats.json.JsonSolutions;
import dovetail.formats.picture.SvgSheet;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Words;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import dovetail.puzzles.Hint;
import dovetail.solver.Outcome;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A hint in words, as a picture, or as JSON. */
public record HintReport(Tiling game, Hint hint) implements PuzzleReport {
    @Override
    public String text(boolean colour) {
        StringBuilder text = new StringBuilder(verdict()).append('\n');
        advice().ifPresent(advice -> text.append(advice).append('\n'));
        if (!hint.pieces().isEmpty()) {
            hint.pieces().forEach(piece -> text.append("  " + Placements.named(game.board(), piece) + "\n"));
            text.append('\n').append(Placements.drawn(game, afterwards(), colour));
        }
        return text.toString();
    }

    @Override
    public void svg(OutputStream out) {
        try (SvgSheet sheet = new SvgSheet(out)) {
            sheet.note(verdict());
            advice().ifPresent(sheet::note);
            sheet.add(game, new Layout(game.placed()), "now");
            if (!hint.pieces().isEmpty()) {
                sheet.add(game, afterwards(), "afterwards");
            }
        }
    }

    @Override
    public void json(JsonSolutions out) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("verdict", hint.verdict().name().toLowerCase(Locale.ROOT).replace('_', '-'));
        List<Map<String, Object>> pieces = Placements.json(game.board(), hint.pieces());
        if (hint.verdict() == Hint.Verdict.OPEN) {
            fields.put("reveal", pieces.get(0));
        } else if (hint.verdict() == Hint.Verdict.DEAD_END && pieces.isEmpty()) {
            fields.put("takeBackAtLeast", hint.takeBackAtLeast());
        } else if (hint.verdict() == Hint.Verdict.DEAD_END) {
            fields.put("takeBack", pieces);
        }
        out.record("hint", fields);
    }

    @Override
    public Outcome outcome() {
        return hint.outcome();
    }

    private String verdict() {
        String count = TextSolutions.count(hint.outcome());
        String ways = count + (count.equals("1") ? " way" : " ways");
        return switch (hint.verdict()) {
            case FINISHED -> "The game is finished.";
            case OPEN -> "The game can still be finished, in " + ways + ".";
            case DEAD_END -> "The game cannot be finished.";
            case UNSOLVABLE -> "The game cannot be finished: the puzzle itself has no solution.";
            case UNKNOWN -> "Stopped before it was known whether the game can be finished.";
        };
    }

    private Optional<String> advice() {
        String retreat = Words.counted(hint.takeBackAtLeast(), "piece");
        return switch (hint.verdict()) {
            case OPEN -> Optional.of("Put down:");
            case DEAD_END ->
                Optional.of(
                        hint.pieces().isEmpty()
                                ? "At least " + retreat + " must be taken back; stopped before it was known which."
                                : "Take back " + retreat + ", the fewest that will do:");
            case FINISHED, UNSOLVABLE, UNKNOWN -> Optional.empty();
        };
    }

    /** Returns the board once the advice has been followed. */
    private Layout afterwards() {
        List<Placement> pieces = new ArrayList<>(game.placed());
        if (hint.verdict() == Hint.Verdict.OPEN) {
            pieces.addAll(hint.pieces());
        } else {
            pieces.removeAll(hint.pieces());
        }
        return new Layout(pieces);
    }
}
