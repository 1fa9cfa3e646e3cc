package dovetail.cheapest;

import dovetail.linear.LinearRelaxation;
import java.util.Arrays;

/**
 * The live options of a small subproblem in order of reduced cost, as a matrix of bits that is kept both ways. Options
 * are named by their <em>rank</em> in that order, and the rows that are left by their <em>bit</em>.
 */
final class OptionTable {
    /** The words of an option's mask. */
    static final int WORDS = 3;

    static final int MOST_ROWS = WORDS * Long.SIZE;
    static final int MOST_OPTIONS = 1 << 14;

    final int[] options;
    final long[] costs;

    /** Each option's reduced cost over the most rows that any option has. */
    final long[] shares;

    /** For each option, the {@link #WORDS} of its rows. */
    final long[] masks;

    /** For each row, the set of its options. */
    final long[][] holders;

    /** The rows that need an option. */
    final long[] needed = new long[WORDS];

    final int[] itemOfBit = new int[MOST_ROWS];

    /** Lists a subproblem that {@link #suits}, under the prices of the last bound. */
    OptionTable(LinearRelaxation relaxation, PartialSelection state, IntegerPrices prices) {
        int[] bitOfRow = new int[relaxation.rowCount()];
        int bits = 0;
        for (int row = 0; row < bitOfRow.length; row++) {
            if (state.length(row) > 0) {
                needed[bits / Long.SIZE] |= state.need(row) > 0 ? 1L << bits : 0;
                itemOfBit[bits] = relaxation.item(row);
                bitOfRow[row] = bits++;
            }
        }
        options = cheapestFirst(state, prices);
        costs = new long[options.length];
        shares = new long[options.length];
        masks = new long[WORDS * options.length];
        holders = new long[bits][(options.length + Long.SIZE - 1) / Long.SIZE];
        int longest = 1;
        for (int rank = 0; rank < options.length; rank++) {
            costs[rank] = prices.reducedCost(options[rank]);
            longest = Math.max(longest, list(rank, relaxation, bitOfRow));
        }
        for (int rank = 0; rank < options.length; rank++) {
            shares[rank] = costs[rank] / longest;
        }
    }

    /** Returns whether the subproblem is small, has no colours, and has no row with room for two options. */
    static boolean suits(LinearRelaxation relaxation, PartialSelection state) {
        int rows = 0;
        for (int row = 0; row < relaxation.rowCount(); row++) {
            if (state.length(row) > 0 && (state.room(row) > 1 || ++rows > MOST_ROWS)) {
                return false;
            }
        }
        return state.liveCount() <= MOST_OPTIONS && !relaxation.cover().hasColours();
    }

    /** Returns whether every option is in a row that is needed, so that branching on such rows misses no solution. */
    boolean hasNoIdleOption() {
        for (int rank = 0; rank < options.length; rank++) {
            if (!meets(rank, needed, 0)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the option has one of the rows in the mask that begins at this index. */
    boolean meets(int rank, long[] rows, int from) {
        int at = WORDS * rank;
        return ((masks[at] & rows[from]) | (masks[at + 1] & rows[from + 1]) | (masks[at + 2] & rows[from + 2])) != 0;
    }

    /** Enters an option in the matrix, and returns its number of rows. */
    private int list(int rank, LinearRelaxation relaxation, int[] bitOfRow) {
        int start = relaxation.start(options[rank]);
        int end = relaxation.end(options[rank]);
        for (int entry = start; entry < end; entry++) {
            int bit = bitOfRow[relaxation.row(entry)];
            masks[WORDS * rank + bit / Long.SIZE] |= 1L << bit;
            holders[bit][rank / Long.SIZE] |= 1L << rank;
        }
        return end - start;
    }

    /** Sorts the costs alone, which is quick, and then finds each option's place among them. */
    private static int[] cheapestFirst(PartialSelection state, IntegerPrices prices) {
        long[] keys = new long[state.liveCount()];
        for (int index = 0; index < keys.length; index++) {
            keys[index] = prices.reducedCost(state.live(index));
        }
        Arrays.sort(keys);
        int[] sorted = new int[keys.length];
        int[] ties = new int[keys.length];
        for (int index = 0; index < keys.length; index++) {
            int place = firstPlace(keys, prices.reducedCost(state.live(index)));
            sorted[place + ties[place]++] = state.live(index);
        }
        return sorted;
    }

    private static int firstPlace(long[] sorted, long key) {
        int from = 0;
        for (int to = sorted.length; from < to; ) {
            int middle = (from + to) >>> 1;
            if (sorted[middle] < key) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from;
    }
}
