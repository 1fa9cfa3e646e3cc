package dovetail.formats.matrix;

import dovetail.formats.reader.Notation;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.List;

/** Turns the rows of a matrix into options as they are read. Its errors name the current line. */
final class MatrixBuilder {
    static final int NOT_A_CELL = -1;

    private final Lines lines;
    private final CoverBuilder builder = ExactCover.builder();
    private final int columns;
    private final int secondary;
    private int rows;
    private int dropped;

    /** Starts a matrix whose first {@code secondary} columns are secondary items. */
    MatrixBuilder(Lines lines, List<String> names, int secondary) {
        this.lines = lines;
        this.secondary = secondary;
        columns = names.size();
        try {
            builder.primary(names.subList(secondary, columns).toArray(new String[0]));
            builder.secondary(names.subList(0, secondary).toArray(new String[0]));
        } catch (InputException e) {
            throw lines.error(e);
        }
    }

    /** Returns the columns' numbers as their names. */
    static List<String> numbered(Lines lines, long columns, int first) {
        if (columns < 1 || columns > Limit.ITEMS.most()) {
            throw lines.error((columns < 1 ? "" : "too large: ") + "a matrix has from 1 to " + Limit.ITEMS.most()
                    + " columns, not " + columns);
        }
        List<String> names = new ArrayList<>();
        for (int column = 0; column < columns; column++) {
            names.add(Integer.toString(first + column));
        }
        return names;
    }

    /** Returns 0 or 1 for a cell such as {@code 1}, {@code 1.0e+00} or {@code TRUE}, or else {@link #NOT_A_CELL}. */
    static int value(String cell) {
        if (cell.equals("0") || cell.equalsIgnoreCase("false")) {
            return 0;
        }
        if (cell.equals("1") || cell.equalsIgnoreCase("true")) {
            return 1;
        }
        // Digits alone, such as 01, are a row without separators, or a name.
        if (cell.isEmpty() || Words.isNumber(cell) || !Words.consistsOf(cell, "01.,eE+-")) {
            return NOT_A_CELL;
        }
        try {
            double number = Double.parseDouble(cell.replace(',', '.'));
            return number == 0 ? 0 : number == 1 ? 1 : NOT_A_CELL;
        } catch (NumberFormatException e) {
            return NOT_A_CELL;
        }
    }

    int rows() {
        return rows;
    }

    /** Adds a row that gives every cell. */
    void addCells(List<String> cells, long line) {
        int[] ones = new int[cells.size()];
        int count = 0;
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            int value = value(cell);
            if (cell.equals("...") || cell.equals("..")) {
                throw lines.error(line, cell + " stands for cells that are left out; save all of them");
            }
            if (value == NOT_A_CELL) {
                throw lines.error(
                        line,
                        "row " + (rows + 1) + " has " + (cell.isEmpty() ? "nothing" : "'" + cell + "'") + " in column "
                                + (column + 1) + "; each cell of a matrix is 0 or 1");
            }
            ones[count] = column;
            count += value;
        }
        if (cells.size() != columns) {
            throw lines.error(
                    line,
                    "row " + (rows + 1) + " has " + Words.counted(cells.size(), "cell") + ", but the matrix has "
                            + Words.counted(columns, "column"));
        }
        addColumns(ones, count);
    }

    /** Adds a row that has a 1 in the first {@code count} of these columns, which are numbered from 0. */
    void addColumns(int[] ones, int count) {
        boolean usable = false;
        try {
            for (int i = 0; i < count; i++) {
                usable |= ones[i] >= secondary;
                builder.entry(ones[i] >= secondary ? ones[i] - secondary : columns - secondary + ones[i]);
            }
            builder.endOption(0);
        } catch (InputException e) {
            throw lines.error(e);
        }
        rows++;
        dropped += usable ? 0 : 1;
    }

    /** Returns the matrix, with a remark on its form that ends the description. */
    Reading build(String form, Notation notation) {
        if (rows == 0) {
            throw lines.error(0, "the matrix has no rows");
        }
        if (dropped > 0) {
            lines.warn(
                    0,
                    "dropped " + Words.counted(dropped, "row") + " with no 1"
                            + (secondary > 0 ? " in a primary column" : ""));
        }
        String description =
                "a 0/1 matrix of " + Words.counted(rows, "row") + " and " + Words.counted(columns, "column")
                        + (secondary > 0 ? ", the first " + secondary + " secondary" : "") + form;
        return new Reading(List.of(builder.build()), description, notation);
    }
}
