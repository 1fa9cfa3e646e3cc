package dovetail.formats.solution;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.Words;
import dovetail.model.Disassembly;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Slide;
import dovetail.model.SlideDirection;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;

/**
 * A disassembly in words, as it stands under a grid:
 *
 * <pre>
 * level: 2
 * move 1: slide a c left 2
 * move 2: remove b up
 * </pre>
 */
public final class MoveLines {
    private static final String LEVEL = "level:";
    private static final Pattern START = Pattern.compile("\\s*(level|move\\s*\\d+)\\s*:(.*)", Pattern.CASE_INSENSITIVE);

    private MoveLines() {}

    /** Returns the lines, each with its newline. Pieces go by their labels in the grid. */
    public static String text(Tiling tiling, Layout assembly, Disassembly disassembly) {
        Labels labels = Labels.of(tiling, assembly);
        StringBuilder text = new StringBuilder(LEVEL + " " + disassembly.levelText() + "\n");
        int number = 0;
        for (Slide move : disassembly.moves()) {
            text.append("move ").append(++number).append(move.separates() ? ": remove" : ": slide");
            move.pieces().forEach(piece -> text.append(' ').append(labels.label(piece)));
            text.append(' ').append(move.direction()).append(move.separates() ? "" : " " + move.distance());
            text.append('\n');
        }
        return text.toString();
    }

    /** Returns whether the line gives a level or a move. */
    public static boolean starts(String line) {
        return line.indexOf(':') >= 0 && START.matcher(line).matches();
    }

    /**
     * Reads lines that each {@link #starts} one.
     *
     * @param placeOfLabel gives a label's place in the layout, or -1 if it has none
     * @throws InputException if a line is not in the form that {@link #text} writes
     */
    public static StatedMoves read(List<NumberedLine> lines, ToIntFunction<String> placeOfLabel, Lines source) {
        List<Slide> moves = new ArrayList<>();
        String level = "";
        for (NumberedLine line : lines) {
            String rest = line.text().substring(line.text().indexOf(':') + 1).strip();
            if (line.text().strip().toLowerCase(Locale.ROOT).startsWith("level")) {
                level = rest;
                continue;
            }
            try {
                moves.add(move(Words.of(rest.replace(',', ' ')), placeOfLabel));
            } catch (InputException e) {
                throw source.error(line.line(), String.valueOf(e.getMessage()));
            }
        }
        return new StatedMoves(new Disassembly(moves), level);
    }

    private static Slide move(List<String> words, ToIntFunction<String> placeOfLabel) {
        boolean removes = words.size() >= 3 && words.get(0).equalsIgnoreCase("remove");
        if (!removes && !(words.size() >= 4 && words.get(0).equalsIgnoreCase("slide"))) {
            throw new InputException("expected a move like 'slide a c left 2' or 'remove b up'");
        }
        int direction = words.size() - (removes ? 1 : 2);
        return new Slide(
                words.subList(1, direction).stream()
                        .map(placeOfLabel::applyAsInt)
                        .toList(),
                SlideDirection.named(words.get(direction)),
                removes ? 0 : (int) Words.number(words.get(direction + 1), "the distance", Integer.MAX_VALUE),
                removes);
    }
}
