package dovetail.model;

import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * A square, cube, hexagon or triangle, by its position on a {@link Lattice}. Cells are ordered as they are read: by layer, then row, then column.
 *
 * @param layer from 0; always 0 on a flat board
 * @param row from 0, downwards
 * @param column from 0, to the right
 */
public record Cell(int layer, int row, int column) implements Comparable<Cell> {
    /** Up to this many cells are sorted by insertion. */
    private static final int FEW = 32;

    /** Creates a cell of a flat board. */
    public Cell(int row, int column) {
        this(0, row, column);
    }

    /** Returns this cell moved by {@code offset}. */
    public Cell plus(Cell offset) {
        return new Cell(layer + offset.layer, row + offset.row, column + offset.column);
    }

    /** Returns the offset from {@code origin} to this cell. */
    public Cell minus(Cell origin) {
        return new Cell(layer - origin.layer, row - origin.row, column - origin.column);
    }

    /** Returns the near corner of the box around some cells: their least layer, least row and least column. */
    public static Cell corner(Collection<Cell> cells) {
        int layer = Integer.MAX_VALUE;
        int row = Integer.MAX_VALUE;
        int column = Integer.MAX_VALUE;
        for (Cell cell : cells) {
            layer = Math.min(layer, cell.layer);
            row = Math.min(row, cell.row);
            column = Math.min(column, cell.column);
        }
        return new Cell(layer, row, column);
    }

    /** Sorts cells into reading order. On a piece's few, the library's calls through {@link Comparable} are most of the cost. */
    static void sort(Cell[] cells) {
        if (cells.length > FEW) {
            Arrays.sort(cells);
            return;
        }
        for (int sorted = 1; sorted < cells.length; sorted++) {
            Cell cell = cells[sorted];
            int place = sorted;
            for (; place > 0 && cells[place - 1].compareTo(cell) > 0; place--) {
                cells[place] = cells[place - 1];
            }
            cells[place] = cell;
        }
    }

    @Override
    public int compareTo(Cell other) {
        if (layer != other.layer) {
            return Integer.compare(layer, other.layer);
        }
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    // Written out because linking a record's generated methods takes longer than solving a small puzzle.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return (layer * 1021 + row) * 1021 + column;
    }
}
