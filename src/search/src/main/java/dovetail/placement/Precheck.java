package dovetail.placement;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.BitSet;
import java.util.Optional;

/** Cheap proofs that a problem has no solution, each with a reason that a user can act on. */
public final class Precheck {
    /** The name under which an answer from here is reported in place of a back end's. */
    public static final String NAME = "precheck";

    private Precheck() {}

    /** Returns why the problem has no solution, or nothing if no cheap reason exists. It may still have none. */
    public static Optional<String> reason(Problem<?> problem) {
        if (problem instanceof ExactCover cover) {
            return uncoveredItem(cover);
        }
        if (problem instanceof Tiling tiling) {
            Optional<String> area = Areas.mismatch(tiling);
            if (area.isPresent()) {
                return area;
            }
            Optional<String> reason = unplaceable(tiling);
            return reason.isPresent() && passesIfSwapped(tiling)
                    ? Optional.of(reason.get() + "; . and # seem swapped" + Areas.MARKS)
                    : reason;
        }
        return Optional.empty();
    }

    /** Returns whether no cheap reason would be left if the holes were the cells to cover, and the cells holes. */
    private static boolean passesIfSwapped(Tiling tiling) {
        Board board = tiling.board();
        if (board.lattice().isStaggered() || board.count(Spot.OUTSIDE) == 0) {
            return false;
        }
        Board free = tiling.freeBoard();
        Board swapped = board.with(cell -> board.spot(cell) == Spot.OUTSIDE
                ? Spot.REQUIRED
                : free.spot(cell) == Spot.REQUIRED ? Spot.OUTSIDE : board.spot(cell));
        Tiling other = new Tiling(swapped, tiling.pieces(), tiling.placed(), tiling.rules());
        return Areas.mismatch(other).isEmpty() && unplaceable(other).isEmpty();
    }

    private static Optional<String> uncoveredItem(ExactCover cover) {
        int[] options = new int[cover.itemCount()];
        for (int entry = 0; entry < cover.entryCount(); entry++) {
            options[cover.item(entry)]++;
        }
        for (int item = 0; item < cover.primaryCount(); item++) {
            if (options[item] < cover.least(item)) {
                return Optional.of(
                        options[item] == 0
                                ? "no option covers item " + cover.name(item)
                                : "item " + cover.name(item) + " must be covered " + cover.least(item)
                                        + " times, but is in only " + options[item] + " of the options");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> unplaceable(Tiling tiling) {
        Grid grid = new Grid(tiling.freeBoard());
        BitSet uncovered = new BitSet();
        for (int rank = 0; rank < grid.size(); rank++) {
            uncovered.set(rank, grid.isRequired(rank));
        }
        for (Piece piece : tiling.pieces()) {
            int placed = tiling.placedCopies(piece);
            if (placed == piece.most()) {
                continue;
            }
            boolean fits = tryEverywhere(tiling, piece, grid, uncovered);
            if (!fits && placed < piece.least()) {
                return Optional.of("piece " + piece.name() + " fits nowhere"
                        + (piece.region().isAnywhere() ? "" : " in its region")
                        + (piece.colours().isEmpty()
                                        || tiling.rules().colouring().cells().isEmpty()
                                ? ""
                                : " with its colours"));
            }
        }
        return uncovered.isEmpty()
                ? Optional.empty()
                : Optional.of("no piece can cover cell " + tiling.board().describe(grid.cell(uncovered.nextSetBit(0))));
    }

    /** Clears the cells that the piece can cover from {@code uncovered}, and returns whether it fits anywhere. */
    private static boolean tryEverywhere(Tiling tiling, Piece piece, Grid grid, BitSet uncovered) {
        boolean fits = false;
        for (Orientation orientation : Orientation.of(tiling, piece, 0, grid)) {
            for (int anchor = 0; anchor < grid.size(); anchor++) {
                if (orientation.fits(anchor)) {
                    fits = true;
                    for (Cell offset : orientation.offsets) {
                        uncovered.clear(grid.rank(anchor, offset));
                    }
                    if (uncovered.isEmpty()) {
                        return true;
                    }
                }
            }
        }
        return fits;
    }
}
