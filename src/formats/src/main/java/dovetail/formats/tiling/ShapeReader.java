package dovetail.formats.tiling;

import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.TomlSection;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Colouring;
import dovetail.model.Lattice;
import dovetail.model.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.tomlj.TomlArray;

/** Reads the shape of a {@code [[piece]]} in any of the usual ways to draw one, and its colours. */
final class ShapeReader {
    private static final String KEY = "shape";
    private static final String WANTED = "a drawing in quotes, or rows of 1 and 0 such as [[1, 1], [1, 0]]";

    private final TomlSection table;
    private final String name;
    private final Board board;
    private final Lattice lattice;

    /** Whether the drawing has a space between all its cells, besides the spaces that are gaps. */
    private boolean spacedOut;

    ShapeReader(TomlSection table, String name, Board board) {
        this.table = table;
        this.name = name;
        this.board = board;
        lattice = board.lattice();
    }

    ColouredShape read() {
        Drawing drawing =
                lattice.isStaggered() ? StaggeredDrawing.read(rows(), table.source(), lattice, "#") : squares();
        List<Cell> cells = cells(drawing);
        Shape shape = table.at(KEY, () -> Shape.of(lattice, cells));
        if (!board.isSolid() && shape.layers() > 1) {
            throw table.error(
                    KEY,
                    "piece " + name + " has several layers, but the board is flat;"
                            + " remove the blank line from its shape");
        }
        if (table.value("colours") == null) {
            return new ColouredShape(shape, "");
        }
        Map<Cell, Character> drawn = Overlay.colours(colours(drawing, cells), new HashSet<>(cells), name);
        StringBuilder colours = new StringBuilder();
        cells.forEach(cell -> colours.append(drawn.getOrDefault(cell, Colouring.BLANK)));
        return new ColouredShape(shape, colours.toString());
    }

    /** Where no two marks stand side by side, every other space is padding if that joins the piece up. */
    private Drawing squares() {
        Drawing drawing = Drawing.withGaps(rows(), table.source());
        if (drawing.hasGaps() && drawing.cells().stream().allMatch(cell -> cell.column() % 2 == 0)) {
            Drawing narrow = drawing.evenColumns();
            spacedOut = lattice.parts(cells(narrow)).size()
                            < lattice.parts(cells(drawing)).size()
                    && lattice.parts(cells(narrow)).size() == 1;
        }
        if (spacedOut) {
            table.warn(
                    KEY, "piece " + name + " is read with a space between all its cells; draw a gap as . to be sure");
        }
        return spacedOut ? drawing.evenColumns() : drawing;
    }

    private Drawing colours(Drawing shape, List<Cell> cells) {
        if (lattice.isStaggered()) {
            return BoardReader.overlay(
                    table, "colours", lattice, cells, Cell.corner(shape.cells()).column());
        }
        Drawing colours = Drawing.withGaps(table.lines("colours"), table.source());
        return spacedOut && colours.hasGaps() ? colours.evenColumns() : colours;
    }

    /** One mark stands for every cell: #, 1, a letter or a solid symbol. Beside X, the letter O is a gap, as 0 is beside 1. */
    private List<Cell> cells(Drawing drawing) {
        Set<String> marks = new HashSet<>();
        drawing.cells().forEach(cell -> marks.add(mark(drawing, cell)));
        String gap = marks.contains("X") ? "O" : marks.contains("1") ? "0" : ".";
        String filled = marks.contains("#") ? "#" : "";
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : drawing.cells()) {
            String mark = mark(drawing, cell);
            if (mark.equals(".") || (mark.equals(gap) && !filled.equals("#"))) {
                continue;
            }
            if (filled.isEmpty()
                    && ("1*@■●⬛🟥🟧🟨🟩🟦🟪🟫".contains(mark) || Character.isLetter(mark.codePointAt(0)))) {
                filled = mark;
            }
            if (!mark.equals(filled)) {
                throw drawing.error(
                        cell,
                        "'" + drawing.mark(cell) + "' in the shape of " + name + "; draw a cell as # and a gap as ."
                                + " (or use one letter, X and O, or 1 and 0)");
            }
            cells.add(cell);
        }
        return cells;
    }

    private static String mark(Drawing drawing, Cell cell) {
        return drawing.mark(cell).toUpperCase(Locale.ROOT);
    }

    private List<NumberedLine> rows() {
        if (table.value(KEY) instanceof String text) {
            // Tabs between all the cells of a square shape are as good as spaces.
            boolean spaced = !lattice.isStaggered()
                    && text.contains(" ")
                    && !Drawing.withGaps(table.lines(KEY), table.source()).hasGaps();
            return spaced ? table.lines(KEY) : BoardReader.rows(table, KEY);
        }
        if (!(table.value(KEY) instanceof TomlArray array)) {
            throw table.wrong(KEY, WANTED);
        }
        List<NumberedLine> rows = new ArrayList<>();
        addRows(array, rows);
        if (mayBeCoordinates(array)) {
            table.warn(
                    KEY,
                    "the shape of " + name
                            + " is read as rows of 1 and 0; if these are its cells' coordinates, draw it instead");
        }
        return rows;
    }

    /** A small piece's coordinates are all 0 or 1. They differ from each other, and include the origin. */
    private boolean mayBeCoordinates(TomlArray array) {
        List<Long> origin = Collections.nCopies(board.isSolid() ? 3 : 2, 0L);
        List<?> rows = array.toList().stream()
                .map(row -> row instanceof TomlArray each ? each.toList() : row)
                .toList();
        return rows.contains(origin) && new HashSet<>(rows).size() == rows.size();
    }

    /** Adds a row of numbers, a layer of rows, or several layers, with a blank line after each layer. */
    private void addRows(Object value, List<NumberedLine> rows) {
        if (value instanceof String row) {
            rows.add(new NumberedLine(table.line(KEY), row.isBlank() ? "." : row));
        } else if (!(value instanceof TomlArray array) || array.isEmpty()) {
            throw table.wrong(KEY, WANTED);
        } else if (array.toList().stream().noneMatch(each -> each instanceof TomlArray || each instanceof String)) {
            StringBuilder row = new StringBuilder();
            array.toList().forEach(each -> row.append(entry(each)));
            rows.add(new NumberedLine(table.line(KEY), row.toString()));
        } else {
            array.toList().forEach(each -> addRows(each, rows));
            rows.add(new NumberedLine(table.line(KEY), ""));
        }
    }

    private char entry(Object value) {
        if (value.equals(1L) || value.equals(true)) {
            return '#';
        }
        if (value.equals(0L) || value.equals(false)) {
            return lattice == Lattice.HEXAGON ? ' ' : '.';
        }
        throw table.error(
                KEY,
                "'" + value + "' in the shape of " + name + "; write 1 for a cell and 0 for a gap, not coordinates");
    }
}
