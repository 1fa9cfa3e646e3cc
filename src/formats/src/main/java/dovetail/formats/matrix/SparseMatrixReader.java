package dovetail.formats.matrix;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.Notation;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import java.util.List;

/** Reads the number of columns, perhaps how many of the first are secondary, and then each row's columns from 0. */
public final class SparseMatrixReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        List<String> body = head.body();
        return SizeLine.starts(body) && !Head.numbers(body.get(1)).isEmpty() ? Match.POSSIBLE : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        SizeLine size = SizeLine.read(lines);
        MatrixBuilder matrix = size.columns(lines, 0);
        while (SizedMatrixReader.nextRow(lines)) {
            List<String> words = Head.fields(lines.text());
            int[] columns = new int[words.size()];
            for (int i = 0; i < columns.length; i++) {
                String word = words.get(i);
                columns[i] = lines.wholeNumber(word, "a column", Integer.MAX_VALUE);
                // With a 0 in front, it is rather a row of cells.
                if (columns[i] >= size.first() || (word.length() > 1 && word.charAt(0) == '0')) {
                    throw lines.error("there is no column " + word + "; they run from 0 to " + (size.first() - 1));
                }
            }
            matrix.addColumns(columns, columns.length);
        }
        return matrix.build(", each row listing its columns from 0", Notation.STANDARD);
    }
}
