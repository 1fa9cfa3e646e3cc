package dovetail.catalog;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Limit;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Well-known puzzles that come in many sizes or for many dates. */
public final class Classics {
    private static final List<String> MONTHS =
            List.of("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec");

    private Classics() {}

    /** Returns the tilings of a board by any number of dominoes. */
    public static Tiling dominoes(Board board) {
        return new Tiling(board, List.of(new Piece("domino", Shape.drawn("##"), 0, Piece.ANY, !board.isSolid(), true)));
    }

    /** Returns the Soma cube. */
    public static Tiling soma() {
        return new Tiling(Board.box(3, 3, 3), PieceSets.soma());
    }

    /**
     * Returns A-Puzzle-A-Day: two rows of six months and the 31 days in rows of seven, all covered but one month and
     * one day. The board has every day for every month, so 02-30 is a puzzle too.
     */
    public static Tiling calendar(int month, int day) {
        if (month < 1 || month > 12 || day < 1 || day > 31) {
            throw new InputException("there is no month " + month + " with a day " + day + "; write MM-DD, like 10-06");
        }
        Board frame = Board.drawn("....../....../......./......./......./......./...");
        List<Cell> cells = frame.cells();
        Set<Cell> date = Set.of(cells.get(month - 1), cells.get(MONTHS.size() + day - 1));
        Map<Cell, String> labels = new HashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            labels.put(cells.get(i), i < MONTHS.size() ? MONTHS.get(i) : Integer.toString(i - MONTHS.size() + 1));
        }
        List<Piece> pieces = new ArrayList<>();
        for (Pentomino pentomino : Katamino.pieces("LNPUVYZ")) {
            pieces.add(pentomino.piece());
        }
        pieces.add(Piece.of("O", Shape.drawn("###/###")));
        return new Tiling(
                frame.with(cell -> date.contains(cell) ? Spot.OUTSIDE : frame.spot(cell))
                        .withLabels(labels),
                pieces);
    }

    /** Returns the ways to place n queens on an n by n board, none attacking another. */
    public static ExactCover queens(int n) {
        Limit.OPTIONS.check((long) n * n);
        CoverBuilder builder = ExactCover.builder();
        // From the middle outwards, which Knuth found to make the search tree smaller.
        for (int i = 0; i < n; i++) {
            int line = i % 2 == 0 ? (n + i) / 2 : (n - 1 - i) / 2;
            builder.primary("r" + line, "c" + line);
        }
        for (int diagonal = 0; diagonal < 2 * n - 1; diagonal++) {
            builder.secondary("a" + diagonal, "b" + diagonal);
        }
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                builder.option("r" + row, "c" + column, "a" + (row + column), "b" + (n - 1 - row + column));
            }
        }
        return builder.build();
    }

    /** Returns the sequences of 1, 1, ..., n, n with k numbers between the two k's. One and its reverse both count. */
    public static ExactCover langford(int n) {
        Limit.OPTIONS.check(3L * n / 2 * (n - 1));
        CoverBuilder builder = ExactCover.builder();
        for (int digit = 1; digit <= n; digit++) {
            builder.primary("d" + digit);
        }
        for (int slot = 1; slot <= 2 * n; slot++) {
            builder.primary("s" + slot);
        }
        for (int digit = 1; digit <= n; digit++) {
            for (int slot = 1; slot + digit + 1 <= 2 * n; slot++) {
                builder.option("d" + digit, "s" + slot, "s" + (slot + digit + 1));
            }
        }
        return builder.build();
    }
}
