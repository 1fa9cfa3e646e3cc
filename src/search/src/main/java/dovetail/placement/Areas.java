package dovetail.placement;

import dovetail.model.Board;
import dovetail.model.Piece;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.Optional;

/** Compares the area that a puzzle's unplaced pieces can cover with the area that its free cells offer. */
final class Areas {
    /** Ends a note that a board may be drawn the wrong way round. */
    static final String MARKS = " (. is a cell to cover, # is a hole)";

    /** More than any board has, and little enough to add up. */
    private static final long ENDLESS = 1L << 60;

    private long least;
    private long most;

    /** Every area that the pieces can cover is {@link #least} plus a multiple of this. */
    private long step;

    private Areas(Tiling tiling) {
        for (Piece piece : tiling.pieces()) {
            int placed = tiling.placedCopies(piece);
            long size = piece.shape().size();
            long fewest = Math.max(0, piece.least() - placed);
            least = Math.min(ENDLESS, least + size * fewest);
            most = piece.most() == Piece.ANY ? ENDLESS : Math.min(ENDLESS, most + size * (piece.most() - placed));
            if (piece.most() - placed > fewest) {
                step = gcd(step, size);
            }
        }
    }

    /** Returns how the areas differ, or nothing if they can be equal. */
    static Optional<String> mismatch(Tiling tiling) {
        Areas pieces = new Areas(tiling);
        Board free = tiling.freeBoard();
        int required = free.count(Spot.REQUIRED);
        int optional = free.count(Spot.OPTIONAL);
        // A limit on empty cells makes the rest of them as good as required.
        int beyondLimit = Math.max(0, optional - tiling.rules().mostEmpty());
        required += beyondLimit;
        optional -= beyondLimit;
        if (pieces.canCover(required, required + optional)) {
            return Optional.empty();
        }
        String left = tiling.placed().isEmpty() ? "" : " left";
        String reason = "the areas differ: the pieces" + left + " cover " + pieces + ", and the board has "
                + range(required, required + optional) + left;
        int holes = tiling.board().count(Spot.OUTSIDE);
        boolean swapped = holes > 0 && !free.lattice().isStaggered() && pieces.canCover(holes, holes + optional);
        if (swapped) {
            return Optional.of(reason + "; they would match with . and # swapped" + MARKS);
        }
        boolean tooFew = pieces.most < required && tiling.rules().mostEmpty() == Piece.ANY;
        return Optional.of(reason
                + (tooFew ? "; to leave room, draw the board: cells drawn as ? may stay empty" : "")
                + (pieces.least > required + optional ? "; --most-pieces packs as many as fit" : ""));
    }

    private boolean canCover(long from, long to) {
        long first = step == 0 || from <= least ? least : least + (from - least + step - 1) / step * step;
        return first >= from && first <= Math.min(to, most);
    }

    @Override
    public String toString() {
        String cells =
                most == ENDLESS ? least + " or more cells" : range(least, most) + (most == 1 ? " cell" : " cells");
        return step > 1 ? cells + " in steps of " + step : cells;
    }

    private static String range(long from, long to) {
        return from == to ? Long.toString(from) : from + " to " + to;
    }

    private static long gcd(long a, long b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
