package dovetail.formats.tiling;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.InputException;
import dovetail.model.Limit;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The layout in which courses set IQ Puzzler Pro: the rows, columns and pieces; {@code DEFAULT}, or {@code CUSTOM} and
 * the board in {@code X} and {@code .}; then each piece drawn in a letter of its own.
 */
public final class IqPuzzlerReader implements ProblemReader {
    private static final List<String> MODES = List.of("DEFAULT", "CUSTOM", "PYRAMID");

    @Override
    public Match match(Head head) {
        List<String> lines = head.body();
        return lines.size() > 1 && !Head.numbers(lines.get(0)).isEmpty() && MODES.contains(folded(lines.get(1)))
                ? Match.CERTAIN
                : Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        List<String> sizes = Head.skipTitles(lines) ? Head.numbers(lines.text()) : List.of();
        if (sizes.size() != 3) {
            throw lines.error("expected three numbers: the rows, the columns and the pieces");
        }
        long sizeLine = lines.number();
        Board box = at(lines, () -> Board.rectangle(size(sizes.get(0), "rows"), size(sizes.get(1), "columns")));
        int count = at(lines, () -> size(sizes.get(2), "pieces"));
        Board board = board(lines, box);
        List<Piece> pieces = pieces(lines);
        if (pieces.size() != count) {
            throw lines.error(
                    sizeLine,
                    "this line gives " + Words.counted(count, "piece") + ", but the file draws " + pieces.size()
                            + "; each is a run of lines in one letter");
        }
        return new Reading(
                at(lines, () -> new Tiling(board, pieces)),
                "an IQ Puzzler board of " + box.rows() + "x" + box.columns() + " with "
                        + Words.counted(count, "piece"));
    }

    private static int size(String word, String subject) {
        return (int) Words.number(word, "the number of " + subject, Integer.MAX_VALUE);
    }

    private static Board board(Lines lines, Board box) {
        String mode = lines.nextFilled() ? folded(lines.text()) : "";
        if (mode.equals("PYRAMID")) {
            throw lines.error("the PYRAMID is a stack of balls, not of cubes; only DEFAULT and CUSTOM can be solved");
        }
        if (!MODES.contains(mode)) {
            throw lines.error("expected DEFAULT or CUSTOM after the sizes");
        }
        if (mode.equals("DEFAULT")) {
            return box;
        }
        List<String> rows = new ArrayList<>();
        while (rows.size() < box.rows()) {
            String row = lines.nextFilled() ? folded(lines.text()).replace(" ", "") : "";
            if (row.length() != box.columns() || !Words.consistsOf(row, "X.")) {
                throw lines.error("expected row " + (rows.size() + 1) + " of the board: " + box.columns()
                        + " marks, X for a cell and . for none");
            }
            rows.add(row);
        }
        return box.with(cell -> rows.get(cell.row()).charAt(cell.column()) == 'X' ? Spot.REQUIRED : Spot.OUTSIDE);
    }

    private static List<Piece> pieces(Lines lines) {
        Map<String, List<Cell>> drawn = new LinkedHashMap<>();
        List<Cell> cells = new ArrayList<>();
        String current = "";
        long area = 0;
        for (int row = 0; lines.nextFilled(); row++) {
            if (lines.textWithTabs().stripTrailing().indexOf('\t') >= 0) {
                throw lines.error("a tab in a piece could stand for any number of gaps; use spaces");
            }
            String text = lines.text().toUpperCase(Locale.ROOT);
            String letter = letter(text, lines);
            if (!letter.equals(current)) {
                current = letter;
                cells = new ArrayList<>();
                if (drawn.put(letter, cells) != null) {
                    throw lines.error("the letter " + letter + " starts a second piece; give each its own");
                }
            }
            for (int column = text.indexOf(letter); column >= 0; column = text.indexOf(letter, column + 1)) {
                cells.add(new Cell(row, column));
                if (++area > Limit.BOARD_CELLS.most()) {
                    throw lines.error("too large: the pieces may have " + Limit.BOARD_CELLS.most() + " cells");
                }
            }
        }
        List<Piece> pieces = new ArrayList<>();
        drawn.forEach((name, shape) -> pieces.add(Piece.of(name, Shape.of(shape))));
        return pieces;
    }

    private static String letter(String row, Lines lines) {
        String marks = row.replace(" ", "").replace(".", "");
        if (marks.isEmpty()
                || !Character.isLetter(marks.charAt(0))
                || !Words.consistsOf(marks, marks.substring(0, 1))) {
            throw lines.error("expected a row of a piece: one letter, with spaces for gaps");
        }
        return marks.substring(0, 1);
    }

    private static String folded(String line) {
        return line.strip().toUpperCase(Locale.ROOT);
    }

    private static <T> T at(Lines lines, Supplier<T> step) {
        try {
            return step.get();
        } catch (InputException e) {
            throw lines.error(String.valueOf(e.getMessage()));
        }
    }
}
