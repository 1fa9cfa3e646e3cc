package dovetail.formats.sudoku;

import dovetail.formats.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the first lines of a text say about the Sudokus in it. Most lines decide, so that a faulty one can be named. */
final class SudokuLayout {
    private static final int ROWS_SEEN = 40;

    /** The lines that are neither titles, comments nor rules. */
    final List<SudokuLine> rows = new ArrayList<>();

    /** The commonest number of cells in a row, and how many rows have it. */
    int width;

    int matching;

    /** The codes in those rows, as a set of bits. */
    long codes;

    boolean dashIsBlank;

    final GridLabels labels;
    private final boolean spaceIsBlank;

    SudokuLayout(List<String> lines, boolean answers) {
        labels = GridLabels.of(lines);
        spaceIsBlank = BoxedRow.areDrawn(lines);
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; i < lines.size() && rows.size() < ROWS_SEEN; i++) {
            SudokuLine row = new SudokuLine(cellsOf(lines.get(i), !rows.isEmpty()), answers);
            boolean fits = SudokuLine.isWidth(row.width()) && row.fits(row.width());
            if (row.codes.length > 0 && !row.isRule() && (fits || !row.isTitle()) && !row.isEmpty()) {
                rows.add(row);
                int count = counts.getOrDefault(row.width(), 0) + 1;
                counts.put(row.width(), count);
                if (count > matching
                        || (count == matching
                                && SudokuLine.isWidth(row.width())
                                && (row.width() > width || !SudokuLine.isWidth(width)))) {
                    matching = count;
                    width = row.width();
                }
            }
        }
        for (SudokuLine row : rows) {
            if (row.width() == width) {
                codes |= row.codeSet();
                dashIsBlank |= row.text.indexOf('-') >= 0;
            }
        }
    }

    /** Returns a line without labels, and with a mark for each blank. The rows may have {@code started} above it. */
    String cellsOf(String line, boolean started) {
        return labels.removedFrom(spaceIsBlank ? BoxedRow.withDots(line) : line, started);
    }

    /** Returns whether any value is above this one. */
    boolean hasValueAbove(int value) {
        return (codes & ~(1L << Symbols.ZERO) & ~(1L << Symbols.LETTER_X)) >>> (value + 1) != 0;
    }

    /** Returns whether 1 is given more often than a Sudoku has room for, and than all other values: so it is a matrix. */
    boolean isMostlyOnes() {
        int ones = 0;
        int others = 0;
        for (SudokuLine row : rows) {
            for (byte code : row.codes) {
                ones += code == 1 ? 1 : 0;
                others += code > 1 && code != Symbols.ZERO && code != Symbols.LETTER_X ? 1 : 0;
            }
        }
        return ones > Math.max(others, Math.max(rows.size(), width));
    }

    /** Returns whether the rows after the first have only 0 and 1, as those of a matrix below its columns' numbers do. */
    boolean isNumberedMatrix() {
        long below = 0;
        for (SudokuLine row : rows.subList(1, rows.size())) {
            below |= row.codeSet();
        }
        return (below & ~(1L << Symbols.BLANK)) == (1L << Symbols.ZERO | 1L << 1);
    }

    /** Returns whether a line above the first puzzle gives only the size or the number of puzzles. */
    boolean isCount(SudokuLine line) {
        String text = line.text.strip();
        return Words.isNumber(text) && text.length() != width && text.length() <= (width < 16 ? 2 : 8);
    }
}
