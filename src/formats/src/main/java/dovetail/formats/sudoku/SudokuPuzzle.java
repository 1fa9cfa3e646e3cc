package dovetail.formats.sudoku;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One puzzle and its exact cover. That has an option for each given, and for each value of a blank cell that no given
 * rules out, in reading order. A grid is its cells in reading order, with values from 1 and 0 for a blank.
 */
final class SudokuPuzzle {
    private final SudokuShape shape;

    /** The options, by their numbers in the empty grid. */
    private final int[] options;

    SudokuPuzzle(SudokuShape shape, byte[] givens) {
        this.shape = shape;
        int[] rows = shape.houses[0];
        int[] columns = shape.houses[1];
        int[] boxes = shape.houses[2];
        int[] used = new int[SudokuShape.HOUSES.length * shape.size];
        for (int cell = 0; cell < givens.length; cell++) {
            int bit = (1 << givens[cell]) >> 1;
            used[rows[cell]] |= bit;
            used[columns[cell]] |= bit;
            used[boxes[cell]] |= bit;
        }
        int[] candidates = new int[givens.length];
        int count = 0;
        for (int cell = 0; cell < givens.length; cell++) {
            int free = ((1 << shape.size) - 1) & ~(used[rows[cell]] | used[columns[cell]] | used[boxes[cell]]);
            candidates[cell] = givens[cell] == 0 ? free : (1 << givens[cell]) >> 1;
            count += Integer.bitCount(candidates[cell]);
        }
        options = optionsOf(candidates, count, shape.size);
    }

    ExactCover cover() {
        return shape.emptyGrid.restrictedTo(options);
    }

    /** Returns the cover in which a blank cell may take any value. The options of {@link #cover} keep their numbers. */
    ExactCover unreducedCover(byte[] givens) {
        return shape.emptyGrid.restrictedTo(
                IntStream.concat(Arrays.stream(options), IntStream.range(0, shape.emptyGrid.optionCount()))
                        .distinct()
                        .filter(option -> givens[option / shape.size] == 0
                                || givens[option / shape.size] == option % shape.size + 1)
                        .toArray());
    }

    /** Returns the grid that a selection of the cover's options fills. */
    byte[] grid(Selection selection) {
        byte[] grid = new byte[shape.cells];
        for (int i = 0; i < selection.size(); i++) {
            int option = options[selection.option(i)];
            grid[option / shape.size] = (byte) (option % shape.size + 1);
        }
        return grid;
    }

    /** Returns the options of a grid that solves the puzzle. */
    Selection selection(byte[] grid) {
        int[] chosen = new int[grid.length];
        for (int cell = 0; cell < grid.length; cell++) {
            chosen[cell] = Arrays.binarySearch(options, cell * shape.size + grid[cell] - 1);
        }
        return Selection.of(chosen);
    }

    private static int[] optionsOf(int[] candidates, int count, int size) {
        int[] options = new int[count];
        int next = 0;
        for (int cell = 0; cell < candidates.length; cell++) {
            for (int bits = candidates[cell]; bits != 0; bits &= bits - 1) {
                options[next++] = cell * size + Integer.numberOfTrailingZeros(bits);
            }
        }
        return options;
    }
}
