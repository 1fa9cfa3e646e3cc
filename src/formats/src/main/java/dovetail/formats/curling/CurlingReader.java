package dovetail.formats.curling;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Limit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Reads Curling datasets. Unlike a judge's token-by-token reading, it wants each row on a line of its own, since only
 * then can a missing or an extra cell be told from a different board.
 */
public final class CurlingReader {
    /** The most datasets in a file. */
    public static final int MOST_DATASETS = 1_000_000;

    /** The most cells in all datasets together. */
    public static final long MOST_CELLS = 500_000_000;

    private static final int NONE = -1;

    private final Lines lines;
    private final int maxThrows;
    private final List<Curling> boards = new ArrayList<>();
    private long cells;

    // The dataset under way.
    private long headerLine;
    private int width;
    private int height;
    private long[] blocks = {};
    private int start;
    private int goal;

    private CurlingReader(Lines lines, int maxThrows) {
        this.lines = lines;
        this.maxThrows = maxThrows;
    }

    /**
     * Reads the remaining lines as boards.
     *
     * @throws InputException if they are anything else
     */
    public static List<Curling> read(Lines lines, int maxThrows) {
        return new CurlingReader(lines, maxThrows).readAll();
    }

    private List<Curling> readAll() {
        while (lines.nextFilled()) {
            String line = lines.text();
            if (CurlingFields.isBlank(line)
                    || Head.isComment(line)
                    || (boards.isEmpty() && CurlingFields.isTitle(line))) {
                continue;
            }
            if (!readHeader(line)) {
                skipAnswers();
                return boards;
            }
            boards.add(readBoard());
        }
        if (boards.isEmpty()) {
            throw lines.error(0, "the file is empty of boards; give the width and the height, then the rows");
        }
        return boards;
    }

    /** Returns false for the closing {@code 0 0}. */
    private boolean readHeader(String line) {
        List<String> fields = CurlingFields.of(line);
        if (fields.equals(List.of("00"))) {
            return false;
        }
        if (!CurlingFields.isSize(fields)) {
            throw lines.error("expected the width and the height, such as 6 4, but found '" + line.strip() + "'"
                    + (boards.isEmpty()
                            ? ""
                            : "; has the board of line " + headerLine + " more rows than " + height + "?"));
        }
        headerLine = lines.number();
        try {
            width = Limit.CURLING_SIDE.check(Words.number(fields.get(0), "the width", Long.MAX_VALUE));
            height = Limit.CURLING_SIDE.check(Words.number(fields.get(1), "the height", Long.MAX_VALUE));
        } catch (InputException e) {
            throw lines.error(e);
        }
        if ((width == 0) != (height == 0)) {
            throw lines.error("the board is " + width + " by " + height + "; each side must be at least 1");
        }
        cells += (long) width * height;
        if (width > 0 && (boards.size() == MOST_DATASETS || cells > MOST_CELLS)) {
            throw lines.error("too large: a file may have " + MOST_DATASETS + " boards and " + MOST_CELLS + " cells");
        }
        return width > 0;
    }

    /** People paste the sample output below the input: a number a line, or one line with a number for each board. */
    private void skipAnswers() {
        long endLine = lines.number();
        long first = 0;
        boolean allOnOneLine = false;
        while (nextRow()) {
            List<String> fields = CurlingFields.of(lines.text());
            if (fields.equals(List.of("0", "0"))) {
                continue;
            }
            first = first == 0 ? lines.number() : first;
            boolean route = fields.size() == 2 && Words.consistsOf(fields.get(1), "UDLR");
            if (route || CurlingFields.isTitle(lines.text())) {
                continue;
            }
            if (allOnOneLine || boards.isEmpty() || (fields.size() > 1 && fields.size() != boards.size())) {
                throw lines.error("there is data after the 0 0 of line " + endLine
                        + ", which ends the file; remove one or the other");
            }
            allOnOneLine = fields.size() > 1;
        }
        if (first > 0) {
            lines.warn(first, "ignored from here on, since the 0 0 of line " + endLine + " ends the boards");
        }
    }

    private Curling readBoard() {
        blocks = new long[(width * height + 63) / 64];
        start = NONE;
        goal = NONE;
        for (int row = 0; row < height; row++) {
            if (!lines.nextFilled()) {
                throw cutOff(row);
            }
            // The judge's own layout, with one space between cells, needs no copying.
            boolean plain = lines.end() - lines.start() == 2 * width - 1;
            if (!plain || !place(row, lines.bytes(), lines.start(), lines.end())) {
                readLooseRow(row);
            }
        }
        if (start == NONE || goal == NONE) {
            throw lines.error(
                    headerLine,
                    "board " + (boards.size() + 1) + " has no "
                            + (start == NONE ? "start; mark one cell 2" : "goal; mark one cell 3"));
        }
        return new Curling(width, height, BitSet.valueOf(blocks), start, goal, maxThrows);
    }

    /** Takes a row of digits with one space between, or returns false on meeting anything else. */
    private boolean place(int row, byte[] bytes, int from, int to) {
        long[] words = blocks;
        int position = row * width;
        for (int at = from; at < to; at += 2, position++) {
            int digit = bytes[at] - '0';
            if ((digit & ~3) != 0 || (at + 1 < to && bytes[at + 1] != ' ')) {
                return false;
            }
            if (digit < 2) {
                words[position >> 6] |= (long) digit << position;
            } else if (digit == 2) {
                start = only(start, position, "start (2)");
            } else {
                goal = only(goal, position, "goal (3)");
            }
        }
        return true;
    }

    private int only(int earlier, int position, String what) {
        if (earlier != NONE && earlier != position) {
            throw lines.error("board " + (boards.size() + 1) + " has a second " + what + "; keep one");
        }
        return position;
    }

    private void readLooseRow(int row) {
        if (CurlingFields.isBlank(lines.text()) && !nextRow()) {
            throw cutOff(row);
        }
        List<String> found = CurlingFields.cells(lines.text());
        if (found.size() != width && found.equals(List.of("0", "0"))) {
            throw cutOff(row);
        }
        for (String cell : found) {
            if (cell.length() != 1 || !Words.consistsOf(cell, "0123")) {
                throw lines.error((cell.isEmpty() ? "a cell is empty" : "found the cell '" + cell + "'") + " in row "
                        + (row + 1) + " of " + height + "; use 0 (free), 1 (block), 2 (start) or 3 (goal)");
            }
        }
        if (found.size() != width) {
            throw lines.error("the row has " + Words.counted(found.size(), "cell") + ", but line " + headerLine
                    + " gives the width " + width
                    + (row == 0 && found.size() == height
                            ? "; the width and the height seem swapped, so write " + height + " " + width
                                    + ", or else mend this row"
                            : "; each row needs that many"));
        }
        byte[] plain = String.join(" ", found).getBytes(StandardCharsets.US_ASCII);
        place(row, plain, 0, plain.length);
    }

    private boolean nextRow() {
        while (lines.nextFilled()) {
            if (!CurlingFields.isBlank(lines.text())) {
                return true;
            }
        }
        return false;
    }

    private InputException cutOff(int rows) {
        return lines.error("the file ends after " + rows + " of the " + Words.counted(height, "row") + " that line "
                + headerLine + " announces; is it cut off?");
    }
}
