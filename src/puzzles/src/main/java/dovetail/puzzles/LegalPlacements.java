package dovetail.puzzles;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Where the pieces that are left can go. */
final class LegalPlacements {
    private LegalPlacements() {}

    /** Returns every way to add one piece to the puzzle's board, in natural order. */
    static List<Placement> of(Tiling puzzle) {
        Board free = puzzle.freeBoard();
        List<Placement> legal = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            if (puzzle.placedCopies(piece) < piece.most()) {
                piece.colouredOrientations(free.isSolid()).forEach(shape -> slide(puzzle, piece, shape, free, legal));
            }
        }
        Collections.sort(legal);
        return legal;
    }

    private static void slide(
            Tiling puzzle, Piece piece, ColouredShape orientation, Board free, List<Placement> legal) {
        Shape shape = orientation.shape();
        for (Cell anchor : free.cells()) {
            Cell shift = anchor.minus(shape.cells().get(0));
            List<Cell> cells = shape.cells().stream().map(shift::plus).toList();
            if (cells.stream().noneMatch(cell -> free.spot(cell) == Spot.OUTSIDE)
                    && puzzle.permits(piece, orientation, shift)) {
                legal.add(new Placement(piece.name(), cells, orientation.colours()));
            }
        }
    }
}
