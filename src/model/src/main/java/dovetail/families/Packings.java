package dovetail.families;

import static dovetail.families.OptionList.item;

import dovetail.model.Board;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.List;

/** Boards to be filled with pieces. */
final class Packings {
    private Packings() {}

    /** Counting the cells of each colour shows that dominoes cannot fill this board. */
    static Tiling mutilatedDominoes(int n) {
        Board board = Board.rectangle(n, n)
                .with(cell -> cell.row() == cell.column() && (cell.row() == 0 || cell.row() == n - 1)
                        ? Spot.OUTSIDE
                        : Spot.REQUIRED);
        return copies("domino", "##", board);
    }

    static Tiling yPentominoes(int[] sides) {
        Board board = sides.length == 2 ? Board.rectangle(sides[0], sides[1]) : Board.box(sides[0], sides[1], sides[2]);
        return copies("Y", "####/.#..", board);
    }

    /** Wainwright's puzzle: k squares of side k, for each k up to n, have the area of one large square. */
    static ExactCover partridge(int n) {
        double wide = n * (n + 1.0) / 2;
        OptionList list = new OptionList(n * wide * wide, n * (n / 3.0));
        int side = (int) wide;
        for (int k = 1; k <= n; k++) {
            list.primary("s" + k, k, k);
        }
        list.grid("", side, side, 1);
        for (int k = n; k >= 1; k--) {
            addSquares(list, side, k, List.of("s" + k), 0);
        }
        return list.build();
    }

    /** After Dudeney's puzzle of Mrs Perkins's quilt: the cheapest solution has the fewest squares. */
    static ExactCover quilt(int n) {
        OptionList list = new OptionList(Math.pow(n, 3) / 3, n * (n / 10.0));
        list.grid("", n, n, 1);
        for (int k = n - 1; k >= 1; k--) {
            addSquares(list, n, k, List.of(), 1);
        }
        return list.build();
    }

    private static Tiling copies(String name, String drawing, Board board) {
        return new Tiling(board, List.of(new Piece(name, Shape.drawn(drawing), 0, Piece.ANY, !board.isSolid(), true)));
    }

    /** Adds every placement of a square of side k, each with these further items. */
    private static void addSquares(OptionList list, int side, int k, List<String> further, long cost) {
        for (int top = 0; top + k <= side; top++) {
            for (int left = 0; left + k <= side; left++) {
                List<String> option = new ArrayList<>(further);
                for (int cell = 0; cell < k * k; cell++) {
                    option.add(item("", top + cell / k, left + cell % k));
                }
                list.add(cost, option);
            }
        }
    }
}
