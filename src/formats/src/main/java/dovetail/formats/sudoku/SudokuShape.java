package dovetail.formats.sudoku;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;

/**
 * The size and the boxes of a Sudoku, with the exact cover of its empty grid. That has an item for each cell, and one for
 * each value in each row, column and box. Option {@code cell * size + value - 1} puts a value in a cell.
 */
final class SudokuShape {
    /** The three kinds of <em>house</em>, each of which holds every value once. */
    static final String[] HOUSES = {"row", "column", "box"};

    final int size;
    final int cells;
    final int boxRows;
    final int boxColumns;

    /** For each kind of house and each cell, the house's number: the rows come first, then the columns, then the boxes. */
    final int[][] houses;

    final ExactCover emptyGrid;

    SudokuShape(int size, int boxRows) {
        this.size = size;
        this.boxRows = boxRows;
        cells = size * size;
        boxColumns = size / boxRows;
        houses = new int[HOUSES.length][cells];
        for (int cell = 0; cell < cells; cell++) {
            int row = cell / size;
            int column = cell % size;
            houses[0][cell] = row;
            houses[1][cell] = size + column;
            houses[2][cell] = 2 * size + row / boxRows * boxRows + column / boxColumns;
        }
        emptyGrid = encode();
    }

    private ExactCover encode() {
        CoverBuilder builder = ExactCover.builder();
        for (int cell = 0; cell < cells; cell++) {
            builder.primary("r" + (cell / size + 1) + "c" + (cell % size + 1));
        }
        for (int house = 0; house < HOUSES.length * size; house++) {
            for (int value = 1; value <= size; value++) {
                builder.primary(HOUSES[house / size].substring(0, 3) + (house % size + 1) + "=" + value);
            }
        }
        for (int option = 0; option < cells * size; option++) {
            builder.entry(option / size);
            for (int[] kind : houses) {
                builder.entry(cells + kind[option / size] * size + option % size);
            }
            builder.endOption(0);
        }
        return builder.build();
    }
}
