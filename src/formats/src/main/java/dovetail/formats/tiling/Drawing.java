package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.Words;
import dovetail.model.Cell;
import dovetail.model.InputException;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The marks of a drawing, by cell. The caller decides what a mark means.
 *
 * <p>Blank lines around a drawing, common indentation and one space between all its marks mean nothing. Layers stand
 * side by side with {@code |} between, or one below the other with a blank line between. A drawing on one line has
 * {@code /} between rows and {@code |} between layers.
 */
public final class Drawing {
    /** The mark of a cell outside a board, which is also what lies beyond the end of a short row. */
    public static final String OUTSIDE = "#";

    /** A position that has no mark, although a later one in its row has. */
    private static final String GAP = " ";

    private final Lines source;
    private final List<List<Marks>> layers = new ArrayList<>();
    private int rows;
    private int columns;

    /** The characters that a position takes in the text, and how far the positions have been moved to the right. */
    private int width = 1;

    private int shift;

    /** What a space means. */
    private enum Spaces {
        ERROR,
        GAP,
        SEPARATOR
    }

    private record Marks(long line, List<String> cells) {}

    private Drawing(Lines source) {
        this.source = source;
    }

    /**
     * Reads a drawing whose marks are single characters, each perhaps with the prime of a one-sided twin.
     *
     * @param source where the rows come from, for messages
     * @throws InputException if a space stands for a cell, or the drawing is too large
     */
    public static Drawing of(List<NumberedLine> rows, Lines source) {
        return new Drawing(source).read(rows, Spaces.ERROR);
    }

    /** Reads a drawing whose marks are words with any spaces between. */
    public static Drawing ofWords(List<NumberedLine> rows, Lines source) {
        return new Drawing(source).read(rows, Spaces.SEPARATOR);
    }

    /** Reads a drawing in which spaces are no cells, unless there is one between all its marks. */
    static Drawing withGaps(List<NumberedLine> rows, Lines source) {
        return new Drawing(source).read(rows, Spaces.GAP);
    }

    /** Reads a flat drawing in which every {@code width} characters are a position, spaces included. */
    static Drawing ofPositions(List<NumberedLine> rows, Lines source, int width) {
        Drawing drawing = new Drawing(source);
        drawing.width = width;
        drawing.layers.add(new ArrayList<>());
        for (NumberedLine row : Layers.flat(rows, source)) {
            int[] characters = row.text().codePoints().toArray();
            List<String> marks = new ArrayList<>();
            for (int at = 0; at < characters.length; at += width) {
                String mark = new String(characters, at, Math.min(width, characters.length - at)).strip();
                if (mark.contains("'")) {
                    throw source.error(
                            row.line(),
                            "a prime would take a position of its own here; give the twin a label and a pieces: line,"
                                    + " or put it under [[placed]]");
                }
                marks.add(mark.isEmpty() ? GAP : mark);
            }
            drawing.add(row, marks);
        }
        return drawing;
    }

    /** Returns this drawing moved to the right. Marks that pass the left edge are lost. */
    Drawing shifted(int by) {
        Drawing moved = edited(marks -> {
            List<String> row = new ArrayList<>(Collections.nCopies(Math.max(0, by), GAP));
            row.addAll(marks.subList(Math.min(marks.size(), Math.max(0, -by)), marks.size()));
            return row;
        });
        moved.shift += by;
        return moved;
    }

    /** Returns this drawing with other marks. */
    Drawing replaced(UnaryOperator<String> replacement) {
        return edited(marks -> marks.stream().map(replacement).toList());
    }

    /** Returns this drawing without its odd columns. */
    Drawing evenColumns() {
        return edited(marks -> IntStream.range(0, (marks.size() + 1) / 2)
                .mapToObj(column -> marks.get(2 * column))
                .toList());
    }

    /** Returns whether a space stands for a position. */
    boolean hasGaps() {
        return layers.stream().flatMap(List::stream).anyMatch(row -> row.cells().contains(GAP));
    }

    /** Returns the number of layers: 0 if nothing is drawn. */
    public int layers() {
        return layers.size();
    }

    /** Returns the most rows of any layer. */
    public int rows() {
        return rows;
    }

    /** Returns the most marks of any row. */
    public int columns() {
        return columns;
    }

    /** Returns whether some layer has fewer rows than another. */
    boolean hasShortLayer() {
        return layers.stream().anyMatch(layer -> layer.size() < rows);
    }

    /** Returns the cells that have a mark, in reading order. */
    public List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int layer = 0; layer < layers(); layer++) {
            for (int row = 0; row < layers.get(layer).size(); row++) {
                for (int column = 0; column < layers.get(layer).get(row).cells().size(); column++) {
                    if (isDrawn(new Cell(layer, row, column))) {
                        cells.add(new Cell(layer, row, column));
                    }
                }
            }
        }
        return cells;
    }

    /** Returns the cell's mark, or {@link #OUTSIDE} if it has none. */
    public String mark(Cell cell) {
        return isDrawn(cell) ? Objects.requireNonNull(row(cell)).cells().get(cell.column()) : OUTSIDE;
    }

    boolean isDrawn(Cell cell) {
        Marks row = row(cell);
        return row != null
                && cell.column() < row.cells().size()
                && !row.cells().get(cell.column()).equals(GAP);
    }

    /** Returns an error at the line where the cell is drawn. */
    public InputException error(Cell cell, String message) {
        return source.error(line(cell), message);
    }

    /** Returns an error at the cell's line, and at its place in the drawing as that was typed. */
    InputException errorAtColumn(Cell cell, String message) {
        int column = (cell.column() - shift) * width + 1;
        return error(cell, "row " + (cell.row() + 1) + ", column " + column + " of the drawing: " + message);
    }

    long line(Cell cell) {
        Marks row = row(cell);
        return row == null ? 0 : row.line();
    }

    private @Nullable Marks row(Cell cell) {
        boolean drawn =
                cell.layer() < layers() && cell.row() < layers.get(cell.layer()).size();
        return drawn ? layers.get(cell.layer()).get(cell.row()) : null;
    }

    private Drawing edited(UnaryOperator<List<String>> edit) {
        Drawing edited = new Drawing(source);
        edited.width = width;
        edited.shift = shift;
        for (List<Marks> layer : layers) {
            edited.layers.add(new ArrayList<>());
            layer.forEach(row -> edited.add(new NumberedLine(row.line(), ""), edit.apply(row.cells())));
        }
        return edited;
    }

    private Drawing read(List<NumberedLine> given, Spaces spaces) {
        List<List<NumberedLine>> split = Layers.split(given, source);
        boolean spaced = true;
        for (List<NumberedLine> layer : split) {
            for (NumberedLine row : layer) {
                spaced &= isSpaced(row.text());
            }
        }
        for (List<NumberedLine> layer : split) {
            layers.add(new ArrayList<>());
            for (NumberedLine row : layer) {
                add(row, spaces == Spaces.SEPARATOR ? Words.of(row.text()) : marks(row, spaced, spaces));
            }
        }
        return this;
    }

    private void add(NumberedLine row, List<String> cells) {
        List<Marks> layer = layers.get(layers() - 1);
        layer.add(new Marks(row.line(), cells));
        rows = Math.max(rows, layer.size());
        columns = Math.max(columns, cells.size());
        checkSize(row, (long) layers() * rows * Math.max(1, columns));
    }

    private void checkSize(NumberedLine row, long cells) {
        try {
            Limit.BOARD_CELLS.check(cells);
        } catch (InputException e) {
            throw source.error(row.line(), String.valueOf(e.getMessage()));
        }
    }

    private static boolean isSpaced(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) == ' ') {
                return false;
            }
            at = endOfMark(text, at);
            if (at < text.length() && text.charAt(at) != ' ') {
                return false;
            }
        }
        return true;
    }

    private List<String> marks(NumberedLine row, boolean spaced, Spaces spaces) {
        String text = row.text();
        List<String> marks = new ArrayList<>();
        for (int at = 0; at < text.length(); at = endOfMark(text, at) + (spaced ? 1 : 0)) {
            if (text.charAt(at) == ' ' && spaces == Spaces.ERROR) {
                throw source.error(
                        row.line(),
                        "a space in the row '" + text + "' could mean a cell or nothing;"
                                + " write # for a cell outside a board, or one space between all cells, or set grid for hexagons or triangles");
            }
            marks.add(text.substring(at, endOfMark(text, at)));
            checkSize(row, marks.size());
        }
        return marks;
    }

    private static int endOfMark(String text, int at) {
        int end = text.offsetByCodePoints(at, 1);
        boolean primed = end < text.length() && text.charAt(end) == '\'' && Character.isLetter(text.codePointAt(at));
        return primed ? end + 1 : end;
    }
}
