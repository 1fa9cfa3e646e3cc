package dovetail.check;

import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.List;
import java.util.Set;

/** Where a piece may lie, by the checker's own geometry. */
public final class PiecePlacements {
    private PiecePlacements() {}

    /** Returns every placement that the puzzle's rules allow the piece on the empty board. */
    public static Set<Placement> of(Tiling tiling, Piece piece) {
        Set<Placement> placements = new PieceGeometry(
                        tiling.board(), piece.colouredShape(), piece.flip(), piece.rotate())
                .placements(piece.name());
        placements.removeIf(placement -> !isInRegion(piece, placement.cells())
                || !matchesBoard(tiling.rules().colouring(), placement.cells(), placement.colours()));
        return placements;
    }

    static boolean matchesBoard(Colouring colouring, List<Cell> cells, String colours) {
        for (int i = 0; i < colours.length(); i++) {
            Character below = colouring.cells().get(cells.get(i));
            char own = colours.charAt(i);
            if (below != null && own != Colouring.BLANK && !colouring.pairs().contains("" + own + below)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInRegion(Piece piece, List<Cell> cells) {
        for (Cell cell : cells) {
            if (piece.region().cells().contains(cell) != piece.region().inside()) {
                return false;
            }
        }
        return true;
    }
}
