package dovetail.formats.sudoku;

import dovetail.formats.reader.LazyDatasets;
import dovetail.model.Problem;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The puzzles of one file, as exact cover problems. Threads may share it. */
final class SudokuCollection extends LazyDatasets {
    final SudokuShape shape;
    final Symbols symbols;
    final SudokuRules rules;

    private final ByteBuffer codes;
    private final byte[] values;

    SudokuCollection(SudokuShape shape, Symbols symbols, ByteBuffer codes) {
        this.shape = shape;
        this.symbols = symbols;
        this.codes = codes;
        values = symbols.values(shape.size);
        rules = new SudokuRules(shape.size, shape.boxRows, symbols);
    }

    @Override
    public int size() {
        return codes.limit() / shape.cells;
    }

    @Override
    public Problem<?> get(int index) {
        return puzzle(index).cover();
    }

    @Override
    public Problem<?> unreduced(int index) {
        return puzzle(index).unreducedCover(givens(index));
    }

    SudokuPuzzle puzzle(int index) {
        return new SudokuPuzzle(shape, givens(index));
    }

    byte[] givens(int index) {
        byte[] cells = new byte[shape.cells];
        codes.get(Objects.checkIndex(index, size()) * shape.cells, cells);
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = values[cells[cell]];
        }
        return cells;
    }
}
