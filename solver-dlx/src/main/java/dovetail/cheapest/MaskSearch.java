package dovetail.cheapest;

import static dovetail.cheapest.OptionTable.WORDS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Searches a small subtree under the prices of its root, with a thousand nodes in the time of one simplex solve.
 *
 * <p>A node is a set of the options in an {@link OptionTable}. A child keeps those that miss the chosen option and cost
 * no more than what is left of the <em>allowance</em>, the distance from the bound to the limit. They are in order of
 * cost, so the sets get shorter as the allowance is spent.
 */
final class MaskSearch {
    /** Options in a row are counted in this many bits, and a last one that says "more". */
    private static final int COUNT_BITS = 6;

    /** In a set of more options, only those within half the allowance count for branching: the rest soon end. */
    private static final int MANY_OPTIONS = 64;

    private static final int NODE_WORK = 60;
    private static final int OPTION_WORK = 5;

    private final OptionTable table;
    private final PartialSelection state;
    private final IntegerPrices prices;
    private final CostLimit limit;
    private final @Nullable BoundLog log;
    private final long[] costs;
    private final long[] masks;
    private final long[] needed;
    private final long[] planes = new long[COUNT_BITS + 1];
    private final int[] path = new int[OptionTable.MOST_ROWS];

    /** The set at each depth, and how many of its words are in use. */
    private final long[][] sets = new long[OptionTable.MOST_ROWS + 1][];

    private final int[] lengths = new int[sets.length];
    private long allowance;
    private boolean cutOff;
    private long mostWork;
    private long work;
    private long nodes;

    /** Prepares one search of a table that {@linkplain OptionTable#hasNoIdleOption has no idle option}. */
    MaskSearch(
            OptionTable table, PartialSelection state, IntegerPrices prices, CostLimit limit, @Nullable BoundLog log) {
        this.table = table;
        this.state = state;
        this.prices = prices;
        this.limit = limit;
        this.log = log;
        costs = table.costs;
        masks = table.masks;
        needed = table.needed.clone();
        lengths[0] = (costs.length + Long.SIZE - 1) / Long.SIZE;
        sets[0] = new long[lengths[0]];
        for (int rank = 0; rank < costs.length; rank++) {
            sets[0][rank / Long.SIZE] |= 1L << rank;
        }
    }

    /** Returns whether the search came to its end within so much work. If not, it has offered some solutions at most. */
    boolean finishes(long mostWork) {
        this.mostWork = mostWork;
        allowance = prices.allowance(limit.highest());
        if (allowance == IntegerPrices.UNLIMITED || !search(0, 0)) {
            return false;
        }
        if (cutOff) {
            limit.noteCutOff();
        }
        return true;
    }

    long work() {
        return work;
    }

    long nodes() {
        return nodes;
    }

    /** Searches a node whose chosen options have this sum of reduced costs, and returns whether the work sufficed. */
    private boolean search(int depth, long spent) {
        if ((needed[0] | needed[1] | needed[2]) == 0) {
            offer(depth);
            return true;
        }
        if (sets[depth + 1] == null) {
            sets[depth + 1] = new long[lengths[0]];
        }
        int bit = scarcestBit(depth, allowance - spent);
        if (log != null) {
            log.branched(table.itemOfBit[bit]);
        }
        for (int word = 0; word < lengths[depth]; word++) {
            for (long rest = sets[depth][word] & table.holders[bit][word]; rest != 0; rest &= rest - 1) {
                int rank = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                // A solution that is found here may lower the allowance.
                if (costs[rank] <= allowance - spent && !choose(rank, depth, spent + costs[rank])) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean choose(int rank, int depth, long spent) {
        nodes++;
        path[depth] = table.options[rank];
        long needed0 = needed[0];
        long needed1 = needed[1];
        long needed2 = needed[2];
        descend(rank, depth, allowance - spent);
        boolean finished = work < mostWork && (!isPromising(depth + 1, allowance - spent) || search(depth + 1, spent));
        needed[0] = needed0;
        needed[1] = needed1;
        needed[2] = needed2;
        return finished;
    }

    /** Covers the option's rows, and writes the child's set. */
    private void descend(int rank, int depth, long affordable) {
        long[] set = sets[depth + 1];
        int length = lengths[depth];
        while (length > 0 && costs[(length - 1) * Long.SIZE] > affordable) {
            length--;
        }
        System.arraycopy(sets[depth], 0, set, 0, length);
        for (int word = 0; word < WORDS; word++) {
            needed[word] &= ~masks[WORDS * rank + word];
            for (long rows = masks[WORDS * rank + word]; rows != 0; rows &= rows - 1) {
                subtract(set, table.holders[word * Long.SIZE + Long.numberOfTrailingZeros(rows)], length);
                work += 4 + length / 2;
            }
        }
        int last = length - 1;
        while (last >= 0
                && set[last] != 0
                && costs[length * Long.SIZE - 1 - Long.numberOfLeadingZeros(set[last])] > affordable) {
            set[last] ^= Long.highestOneBit(set[last]);
        }
        lengths[depth + 1] = length;
        cutOff |= costs[costs.length - 1] > affordable;
        work += NODE_WORK;
    }

    private static void subtract(long[] set, long[] others, int length) {
        for (int word = 0; word < length; word++) {
            set[word] &= ~others[word];
        }
    }

    /**
     * Returns whether the set can cover the rows that are needed, at a price. Each row costs at least the share of its
     * cheapest option, which is the first to hold it. Most nodes end here.
     */
    private boolean isPromising(int depth, long affordable) {
        long missing0 = needed[0];
        long missing1 = needed[1];
        long missing2 = needed[2];
        long left = affordable;
        long[] set = sets[depth];
        int read = 0;
        for (int word = 0; word < lengths[depth] && left >= 0 && (missing0 | missing1 | missing2) != 0; word++) {
            for (long rest = set[word]; rest != 0 && left >= 0; rest &= rest - 1, read++) {
                int rank = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                long rows0 = missing0 & masks[WORDS * rank];
                long rows1 = missing1 & masks[WORDS * rank + 1];
                long rows2 = missing2 & masks[WORDS * rank + 2];
                left -= (Long.bitCount(rows0) + Long.bitCount(rows1) + Long.bitCount(rows2)) * table.shares[rank];
                missing0 ^= rows0;
                missing1 ^= rows1;
                missing2 ^= rows2;
            }
        }
        work += (long) OPTION_WORK * read + 2L * lengths[depth];
        cutOff |= left < 0;
        boolean promising = left >= 0 && (missing0 | missing1 | missing2) == 0;
        if (!promising && log != null) {
            log.exceeded();
        }
        return promising;
    }

    private int scarcestBit(int depth, long affordable) {
        int size = 0;
        for (int word = 0; word < lengths[depth]; word++) {
            size += Long.bitCount(sets[depth][word]);
        }
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int word = 0; word < WORDS; word++) {
            long rows = needed[word];
            if (rows != 0) {
                count(word, depth, size > MANY_OPTIONS ? affordable / 2 : affordable);
                int count = 0;
                for (int plane = COUNT_BITS; plane >= 0; plane--) {
                    long without = rows & ~planes[plane];
                    count = 2 * count + (without == 0 ? 1 : 0);
                    rows = without == 0 ? rows : without;
                }
                if (count < fewest) {
                    fewest = count;
                    best = word * Long.SIZE + Long.numberOfTrailingZeros(rows);
                }
            }
        }
        return best;
    }

    /** Counts the options up to a cost in 64 rows at once: plane {@code p} gets bit {@code p} of each count. */
    private void count(int rowWord, int depth, long dearest) {
        Arrays.fill(planes, 0);
        work += NODE_WORK;
        for (int word = 0; word < lengths[depth] && costs[word * Long.SIZE] <= dearest; word++) {
            work += 2L * OPTION_WORK * Long.bitCount(sets[depth][word]);
            for (long rest = sets[depth][word]; rest != 0; rest &= rest - 1) {
                long carry = masks[WORDS * (word * Long.SIZE + Long.numberOfTrailingZeros(rest)) + rowWord];
                for (int plane = 0; plane < COUNT_BITS; plane++) {
                    long before = planes[plane];
                    planes[plane] = before ^ carry;
                    carry &= before;
                }
                planes[COUNT_BITS] |= carry;
            }
        }
    }

    private void offer(int depth) {
        int mark = state.liveCount();
        long before = state.work();
        for (int i = 0; i < depth; i++) {
            state.choose(path[i]);
        }
        state.offerSolution(limit, log);
        state.undo(mark);
        mostWork -= state.work() - before;
        allowance = prices.allowance(limit.highest());
    }
}
