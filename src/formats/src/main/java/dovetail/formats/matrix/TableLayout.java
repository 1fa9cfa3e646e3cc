package dovetail.formats.matrix;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the cells and the names of a table are, as its first lines show.
 *
 * @param first the index of the first row among those lines
 * @param delimiter what separates the fields
 * @param margin the number of empty columns at the left
 * @param header the columns' names, or none
 * @param rowNames what the first field of a row is
 * @param columns the number of cells in the first row
 */
record TableLayout(int first, Delimiter delimiter, int margin, List<String> header, RowNames rowNames, int columns) {
    /** Titles, a header, a first row and a second one need no more lines. */
    static final int LINES_SEEN = 8;

    enum RowNames {
        NONE,
        /** Names that cannot be taken for cells. */
        WORDS,
        /** Any names, as the header's corner is empty or the rows are numbered. */
        ANY
    }

    /** Returns the layout of lines that are no filler, or null if no row comes after the titles. */
    static @Nullable TableLayout of(List<String> lines) {
        for (int first = 0; first < Math.min(lines.size(), LINES_SEEN - 1); first++) {
            Delimiter delimiter = Delimiter.of(lines.get(first));
            List<String> fields = delimiter.fields(lines.get(first));
            List<String> next = first + 1 < lines.size() ? delimiter.fields(lines.get(first + 1)) : List.of();
            if (isNumberedHeader(delimiter, fields, next)
                    || isPrintedHeader(delimiter, fields, next, lines.subList(first + 1, lines.size()))) {
                return below(fields, first + 1, delimiter, lines);
            }
            if (isRow(fields, next)) {
                return below(first == 0 ? List.of() : delimiter.fields(lines.get(first - 1)), first, delimiter, lines);
            }
            if (!Head.isTitle(lines.get(first))) {
                return belowFigures(first, lines);
            }
        }
        return null;
    }

    /** Returns the layout below a header that has no words, such as years, hours or R's {@code [,1] [,2]}, or null. */
    private static @Nullable TableLayout belowFigures(int header, List<String> lines) {
        String line = lines.get(Math.min(header + 1, lines.size() - 1));
        Delimiter delimiter = Delimiter.of(line);
        List<String> row = delimiter.fields(line);
        List<String> names = delimiter.fields(lines.get(header));
        // Two numbers are rather a size.
        boolean fits = Delimiter.cells(names) == 0
                && (names.size() > 2 || Head.numbers(lines.get(header)).isEmpty());
        for (String name : names) {
            fits &= name.length() != 1;
        }
        fits = fits
                && isRow(row, row)
                && (row.size() == names.size() || (row.size() == names.size() + 1 && !isNumber(row.get(0))));
        return fits ? below(names, header + 1, delimiter, lines) : null;
    }

    static boolean isNumber(String field) {
        return MatrixBuilder.value(field) != MatrixBuilder.NOT_A_CELL || Words.isNumber(field);
    }

    /** Returns the number of fields before a row's first cell. */
    int offset() {
        return margin + (rowNames == RowNames.NONE ? 0 : 1);
    }

    /** A line that is mostly cells is a row, even a faulty one. "Example 1" is one only above another like it. */
    private static boolean isRow(List<String> fields, List<String> next) {
        int cells = Delimiter.cells(fields);
        int filled = fields.size() - Collections.frequency(fields, "");
        if (cells == 1 && filled == 2 && !isNumber(fields.get(0))) {
            return next.isEmpty()
                    || (next.size() == fields.size() && !isNumber(next.get(0)) && Delimiter.cells(next) == 1);
        }
        return cells > 0 && (2 * cells > filled || (2 * cells == filled && next.size() == fields.size()));
    }

    /** Data frames and textbooks number their columns, as in {@code ,0,1} or {@code 1,2,3} or {@code job,1,2}. */
    private static boolean isNumberedHeader(Delimiter delimiter, List<String> fields, List<String> next) {
        if (delimiter == Delimiter.NONE
                || (fields.size() < 3 && !fields.equals(List.of("", "0")))
                || next.size() < fields.size()
                || next.get(0).isEmpty()) {
            return false;
        }
        boolean corner = !isNumber(fields.get(0));
        int last = lastOfCount(fields.subList(corner ? 1 : 0, fields.size()));
        // Between spaces, 0 1 2 is as likely a row with a slip in it.
        int least = fields.get(0).isEmpty() ? 0 : corner || delimiter != Delimiter.SPACE ? 2 : 3;
        return last >= least && next.size() <= fields.size() + (corner ? 0 : 1);
    }

    /** A data frame prints no corner, so its header {@code 0 1} is shorter than the numbered rows below it. */
    private static boolean isPrintedHeader(
            Delimiter delimiter, List<String> fields, List<String> next, List<String> rows) {
        return delimiter == Delimiter.SPACE
                && next.size() == fields.size() + 1
                && lastOfCount(fields) > 0
                && fields.get(0).equals("0")
                && lastOfCount(column(rows, delimiter, 0)) > 0;
    }

    /** Returns the last field if they count up from 0 or 1, and otherwise -1. */
    private static int lastOfCount(List<String> fields) {
        int start = fields.get(0).equals("1") ? 1 : 0;
        for (int i = 0; i < fields.size(); i++) {
            if (!fields.get(i).equals(Integer.toString(start + i))) {
                return -1;
            }
        }
        return start + fields.size() - 1;
    }

    /** Returns whether a first column below a header numbers the rows: in order, or each with its own, such as 101. */
    private static boolean areNumbers(List<String> starts) {
        int large = 0;
        for (String start : starts) {
            large += Words.isNumber(start) && start.length() > 1 && start.charAt(0) != '0' ? 1 : 0;
        }
        return (starts.size() > 2 && lastOfCount(starts.subList(0, Math.min(starts.size(), 4))) > 0)
                || (large > 1 && new HashSet<>(starts).size() == starts.size());
    }

    private static List<String> column(List<String> rows, Delimiter delimiter, int column) {
        List<String> starts = new ArrayList<>();
        for (String row : rows) {
            List<String> fields = delimiter.fields(row);
            starts.add(column < fields.size() ? fields.get(column) : "");
        }
        return starts;
    }

    private static TableLayout below(List<String> above, int first, Delimiter delimiter, List<String> lines) {
        List<String> row = delimiter.fields(lines.get(first));
        int margin = 0;
        while (row.get(margin).isEmpty()) {
            margin++;
        }
        boolean aligned = above.size() == row.size();
        List<String> starts = column(lines.subList(first, lines.size()), delimiter, margin);
        boolean cornerless = !above.isEmpty() && above.size() == row.size() - 1 && lastOfCount(above) > 0;
        // Without a header, 0 1 2 down the side may be a column with a slip in it.
        boolean numbered = delimiter != Delimiter.NONE
                && row.size() > margin + 1
                && (lastOfCount(starts) > (cornerless ? 0 : 2)
                        || ((aligned || above.size() == row.size() - 1) && areNumbers(starts)));
        RowNames rowNames = numbered || (aligned && above.get(margin).isEmpty())
                ? RowNames.ANY
                : isNumber(row.get(margin)) ? RowNames.NONE : RowNames.WORDS;
        int columns = row.size() - margin - (rowNames == RowNames.NONE ? 0 : 1);
        List<String> header = List.of();
        if (delimiter != Delimiter.NONE && (aligned || above.size() == columns)) {
            header = above.subList(above.size() - columns, above.size());
        } else if (delimiter != Delimiter.NONE && delimiter != Delimiter.SPACE && above.size() > row.size()) {
            // Names over empty cells are no title: the row is short.
            header = above.subList(row.size() - columns, above.size());
        }
        return new TableLayout(first, delimiter, margin, header, rowNames, columns);
    }
}
