package dovetail.formats.matrix;

import dovetail.formats.array.ArrayRows;
import dovetail.formats.array.ArrayStart;
import dovetail.formats.reader.Head;
import dovetail.formats.reader.Notation;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a matrix as an array of rows: JSON, or pasted from a program. */
public final class ArrayMatrixReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        return ArrayStart.match(head);
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        return new Rows(lines).read();
    }

    private static final class Rows implements ArrayRows.Receiver {
        private final Lines lines;
        private @Nullable MatrixBuilder matrix;

        Rows(Lines lines) {
            this.lines = lines;
        }

        Reading read() {
            boolean enclosed = ArrayRows.read(lines, this);
            if (matrix == null || (!enclosed && matrix.rows() == 1)) {
                throw ArrayRows.notRows(lines, lines.number());
            }
            return matrix.build(", as an array of rows", Notation.STANDARD);
        }

        @Override
        public void row(List<String> cells, long line, boolean first) {
            if (matrix == null) {
                matrix = new MatrixBuilder(lines, MatrixBuilder.numbered(lines, cells.size(), 1), 0);
            } else if (first) {
                throw ArrayRows.notRows(lines, line);
            }
            matrix.addCells(cells, line);
        }
    }
}
