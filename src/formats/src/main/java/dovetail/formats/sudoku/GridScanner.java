package dovetail.formats.sudoku;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gathers the lines of a text into grids of one size, which are puzzles or answers. */
final class GridScanner {
    /** Takes what is found, with the line where it starts. */
    interface Receiver {
        void grid(long line, byte[] codes);

        default void title(long line, String text) {}
    }

    /** The numbers of rows that stand above a rule or a gap, and of cells before a first bar, as sets of bits. */
    int rowBreaks;

    int columnBreaks;

    private final Lines lines;
    private final SudokuLayout layout;
    private final int size;
    private final int width;
    private final boolean answers;
    private final Receiver receiver;

    /** The rows of the grid under way. An empty row of a table may be a row of blanks, or only a gap. */
    private final List<SudokuLine> rows = new ArrayList<>();

    private int filledRows;
    private int rowsAtGap;
    private long lineNumber;
    private long firstLine;
    private boolean started;

    GridScanner(Lines lines, SudokuLayout layout, int size, boolean answers, Receiver receiver) {
        this.lines = lines;
        this.layout = layout;
        this.size = size;
        this.answers = answers;
        this.receiver = receiver;
        width = layout.width > size + size / 2 ? size * size : size;
    }

    boolean isOneLineEach() {
        return width > size;
    }

    void scan() {
        while (lines.next()) {
            accept(lines.textWithTabs(), lines.number());
        }
        endGrid();
    }

    /** Takes the next line, which has this number in the file. */
    void accept(String text, long number) {
        lineNumber = number;
        SudokuLine line = new SudokuLine(layout.cellsOf(text, started), answers);
        if (isRow(line)) {
            add(line);
        } else if (line.codes.length == 0 || line.isRule() || line.isEmpty()) {
            gap(line);
        } else if (line.isTitle() || (!started && layout.isCount(line))) {
            if (filledRows > 0 && rows.size() < size && isDelimited(line)) {
                throw lines.error(number, "this row has a field that is no cell; write a value, or . or 0 for a blank");
            }
            endGrid();
            receiver.title(number, line.text.strip());
        } else {
            throw misfit(line);
        }
    }

    private boolean isRow(SudokuLine line) {
        if (!line.fits(width)) {
            return false;
        }
        return line.isOneWord || !line.isRule() || (layout.dashIsBlank && line.text.indexOf('+') < 0);
    }

    private boolean isDelimited(SudokuLine line) {
        return Words.parts(line.text.replace(';', ',').replace('\t', ','), ',').size() >= size;
    }

    private void add(SudokuLine row) {
        started |= !row.isEmpty();
        if (isOneLineEach()) {
            if (!row.isEmpty()) {
                receiver.grid(lineNumber, Arrays.copyOf(row.codes, width));
            }
            return;
        }
        if (row.isEmpty() && rows.size() >= 4 * size) {
            return;
        }
        firstLine = rows.isEmpty() ? lineNumber : firstLine;
        rows.add(row);
        filledRows += row.isEmpty() ? 0 : 1;
        columnBreaks |= 1 << Math.min(row.firstGroup, size);
        if (filledRows == size) {
            dropEmptyRows();
            endGrid();
        }
    }

    /** Empty rows among a full grid's are gaps if they stand above it, between its bands or between all its rows. */
    private void dropEmptyRows() {
        List<SudokuLine> filled = new ArrayList<>();
        int gaps = 0;
        for (SudokuLine row : rows) {
            if (row.isEmpty()) {
                gaps |= 1 << filled.size();
            } else {
                filled.add(row);
            }
        }
        for (int above = 1; above < size; above++) {
            if ((gaps >> above & 1) != 0 && !endsBand(above) && Integer.bitCount(gaps >> 1) < size - 1) {
                throw unclear();
            }
        }
        rowBreaks |= gaps;
        rows.clear();
        rows.addAll(filled);
    }

    private void gap(SudokuLine line) {
        if (Head.isComment(line.text)) {
            return;
        }
        rowBreaks |= 1 << Math.min(rows.size(), size);
        boolean cutShort = line.text.isBlank() && !endsBand(rows.size()) && rows.size() > rowsAtGap + 1;
        if (rows.size() >= size || cutShort) {
            endGrid();
        }
        rowsAtGap = rows.size();
    }

    private boolean endsBand(int above) {
        return size == 6 ? above % 2 == 0 || above == 3 : above % (int) Math.sqrt(size) == 0;
    }

    /** Passes on the grid under way, which must be whole. */
    void endGrid() {
        if (filledRows > 0) {
            if (rows.size() < size) {
                throw lines.error(
                        firstLine,
                        "this grid has " + Words.counted(rows.size(), "row") + ", where a Sudoku of " + size
                                + " columns has " + size);
            }
            boolean onlyGapsFollow = !rows.get(0).isEmpty();
            for (SudokuLine row : rows.subList(size, rows.size())) {
                onlyGapsFollow &= row.isEmpty();
            }
            if (rows.size() > size && !onlyGapsFollow) {
                throw unclear();
            }
            byte[] codes = new byte[size * size];
            for (int row = 0; row < size; row++) {
                System.arraycopy(rows.get(row).codes, 0, codes, row * size, size);
            }
            receiver.grid(firstLine, codes);
        }
        rows.clear();
        filledRows = 0;
        rowsAtGap = 0;
    }

    private InputException unclear() {
        return lines.error(firstLine, "an empty row here may be a row of blanks or a gap; write 0 in a row of blanks");
    }

    private InputException misfit(SudokuLine line) {
        String stray = line.stray;
        for (byte code : line.codes) {
            stray = stray.isEmpty() && size <= 9 && code >= Symbols.LETTER_A && code != Symbols.LETTER_X
                    ? Symbols.text(code)
                    : stray;
        }
        if (!stray.isEmpty()) {
            return lines.error(
                    lineNumber, "'" + stray + "' is no cell of a Sudoku; write a value, or . or 0 for a blank");
        }
        return lines.error(
                lineNumber,
                "this line has " + Words.counted(line.codes.length, "cell") + ", where a "
                        + (isOneLineEach() ? "" : "row of a ") + size + "x" + size + " Sudoku has " + width);
    }
}
