package dovetail.formats.cover;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Limit;
import java.util.List;

/**
 * Reads a set partitioning problem of Beasley's OR-Library: {@code m n}, then n columns as {@code cost k r1 ... rk}.
 * Its rows are the items, and its columns the options.
 */
public final class OrLibraryReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        List<String> body = head.body();
        return body.size() > 1
                        && Head.numbers(body.get(0)).size() == 2
                        && !Head.numbers(body.get(1)).isEmpty()
                ? Match.POSSIBLE
                : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        if (Head.skipTitles(lines)) {
            lines.pushBack();
        }
        WordScanner words = new WordScanner(lines, "", Head::isFiller);
        int rows = words.number("the number of rows", Limit.ITEMS.most());
        int columns = words.number("the number of columns", Limit.OPTIONS.most());
        CoverBuilder builder = ExactCover.builder();
        for (int row = 1; row <= rows; row++) {
            builder.primary(Integer.toString(row));
        }
        for (int column = 1; column <= columns; column++) {
            if (!words.hasNext()) {
                throw lines.error(
                        "the file ends after " + (column - 1) + " of its " + columns + " columns; is it cut off?");
            }
            long cost = words.cost();
            int size = words.number("the number of a column's rows", Integer.MAX_VALUE);
            if (size < 1 || size > rows) {
                throw lines.error("column " + column + " has " + size + " rows; it may have from 1 to " + rows);
            }
            for (int i = 0; i < size; i++) {
                int row = words.number("a row", Integer.MAX_VALUE);
                if (row < 1 || row > rows) {
                    throw lines.error("column " + column + " has the row " + row + "; they run from 1 to " + rows);
                }
                words.build(() -> builder.entry(row - 1));
            }
            words.build(() -> builder.endOption(cost));
        }
        if (words.hasNext()) {
            throw lines.error("there is more after the " + Words.counted(columns, "column") + " announced");
        }
        return DlxFormat.reading(builder.build(), "OR-Library set partitioning");
    }
}
