package dovetail.formats.matrix;

import dovetail.formats.matrix.TableLayout.RowNames;
import dovetail.formats.reader.Head;
import dovetail.formats.reader.Notation;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a matrix with a row on each line, as CSV or between spaces, with or without names for its columns and rows. */
public final class TableMatrixReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        List<String> start = new ArrayList<>();
        for (String line : head.lines()) {
            if (start.size() < TableLayout.LINES_SEEN && !isFiller(line)) {
                start.add(line);
            }
        }
        TableLayout layout = TableLayout.of(start);
        if (layout == null || (start.size() == 1 && isEmptyPuzzle(start.get(0).strip()))) {
            return Match.NO;
        }
        // No DLX option has three cells, as it would repeat 0 or 1.
        if (layout.rowNames() == RowNames.NONE
                ? layout.first() == 0
                : layout.rowNames() == RowNames.ANY && layout.columns() > 2 && layout.first() > 0) {
            return Match.PREFERRED;
        }
        // Lines of words above a lone 0 or 1 are more likely a faulty DLX file.
        return layout.columns() > 1 || layout.header().size() == 1 ? Match.POSSIBLE : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        List<String> start = new ArrayList<>();
        TableLayout layout;
        try (Lines.Mark top = lines.mark()) {
            // Very wide rows would outrun the mark.
            for (long size = 0;
                    start.size() < TableLayout.LINES_SEEN && size < Lines.MARKED / 4 && lines.nextFilled(); ) {
                size += lines.end() - lines.start();
                String line = record(lines);
                if (!isFiller(line)) {
                    start.add(line);
                }
            }
            layout = TableLayout.of(start);
            if (!top.rewind() || layout == null) {
                throw lines.error(0, "found no row of 0 and 1 near the start; a matrix has one on each line");
            }
        }
        return new Table(lines, layout).read();
    }

    /** Such a line alone is a Curling file without boards, or a Sudoku without givens. */
    private static boolean isEmptyPuzzle(String line) {
        return line.equals("0 0") || line.equals("0".repeat(81));
    }

    /** Markdown has a rule below the header. */
    private static boolean isFiller(String line) {
        return Head.isFiller(line) || (line.contains("--") && Words.consistsOf(line, "|-:+ "));
    }

    /** Returns the current line, and the next ones too while a spreadsheet's quoted field runs on. */
    private static String record(Lines lines) {
        String record = lines.textWithTabs();
        for (int more = 0; more < TableLayout.LINES_SEEN && isOpen(record) && lines.next(); more++) {
            record += " " + lines.textWithTabs();
        }
        return record;
    }

    private static boolean isOpen(String record) {
        int last = record.lastIndexOf('"');
        return last >= 0
                && !Head.isComment(record)
                && (last == 0 || ",;\t".indexOf(record.charAt(last - 1)) >= 0)
                && Words.parts(record, '"').size() % 2 == 0;
    }

    /** The reading of one table, which names the rows of its solutions. */
    private static final class Table {
        private final Lines lines;
        private final TableLayout layout;
        private final List<String> rowNames = new ArrayList<>();
        private final Set<String> taken = new HashSet<>();

        Table(Lines lines, TableLayout layout) {
            this.lines = lines;
            this.layout = layout;
        }

        Reading read() {
            for (int above = 0; above < layout.first(); above++) {
                nextRecord();
            }
            long headerLine = lines.number();
            String first = nextRecord();
            long firstLine = lines.number();
            MatrixBuilder matrix = new MatrixBuilder(lines, columnNames(headerLine), 0);
            List<String> starts = new ArrayList<>();
            for (String row = first; row != null; row = nextRecord()) {
                List<String> fields = layout.delimiter().fields(row);
                int offset = Math.min(layout.offset(), fields.size());
                if (!String.join("", fields.subList(0, Math.min(layout.margin(), offset)))
                        .isEmpty()) {
                    throw lines.error("this row starts further left than the first; each cell of a matrix is 0 or 1");
                }
                matrix.addCells(fields.subList(offset, fields.size()), lines.number());
                if (layout.rowNames() != RowNames.NONE) {
                    addName(fields.get(layout.margin()));
                }
                if (matrix.rows() == 1 && layout.header().isEmpty()) {
                    warnIfNumbering(fields.subList(offset, fields.size()), firstLine, "row", "header");
                }
                if (starts.size() < 3 && layout.rowNames() == RowNames.NONE) {
                    starts.add(fields.get(offset));
                }
            }
            if (layout.columns() > 1 && !layout.header().isEmpty()) {
                warnIfNumbering(starts, firstLine, "column", "index");
            }
            String named = layout.header().isEmpty() ? "rows" : rowNames.isEmpty() ? "columns" : "rows and columns";
            return matrix.build(
                    layout.header().isEmpty() && rowNames.isEmpty() ? "" : ", with names for the " + named,
                    rowNames.isEmpty() ? Notation.STANDARD : new NamedRows(rowNames));
        }

        /** pandas numbers two columns or two rows 0 and 1, which nothing tells from cells. */
        private void warnIfNumbering(List<String> cells, long line, String noun, String keyword) {
            if (cells.equals(List.of("0", "1")) && layout.delimiter() != Delimiter.NONE) {
                lines.warn(
                        line,
                        "0 and 1 are read as the first " + noun + "; if they are the " + keyword
                                + " of a data frame, remove them, or save it with " + keyword + "=False");
            }
        }

        private @Nullable String nextRecord() {
            while (lines.nextFilled()) {
                String record = record(lines);
                if (!isFiller(record)) {
                    return record;
                }
                List<String> fields = layout.delimiter().fields(record);
                if (fields.size() == layout.offset() + layout.columns() && isRowLikeAComment(fields)) {
                    throw lines.error("this may be a comment, or a row that starts with " + fields.get(layout.margin())
                            + "; put a name in quotes, mend a cell, or remove the line");
                }
            }
            return null;
        }

        /** A row may start with a name such as #2, or with a spreadsheet's error such as #N/A. */
        private boolean isRowLikeAComment(List<String> fields) {
            String first = fields.get(layout.margin());
            boolean error = fields.size() > 1 && first.length() > 1 && Character.isUpperCase(first.charAt(1));
            return (error || layout.rowNames() != RowNames.NONE)
                    && Delimiter.cells(fields) == fields.size() - layout.margin() - 1;
        }

        /** An item's name has no space, colon or bar. */
        private List<String> columnNames(long line) {
            List<String> names = MatrixBuilder.numbered(
                    lines, Math.max(layout.columns(), layout.header().size()), 1);
            for (int column = 0; column < layout.header().size(); column++) {
                String name =
                        String.join("_", Words.of(layout.header().get(column).replace('\t', ' ')));
                if (!name.isEmpty()) {
                    names.set(column, name.replace(':', '_').replace('|', '_'));
                }
            }
            Set<String> seen = new HashSet<>();
            for (String name : names) {
                if (!seen.add(name)) {
                    throw lines.error(line, "two columns are named " + name + "; give each a name of its own");
                }
            }
            return names;
        }

        private void addName(String field) {
            if (layout.rowNames() == RowNames.WORDS && MatrixBuilder.value(field) != MatrixBuilder.NOT_A_CELL) {
                throw lines.error("the first row starts with the name '" + rowNames.get(0) + "', but this one with "
                        + field + "; give every row a name, or none");
            }
            if (layout.header().equals(List.of("Values")) && field.startsWith("(")) {
                throw lines.diagnosis(
                        "scipy prints only the places of some entries; save the matrix with scipy.io.mmwrite");
            }
            String name = String.join(" ", Words.of(field.replace('\t', ' ')));
            while (name.isEmpty() || !taken.add(name)) {
                name = (name + " (row " + (rowNames.size() + 1) + ")").strip();
            }
            rowNames.add(name);
        }
    }

    private record NamedRows(List<String> optionNames) implements Notation {}
}
