package dovetail.formats.verify;

import dovetail.formats.solution.ColourLine;
import dovetail.formats.solution.MoveLines;
import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.TextInput;
import dovetail.formats.tiling.Drawing;
import dovetail.formats.tiling.LabelColours;
import dovetail.model.InputException;
import dovetail.model.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The lines under a grid and its legend: the pieces' colours, the level and the moves. */
final class GridNotes {
    private final Lines lines;
    private final List<NumberedLine> colours = new ArrayList<>();
    private final List<NumberedLine> moves = new ArrayList<>();

    /** Reads as many such lines as come next. */
    GridNotes(Lines lines) {
        this.lines = lines;
        long size = 0;
        while (lines.nextFilled()) {
            String text = lines.text();
            if (!starts(text)) {
                lines.pushBack();
                return;
            }
            size += text.length();
            if (size > TextInput.LARGEST) {
                throw lines.error("too large: these are far more moves than any puzzle needs");
            }
            (LabelColours.starts(text) ? colours : moves).add(new NumberedLine(lines.number(), text));
        }
    }

    static boolean starts(String line) {
        return line.indexOf(':') >= 0 && (LabelColours.starts(line) || MoveLines.starts(line));
    }

    boolean isEmpty() {
        return colours.isEmpty() && moves.isEmpty();
    }

    /** Hands the verifier the layout that a grid shows, with what these lines add. */
    void submit(long line, Layout drawn, Drawing drawing, SolutionVerifier verifier) {
        Map<String, Integer> places = new HashMap<>();
        for (int place = 0; !isEmpty() && place < drawn.placements().size(); place++) {
            // Copies that share a label cannot be named by it.
            places.merge(drawing.mark(drawn.placements().get(place).cells().get(0)), place, (one, other) -> -1);
        }
        ToIntFunction<String> placeOfLabel = label -> places.getOrDefault(
                label,
                places.getOrDefault(
                        label.toUpperCase(Locale.ROOT), places.getOrDefault(label.toLowerCase(Locale.ROOT), -1)));
        Layout layout = drawn;
        for (NumberedLine each : colours) {
            try {
                layout = ColourLine.read(each.text(), layout, placeOfLabel);
            } catch (InputException e) {
                throw lines.error(each.line(), String.valueOf(e.getMessage()));
            }
        }
        if (moves.isEmpty()) {
            verifier.solution(line, 1, layout);
        } else {
            verifier.assembly(line, layout, MoveLines.read(moves, placeOfLabel, lines));
        }
    }
}
