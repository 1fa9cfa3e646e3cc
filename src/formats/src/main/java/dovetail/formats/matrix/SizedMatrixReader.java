package dovetail.formats.matrix;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.Notation;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import java.util.List;

/** Reads rows of 0 and 1 below a line of one or two numbers. */
public final class SizedMatrixReader implements ProblemReader {
    /** What the numbers are. */
    public enum Form {
        /** The rows and the columns, in either order. */
        SIZE,
        /** The columns, and perhaps how many of the first ones are secondary, as in jlaire/dlx-cpp. */
        COLUMNS
    }

    private final Form form;

    /** Creates a reader of one form. */
    public SizedMatrixReader(Form form) {
        this.form = form;
    }

    @Override
    public Match match(Head head) {
        List<String> body = head.body();
        if (!SizeLine.starts(body)) {
            return Match.NO;
        }
        List<String> size = Head.numbers(body.get(0));
        List<String> row = Delimiter.of(body.get(1)).fields(body.get(1));
        if (2 * Delimiter.cells(row) <= row.size() || (form == Form.SIZE && size.size() == 1)) {
            return Match.NO;
        }
        return form == Form.SIZE && size.get(0).equals(size.get(1)) ? Match.PREFERRED : Match.POSSIBLE;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        SizeLine size = SizeLine.read(lines);
        if (!nextRow(lines)) {
            throw lines.error(size.line(), "no rows follow the size of the matrix");
        }
        Delimiter delimiter = Delimiter.of(lines.textWithTabs());
        if (form == Form.COLUMNS) {
            MatrixBuilder matrix = size.columns(lines, 1);
            do {
                matrix.addCells(delimiter.fields(lines.textWithTabs()), lines.number());
            } while (nextRow(lines));
            String given = size.second() > 0 ? "columns and secondary columns" : "columns";
            return matrix.build(", as line " + size.line() + " gives the " + given, Notation.STANDARD);
        }
        int width = delimiter.fields(lines.textWithTabs()).size();
        boolean swapped = width != size.second() && width == size.first();
        int rows = swapped ? size.second() : size.first();
        MatrixBuilder matrix =
                new MatrixBuilder(lines, MatrixBuilder.numbered(lines, swapped ? width : size.second(), 1), 0);
        do {
            if (matrix.rows() == rows) {
                throw lines.error("there are more rows than the " + rows + " that line " + size.line() + " announces");
            }
            matrix.addCells(delimiter.fields(lines.textWithTabs()), lines.number());
        } while (nextRow(lines));
        if (matrix.rows() < rows) {
            throw lines.error("the file ends after " + matrix.rows() + " of the " + rows + " rows that line "
                    + size.line() + " announces; is it cut off?");
        }
        String given = swapped ? "columns and rows" : "rows and columns";
        return matrix.build(", as line " + size.line() + " gives the " + given, Notation.STANDARD);
    }

    static boolean nextRow(Lines lines) {
        while (lines.nextFilled()) {
            if (!Head.isFiller(lines.text())) {
                return true;
            }
        }
        return false;
    }
}
