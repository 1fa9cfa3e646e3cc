package dovetail.bitset.matrix;

import dovetail.model.ExactCover;

/**
 * Counts the solutions below a node near the leaves, with no jump that depends on the data.
 *
 * <p>There a depth-first search loses most of its time to jumps that the processor cannot predict: whether a node is dead,
 * how many branches it has, which word holds the next. So this one takes a batch of branches of one level at a time, writes
 * every child to the top of a stack, and moves the top on by arithmetic for those that live. It visits the very nodes that
 * {@link NodeExpander} would.
 *
 * <p>An <em>entry</em> is a node that has branches left: 64 times their number plus the item, the needed items, and the
 * live options.
 */
final class BatchCounter {
    /** The width of the matrices that it searches. */
    static final int WORDS = 4;

    private static final int ENTRY = 2 + WORDS;
    private static final int BATCH = 32;
    private static final int ONE_BRANCH = 64;

    /** The choice where no item is needed, which is above any other. */
    private static final int SOLVED = 1 << 20;

    private final long[] satisfies;

    /** The columns that each option rules out, some repeated so that all options have {@link #stride} of them. */
    private final int[] conflicts;

    private final int stride;
    private final long[] stack;

    /** For each level, its next entry and its end, where the next level starts. */
    private final int[] next;

    private final int[] ends;
    private int depth;

    /** The nodes and the solutions that the last {@link #advance} met. */
    int nodes;

    int solutions;

    BatchCounter(Incidence incidence) {
        ExactCover cover = incidence.cover;
        satisfies = incidence.satisfies;
        stride = longestOption(cover);
        conflicts = new int[cover.optionCount() * stride];
        for (int option = 0; option < cover.optionCount(); option++) {
            for (int i = 0; i < stride; i++) {
                int conflict = Math.min(incidence.conflictStart[option] + i, incidence.conflictStart[option + 1] - 1);
                conflicts[option * stride + i] = WORDS * incidence.conflicts[conflict];
            }
        }
        next = new int[cover.primaryCount() + 2];
        ends = new int[next.length];
        stack = new long[next.length * (BATCH + 1) * ENTRY];
    }

    /** Returns whether the primary items are exact and fit in a word, and no option is far longer than most. */
    static boolean suits(ExactCover cover) {
        return cover.primaryCount() <= Long.SIZE
                && longestOption(cover) <= Long.SIZE
                && !cover.hasMultiplicities()
                && (long) longestOption(cover) * cover.optionCount() <= 2L * cover.entryCount();
    }

    /** Starts on the node at {@code sets[node]}, which branches on this item. */
    void start(long[] sets, int node, int item, int branches) {
        stack[0] = (long) ONE_BRANCH * branches + item;
        System.arraycopy(sets, node, stack, 1, 1 + WORDS);
        depth = 0;
        next[0] = 0;
        ends[0] = ENTRY;
    }

    /** Visits about so many more nodes at most, and returns whether any are left. */
    boolean advance(BitMatrix matrix, int most) {
        nodes = 0;
        solutions = 0;
        while (depth >= 0 && nodes < most) {
            if (next[depth] == ends[depth]) {
                depth--;
            } else {
                expand(matrix.columns, matrix.options);
            }
        }
        return depth >= 0;
    }

    /** Takes a batch of the deepest level's branches, whose children become the next level. */
    private void expand(long[] columns, int[] options) {
        long[] stack = this.stack;
        int entry = next[depth];
        int end = ends[depth];
        int top = end;
        int taken = 0;
        int solved = 0;
        do {
            int left = (int) stack[entry] - ONE_BRANCH;
            stack[entry] = left;
            int option = options[takeOption(columns, entry, left & (ONE_BRANCH - 1))];
            int choice = writeChild(columns, entry, option, top);
            entry += ENTRY & ((left - ONE_BRANCH) >> 31);
            top += ENTRY & ((ONE_BRANCH - 1 - choice) >> 31) & ((choice - SOLVED) >> 31);
            solved += choice / SOLVED;
            taken++;
        } while (entry != end && taken != BATCH);
        nodes += taken;
        solutions += solved;
        next[depth++] = entry;
        next[depth] = end;
        ends[depth] = top;
    }

    /** Takes the item's first option out of the entry's live set, and returns it. */
    private int takeOption(long[] columns, int entry, int item) {
        long[] stack = this.stack;
        int at = WORDS * item;
        int option = Long.numberOfTrailingZeros(stack[entry + 5] & columns[at + 3]);
        option = firstOr(stack[entry + 4] & columns[at + 2], option);
        option = firstOr(stack[entry + 3] & columns[at + 1], option);
        option = firstOr(stack[entry + 2] & columns[at], option);
        stack[entry + 2 + (option >> 6)] ^= 1L << option;
        return option;
    }

    /** Returns the word's first bit, or if it has none, the given bit of the words that follow. */
    private static int firstOr(long word, int later) {
        int first = Long.numberOfTrailingZeros(word);
        return first + (later & -(first >> 6));
    }

    /** Writes the entry that the option leads to, and returns its choice. */
    private int writeChild(long[] columns, int entry, int option, int child) {
        long[] stack = this.stack;
        long live0 = stack[entry + 2];
        long live1 = stack[entry + 3];
        long live2 = stack[entry + 4];
        long live3 = stack[entry + 5];
        // The compiler would unroll a loop over an int, at a cost that so few turns do not repay.
        int conflict = option * stride;
        for (long turns = 1L << (stride - 1); turns != 0; turns >>>= 1) {
            int at = conflicts[conflict++];
            live0 &= ~columns[at];
            live1 &= ~columns[at + 1];
            live2 &= ~columns[at + 2];
            live3 &= ~columns[at + 3];
        }
        long needed = stack[entry + 1] & ~satisfies[option];
        stack[child + 5] = live3;
        stack[child + 4] = live2;
        stack[child + 3] = live1;
        stack[child + 2] = live0;
        stack[child + 1] = needed;
        int best = SOLVED;
        for (; needed != 0; needed &= needed - 1) {
            int item = Long.numberOfTrailingZeros(needed);
            int at = WORDS * item;
            int count = Long.bitCount(live3 & columns[at + 3])
                    + Long.bitCount(live2 & columns[at + 2])
                    + Long.bitCount(live1 & columns[at + 1])
                    + Long.bitCount(live0 & columns[at]);
            best = Math.min(best, ONE_BRANCH * count + item);
        }
        stack[child] = best;
        return best;
    }

    private static int longestOption(ExactCover cover) {
        int longest = 0;
        for (int option = 0; option < cover.optionCount(); option++) {
            longest = Math.max(longest, cover.end(option) - cover.start(option));
        }
        return longest;
    }
}
