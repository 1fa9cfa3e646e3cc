package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.Printable;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The line {@code pieces: a=domino b=domino} under a grid, which says what each label stands for. */
public final class Legend {
    /** The legend of a grid whose labels are the pieces' names. */
    public static final Legend NONE = new Legend(Map.of());

    /** How the line starts. */
    public static final String HEAD = "pieces:";

    private final Map<String, String> names;

    private Legend(Map<String, String> names) {
        this.names = names;
    }

    /** Returns whether the line is a legend. */
    public static boolean starts(String line) {
        return line.stripLeading().regionMatches(true, 0, HEAD, 0, HEAD.length());
    }

    /** Returns a piece's name as it stands after {@code =}: in quotes unless it is one printable word. */
    public static String written(String name) {
        boolean word = name.indexOf(' ') < 0 && !name.startsWith("\"") && Normalization.survivesReading(name);
        return word ? name : Printable.quoted(name);
    }

    /**
     * Reads the current line, which {@link #starts} a legend.
     *
     * @throws InputException if it is not a list of {@code label=name}
     */
    public static Legend read(Lines lines, PieceNames pieces) {
        String text = lines.text().strip().substring(HEAD.length());
        Map<String, String> names = new HashMap<>();
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) != ' ') {
                int equals = text.indexOf('=', at);
                int end = endOfName(text, equals + 1);
                if (equals <= at || end == equals + 1 || text.lastIndexOf(' ', equals) > at) {
                    throw lines.error("expected labels and names like pieces: a=domino b=\"big square\"");
                }
                String name = text.substring(equals + 1, end);
                if (names.put(text.substring(at, equals), pieces.unquoted(name)) != null) {
                    throw lines.error("the label " + text.substring(at, equals) + " is explained twice; keep one");
                }
                at = end;
            }
        }
        return new Legend(names);
    }

    /** Returns the drawing of a grid with this legend, laid over a board. */
    public Drawing drawing(List<NumberedLine> rows, Lines source, Board board) {
        int width = 1;
        for (String label : names.keySet()) {
            width = Math.max(width, label.codePointCount(0, label.length()));
        }
        if (board.lattice().isStaggered()) {
            return StaggeredDrawing.over(rows, source, board, width);
        }
        return width > 1 ? Drawing.ofWords(rows, source) : Drawing.of(rows, source);
    }

    /** Returns the cells of each label, leaving out the {@code known} ones and those marked {@code . ? #}. */
    public Map<String, List<Cell>> copies(Drawing drawing, Set<Cell> known) {
        Map<String, List<Cell>> copies = new LinkedHashMap<>();
        for (Cell cell : drawing.cells()) {
            String mark = drawing.mark(cell);
            if (!Words.consistsOf(mark, ".?#") && !known.contains(cell)) {
                String label = label(mark);
                List<Cell> cells = copies.getOrDefault(label, new ArrayList<>());
                cells.add(cell);
                copies.put(label, cells);
            }
        }
        return copies;
    }

    /** Returns whether the legend explains the label. */
    public boolean explains(String label) {
        return names.containsKey(label);
    }

    /** Returns the name that a label stands for: itself, unless the legend explains it. */
    public String name(String label) {
        return names.getOrDefault(label, label);
    }

    /** Case tells labels apart only where the legend has both. */
    String label(String mark) {
        if (explains(mark)) {
            return mark;
        }
        String lower = mark.toLowerCase(Locale.ROOT);
        String upper = mark.toUpperCase(Locale.ROOT);
        boolean reversible = upper.toLowerCase(Locale.ROOT).equals(lower);
        return explains(lower) || !reversible ? lower : upper;
    }

    private static int endOfName(String text, int from) {
        boolean quoted = text.startsWith("\"", from);
        int at = quoted ? from + 1 : from;
        while (at < text.length() && text.charAt(at) != (quoted ? '"' : ' ')) {
            at += quoted && text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(text.length(), quoted ? at + 1 : at);
    }
}
