package dovetail.formats.matrix;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.Notation;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Limit;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** Reads NIST's Matrix Market format, in which scipy, R and Julia save sparse matrices. */
public final class MatrixMarketReader implements ProblemReader {
    private static final String BANNER = "%%matrixmarket";

    @Override
    public Match match(Head head) {
        String first = head.lines().isEmpty() ? "" : head.lines().get(0).stripLeading();
        return first.regionMatches(true, 0, BANNER, 0, BANNER.length()) ? Match.CERTAIN : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        String banner =
                lines.nextFilled() ? String.join(" ", Words.of(lines.text().toLowerCase(Locale.ROOT))) : "";
        if (!banner.matches(BANNER + " matrix (coordinate|array) \\S+ (general|symmetric)")) {
            throw lines.error("expected %%MatrixMarket matrix, coordinate or array, a type, and general or symmetric");
        }
        boolean dense = banner.contains(" array ");
        boolean symmetric = banner.endsWith("symmetric");
        int fields = dense ? 1 : banner.contains(" pattern ") ? 2 : 3;
        List<String> size = record(lines, dense ? 2 : 3);
        int rows = lines.wholeNumber(size.get(0), "the number of rows", Limit.OPTIONS.most());
        int columns = lines.wholeNumber(size.get(1), "the number of columns", Limit.ITEMS.most());
        if (symmetric && rows != columns) {
            throw lines.error("a symmetric matrix has as many rows as columns");
        }
        MatrixBuilder matrix = new MatrixBuilder(lines, MatrixBuilder.numbered(lines, columns, 1), 0);
        long entries = !dense
                ? lines.wholeNumber(size.get(2), "the number of entries", Limit.ENTRIES.most())
                : symmetric ? rows * (rows + 1L) / 2 : (long) rows * columns;
        LongStream.Builder ones = LongStream.builder();
        int row = -1;
        int column = 0;
        for (long entry = 0; entry < entries; entry++) {
            List<String> words = record(lines, fields);
            if (!dense) {
                row = index(lines, words.get(0), "row", rows);
                column = index(lines, words.get(1), "column", columns);
            } else if (++row == rows) {
                // Cells come column by column, and those of a symmetric matrix from the diagonal down.
                column++;
                row = symmetric ? column : 0;
            }
            if (fields == 2 || isOne(lines, words.get(fields - 1))) {
                ones.add((long) row * columns + column);
                if (symmetric && row != column) {
                    ones.add((long) column * columns + row);
                }
            }
        }
        if (nextRecord(lines)) {
            throw lines.error("there are more entries than the " + entries + " that the size announces");
        }
        addRows(matrix, ones.build().sorted().toArray(), rows, columns, lines);
        return matrix.build(", in the Matrix Market format", Notation.STANDARD);
    }

    private static void addRows(MatrixBuilder matrix, long[] ones, int rows, int columns, Lines lines) {
        int[] rowOnes = new int[columns];
        int next = 0;
        for (int row = 0; row < rows; row++) {
            int count = 0;
            for (; next < ones.length && ones[next] / columns == row; next++) {
                int column = (int) (ones[next] % columns);
                if (count > 0 && rowOnes[count - 1] == column) {
                    throw lines.error(0, "row " + (row + 1) + ", column " + (column + 1) + " is given twice");
                }
                rowOnes[count++] = column;
            }
            matrix.addColumns(rowOnes, count);
        }
    }

    private static boolean isOne(Lines lines, String cell) {
        int value = MatrixBuilder.value(cell);
        if (value == MatrixBuilder.NOT_A_CELL) {
            throw lines.error("this entry is '" + cell + "'; each cell of a matrix is 0 or 1");
        }
        return value == 1;
    }

    private static int index(Lines lines, String word, String noun, int count) {
        int number = lines.wholeNumber(word, "a " + noun, Integer.MAX_VALUE);
        if (number < 1 || number > count) {
            throw lines.error("there is no " + noun + " " + number + "; they run from 1 to " + count);
        }
        return number - 1;
    }

    private static List<String> record(Lines lines, int fields) {
        if (!nextRecord(lines)) {
            throw lines.error("the file ends before its last entry; is it cut off?");
        }
        List<String> words = Words.of(lines.text());
        if (words.size() != fields) {
            throw lines.error("expected " + Words.counted(fields, "number") + " on this line");
        }
        return words;
    }

    private static boolean nextRecord(Lines lines) {
        while (SizedMatrixReader.nextRow(lines)) {
            if (!lines.text().stripLeading().startsWith("%")) {
                return true;
            }
        }
        return false;
    }
}
