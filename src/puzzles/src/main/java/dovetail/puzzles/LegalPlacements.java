package dovetail.puzzles;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Where the pieces that are left can go. */
final class LegalPlacements {
    private LegalPlacements() {}

    /** Returns every way to add one piece to the puzzle's board, in natural order. */
    static List<Placement> of(Tiling puzzle) {
        Board free = puzzle.freeBoard();
        Set<Placement> legal = new TreeSet<>();
        for (Piece piece : puzzle.pieces()) {
            if (puzzle.placedCopies(piece) < piece.most()) {
                piece.colouredOrientations(free.isSolid()).forEach(shape -> slide(puzzle, piece, shape, free, legal));
            }
        }
        return new ArrayList<>(legal);
    }

    private static void slide(Tiling puzzle, Piece piece, ColouredShape orientation, Board free, Set<Placement> legal) {
        Shape shape = orientation.shape();
        for (Cell anchor : free.cells()) {
            List<Cell> cells = free.cellsUnder(shape, anchor);
            if (!cells.isEmpty()
                    && puzzle.permits(
                            piece, orientation, anchor.minus(shape.cells().get(0)))) {
                legal.add(new Placement(piece.name(), cells, orientation.colours()));
            }
        }
    }
}
