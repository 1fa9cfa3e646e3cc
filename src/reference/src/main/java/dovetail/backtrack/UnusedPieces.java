package dovetail.backtrack;

import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Tiling;
import java.util.HashMap;
import java.util.Map;

/** The pieces that are not on the board yet, and the areas that they can make up. */
final class UnusedPieces {
    /** Areas below this are tested exactly, with one bit for each. */
    static final int SMALL_AREA = Long.SIZE;

    private final int[] sizes;

    /** For each piece, the copies that must still be used (below 0 if it has more than enough), and that may. */
    private final int[] required;

    private final int[] left;

    /** The copies left of all pieces of each small size. */
    private final long[] leftBySize = new long[SMALL_AREA];

    private long requiredArea;
    private long leftArea;

    /** The greatest common divisor of the sizes. */
    private int unit;

    UnusedPieces(Tiling tiling) {
        Map<String, Integer> placed = new HashMap<>();
        for (Placement placement : tiling.placed()) {
            placed.put(placement.piece(), placed.getOrDefault(placement.piece(), 0) + 1);
        }
        sizes = new int[tiling.pieces().size()];
        required = new int[sizes.length];
        left = new int[sizes.length];
        // More copies than the board has cells make no difference, and would overflow the areas.
        int enough = tiling.board().volume() + 1;
        for (int i = 0; i < sizes.length; i++) {
            Piece piece = tiling.pieces().get(i);
            int copies = placed.getOrDefault(piece.name(), 0);
            sizes[i] = piece.shape().size();
            unit = gcd(unit, sizes[i]);
            change(i, Math.min(enough, piece.least() - copies), Math.min(enough, piece.most() - copies));
        }
    }

    boolean has(int piece) {
        return left[piece] > 0;
    }

    void take(int piece) {
        change(piece, -1, -1);
    }

    void putBack(int piece) {
        change(piece, 1, 1);
    }

    /** Returns the area of the copies that must still be used. */
    long requiredArea() {
        return requiredArea;
    }

    /** Returns a number that the copies on so many cells cannot exceed: the smallest are taken first. */
    long mostCopiesOn(int cells) {
        long copies = 0;
        long room = cells;
        for (int size = 1; size < SMALL_AREA; size++) {
            long taken = Math.min(leftBySize[size], room / size);
            copies += taken;
            room -= taken * size;
        }
        return copies + room / SMALL_AREA;
    }

    /** Returns false only if no choice of the pieces left has an area from {@code least} to {@code most}. */
    boolean mayCover(int least, int most) {
        if (most >= SMALL_AREA) {
            return least <= leftArea && most / unit * unit >= least;
        }
        long areas = 1;
        for (int size = 1; size <= most; size++) {
            for (int copies = 1; copies <= leftBySize[size] && copies * size <= most; copies++) {
                areas |= areas << size;
            }
        }
        return Long.numberOfTrailingZeros(areas & (-1L << least)) <= most;
    }

    private void change(int piece, int moreRequired, int moreLeft) {
        long size = sizes[piece];
        requiredArea += size * (Math.max(0, required[piece] + moreRequired) - Math.max(0, required[piece]));
        required[piece] += moreRequired;
        leftArea += size * moreLeft;
        left[piece] += moreLeft;
        if (size < SMALL_AREA) {
            leftBySize[sizes[piece]] += moreLeft;
        }
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
