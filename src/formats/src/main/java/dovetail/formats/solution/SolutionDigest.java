package dovetail.formats.solution;

import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;

/**
 * A multiset of solutions in constant space: their number, and the sum of a 128-bit hash of each. The order in which
 * they are added does not matter, and one that is added twice shows.
 *
 * @param size the number of solutions
 * @param high the sum of the hashes' upper halves
 * @param low the sum of their lower halves
 */
public record SolutionDigest(long size, long high, long low) {
    /** The digest of no solutions. */
    public static final SolutionDigest EMPTY = new SolutionDigest(0, 0, 0);

    /** With this many buckets, one bucket of a hundred million solutions still fits in memory. */
    private static final int BUCKET_BITS = 12;

    /** Returns the digest of one solution. */
    public static SolutionDigest of(Solution solution) {
        Hash hash = new Hash();
        if (solution instanceof Selection selection) {
            for (int i = 0; i < selection.size(); i++) {
                hash.add(selection.option(i));
            }
        } else if (solution instanceof Layout layout) {
            layout.placements().forEach(hash::add);
        } else {
            ((Route) solution).directions().forEach(direction -> hash.add(direction.letter()));
        }
        return new SolutionDigest(1, hash.high, hash.low);
    }

    /** Returns the digest of both multisets together. */
    public SolutionDigest plus(SolutionDigest other) {
        return new SolutionDigest(size + other.size, high + other.high, low + other.low);
    }

    /** Returns the bucket of the one solution that this is the digest of. */
    public int bucket() {
        return (int) (high >>> (Long.SIZE - BUCKET_BITS));
    }

    /** Returns whether this multiset certainly holds something that the other lacks. */
    public boolean exceeds(SolutionDigest other) {
        return size >= other.size && !equals(other);
    }

    /** Two chains of 64 bits, mixed by the finalisers of SplitMix64 and of MurmurHash3. */
    private static final class Hash {
        private static final long GOLDEN = 0x9e3779b97f4a7c15L;

        long high = GOLDEN;
        long low = ~GOLDEN;

        void add(Placement placement) {
            String piece = placement.piece();
            add(((long) piece.length() << Integer.SIZE) | placement.cells().size());
            for (int i = 0; i < piece.length(); i++) {
                add(piece.charAt(i));
            }
            for (Cell cell : placement.cells()) {
                add(((long) cell.layer() << 42) | ((long) cell.row() << 21) | cell.column());
            }
            for (int i = 0; i < placement.colours().length(); i++) {
                add(~(long) placement.colours().charAt(i));
            }
        }

        void add(long word) {
            long a = high + word + GOLDEN;
            a = (a ^ (a >>> 30)) * 0xbf58476d1ce4e5b9L;
            a = (a ^ (a >>> 27)) * 0x94d049bb133111ebL;
            high = a ^ (a >>> 31);
            long b = (low ^ word) - GOLDEN;
            b = (b ^ (b >>> 33)) * 0xff51afd7ed558ccdL;
            b = (b ^ (b >>> 33)) * 0xc4ceb9fe1a85ec53L;
            low = b ^ (b >>> 33);
        }
    }
}
