package dovetail.formats.sudoku;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads Sudokus of 4, 6, 9, 16 or 25 rows, each as a grid or on one line. */
public final class SudokuReader implements ProblemReader {
    private static final int MOST_CLASHES_NAMED = 10;

    @Override
    public Match match(Head head) {
        return match(new SudokuLayout(head.lines(), false));
    }

    static Match match(SudokuLayout layout) {
        if (layout.rows.isEmpty()
                || (Head.numbers(layout.rows.get(0).text).size() == 2
                        && layout.rows.get(0).width() != layout.width
                        && layout.width < 36)) {
            return Match.NO;
        }
        SudokuLine first = layout.rows.get(layout.rows.size() > 1 && layout.isCount(layout.rows.get(0)) ? 1 : 0);
        boolean hasBlanks = (layout.codes & 1L << Symbols.BLANK) != 0;
        // A table of 0 and 1 may have empty fields too, if only after a last comma.
        boolean hasValues = layout.hasValueAbove(hasBlanks && !first.isTable ? 0 : 1);
        boolean whole = layout.width > 25 && Math.abs(layout.width - cellsNear(layout.width)) <= layout.width / 8;
        if (whole
                && (hasValues || hasBlanks || layout.codes == 1L << Symbols.ZERO)
                && first.isOneWord
                && (hasBlanks || !first.hasLetters() || first.fits(layout.width))) {
            return Match.CERTAIN;
        }
        boolean shaped = whole
                || layout.width == 16
                || (SudokuLine.isWidth(layout.width)
                        && layout.matching > 1
                        && 2 * layout.matching > layout.rows.size());
        if (!shaped || !hasValues || layout.isMostlyOnes()) {
            return Match.NO;
        }
        List<String> words = Words.of(first.text.replace('\t', ' '));
        if (mayBeItems(words, layout)) {
            return first.hasLetters() && !hasBlanks ? Match.NO : Match.POSSIBLE;
        }
        if (layout.isNumberedMatrix() || !layout.labels.remark().isEmpty()) {
            return Match.POSSIBLE;
        }
        return hasBlanks && layout.width == 16 && words.size() == 1 ? Match.CERTAIN : Match.PREFERRED;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        return read(lines, new SudokuLayout(new Head(lines).lines(), false), false);
    }

    static Reading read(Lines lines, SudokuLayout layout, boolean array) {
        int size = size(layout, lines);
        try (GridStore store = new GridStore()) {
            Puzzles found = new Puzzles(lines, store);
            GridScanner scanner = new GridScanner(lines, layout, size, false, found);
            if (array) {
                ArraySudokuReader.scan(lines, scanner);
            } else {
                scanner.scan();
            }
            if (found.cells == 0) {
                throw lines.error(0, "there is no Sudoku in it; give 81 cells on a line, or 9 rows of 9");
            }
            SudokuShape shape = new SudokuShape(size, boxRows(size, scanner, lines));
            SudokuCollection puzzles = new SudokuCollection(shape, found.symbols(size), store.cells());
            warnOfClashes(puzzles, lines);
            boolean oneLine = scanner.isOneLineEach() || puzzles.size() > 1;
            return new Reading(
                    puzzles, describe(puzzles) + layout.labels.remark(), new SudokuNotation(puzzles, oneLine));
        }
    }

    /** Returns whether the words may be the items of a DLX file, with the other rows as its options. */
    private static boolean mayBeItems(List<String> words, SudokuLayout layout) {
        Set<String> items = new HashSet<>(words);
        for (SudokuLine row : layout.rows) {
            if (!items.containsAll(Words.of(row.text.replace('\t', ' ')))) {
                return false;
            }
        }
        return items.size() == words.size() && items.size() > 1 && layout.rows.size() > 1;
    }

    private static int cellsNear(int width) {
        return width < SudokuLine.LONG_WORD ? 36 : width < 160 ? 81 : width < 440 ? 256 : 625;
    }

    private static int size(SudokuLayout layout, Lines lines) {
        if (layout.width == 16) {
            if (layout.rows.size() == 16 && !layout.hasValueAbove(4)) {
                while (lines.next()) {
                    // Of the errors of several formats, the one that is furthest into the text is shown.
                }
                throw lines.error(
                        0,
                        "these 16 lines may be one 16x16 Sudoku or sixteen of 4x4; write the large one on"
                                + " one line, or each small one as four rows");
            }
            return layout.hasValueAbove(4) ? 16 : 4;
        }
        if (layout.width > 28) {
            return (int) Math.sqrt(cellsNear(layout.width));
        }
        return SudokuLine.isWidth(layout.width) ? layout.width : 9;
    }

    /** Boxes of 6 cells are 2 rows by 3 columns, unless the rules, gaps or bars are drawn the other way. */
    private static int boxRows(int size, GridScanner scanner, Lines lines) {
        if (size != 6) {
            return (int) Math.sqrt(size);
        }
        int rows = scanner.rowBreaks & 0b111110;
        int columns = scanner.columnBreaks & 0b111100;
        boolean tall = rows == 1 << 3 || (columns & 1 << 2) != 0;
        boolean wide = rows == (1 << 2 | 1 << 4) || (columns & 1 << 3) != 0;
        if (tall && wide) {
            throw lines.error(
                    0, "the rules and bars do not agree on the boxes; draw them 2 rows by 3 columns, or 3 by 2");
        }
        return tall ? 3 : 2;
    }

    private static void warnOfClashes(SudokuCollection puzzles, Lines lines) {
        int clashes = 0;
        for (int i = 0; i < puzzles.size(); i++) {
            Optional<String> clash = puzzles.rules.repeat(puzzles.givens(i), "is given");
            if (clash.isPresent() && ++clashes <= MOST_CLASHES_NAMED) {
                lines.warn(
                        0,
                        (puzzles.size() > 1 ? "puzzle " + (i + 1) + " has no solution: " : "no solution: ")
                                + clash.get());
            }
        }
        if (clashes > MOST_CLASHES_NAMED) {
            lines.warn(0, "the givens clash in " + Words.counted(clashes - MOST_CLASHES_NAMED, "more puzzle"));
        }
    }

    private static String describe(SudokuCollection puzzles) {
        SudokuShape shape = puzzles.shape;
        String text = (puzzles.size() == 1 ? "a Sudoku" : puzzles.size() + " Sudokus") + " of " + shape.size + "x"
                + shape.size;
        if (shape.size == 6) {
            return text + ", with boxes of " + shape.boxRows + " rows by " + shape.boxColumns + " columns";
        }
        return shape.size <= 9
                ? text
                : text + ", with the values " + puzzles.symbols.name(1) + " to " + puzzles.symbols.name(shape.size);
    }

    /** Stores the grids, and notes where each code first occurs. */
    private static final class Puzzles implements GridScanner.Receiver {
        private final Lines lines;
        private final GridStore store;
        private final long[] firstLines = new long[Symbols.NO_CODE + 1];
        private final int[] firstCells = new int[firstLines.length];
        private long codes;
        private long cells;

        Puzzles(Lines lines, GridStore store) {
            this.lines = lines;
            this.store = store;
        }

        @Override
        public void grid(long line, byte[] grid) {
            cells += grid.length;
            if (cells > GridStore.MOST_CELLS) {
                throw lines.error("too large: a file may have " + GridStore.MOST_CELLS + " cells; split it");
            }
            for (int cell = 0; cell < grid.length; cell++) {
                if ((codes >> grid[cell] & 1) == 0) {
                    codes |= 1L << grid[cell];
                    firstLines[grid[cell]] = line;
                    firstCells[grid[cell]] = cell;
                }
            }
            store.add(grid);
        }

        Symbols symbols(int size) {
            Symbols symbols = Symbols.of(codes, size);
            byte[] values = symbols.values(size);
            for (int code = 0; code < values.length; code++) {
                if (firstLines[code] > 0 && values[code] == Symbols.NO_VALUE) {
                    throw lines.error(
                            firstLines[code],
                            "row " + (firstCells[code] / size + 1) + ", column "
                                    + (firstCells[code] % size + 1) + " holds " + Symbols.text(code)
                                    + ", but the values of this "
                                    + size + "x" + size + " Sudoku are " + symbols.name(1) + " to "
                                    + symbols.name(size));
                }
            }
            return symbols;
        }
    }
}
