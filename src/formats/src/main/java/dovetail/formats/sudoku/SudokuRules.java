package dovetail.formats.sudoku;

import java.util.Optional;

/** Judges grids by the rules of Sudoku. It finds the houses for itself, and so shares nothing with the encoding. */
final class SudokuRules {
    private final int size;
    private final int boxRows;
    private final Symbols symbols;

    SudokuRules(int size, int boxRows, Symbols symbols) {
        this.size = size;
        this.boxRows = boxRows;
        this.symbols = symbols;
    }

    /** Returns the first rule that an answer breaks, with the place. */
    Optional<String> fault(byte[] givens, byte[] answer) {
        for (int cell = 0; cell < answer.length; cell++) {
            if (answer[cell] < 1 || answer[cell] > size) {
                return Optional.of(place(cell) + (answer[cell] == 0 ? " is blank" : " holds no value of this puzzle"));
            }
            if (givens[cell] != 0 && givens[cell] != answer[cell]) {
                return Optional.of(place(cell) + " holds " + symbols.name(answer[cell]) + ", but "
                        + symbols.name(givens[cell]) + " is given there");
            }
        }
        return repeat(answer, "is");
    }

    /** Returns where a value comes twice in a row, a column or a box, as a sentence with this verb. */
    Optional<String> repeat(byte[] grid, String verb) {
        int[] seen = new int[3 * size];
        for (int cell = 0; cell < grid.length; cell++) {
            for (int kind = 0; grid[cell] != 0 && kind < 3; kind++) {
                int house = house(kind, cell);
                if ((seen[kind * size + house] >> grid[cell] & 1) != 0) {
                    int first = 0;
                    while (grid[first] != grid[cell] || house(kind, first) != house) {
                        first++;
                    }
                    return Optional.of(symbols.name(grid[cell]) + " " + verb + " twice in " + SudokuShape.HOUSES[kind]
                            + " " + (house + 1) + ": at " + place(first) + " and at " + place(cell));
                }
                seen[kind * size + house] |= 1 << grid[cell];
            }
        }
        return Optional.empty();
    }

    private int house(int kind, int cell) {
        int row = cell / size;
        int column = cell % size;
        return kind == 0 ? row : kind == 1 ? column : row - row % boxRows + column * boxRows / size;
    }

    private String place(int cell) {
        return "row " + (cell / size + 1) + ", column " + (cell % size + 1);
    }
}
