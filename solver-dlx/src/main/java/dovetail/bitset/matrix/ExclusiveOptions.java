package dovetail.bitset.matrix;

import dovetail.model.ExactCover;

/**
 * Finds, among a node's branches, a long list of options that all rule each other out. None of them is live below any of
 * them, so they can leave the node's live set at once, and the rest may fit a far narrower matrix. Otherwise an item with
 * n options would cost n steps of n bits each.
 */
final class ExclusiveOptions {
    /** A list of up to so many options saves too few words. */
    static final int SHORT = 256;

    private static final int[] NONE = {};

    private final NodeExpander expander;
    private final BitMatrix matrix;
    private final int live;
    private final int item;

    private ExclusiveOptions(NodeExpander expander, BitMatrix matrix, int live, int item) {
        this.expander = expander;
        this.matrix = matrix;
        this.live = live;
        this.item = item;
    }

    /**
     * Takes such a list, with the next branch in it, out of a live set, or returns an empty one.
     *
     * @param item the item that the node branches on, or a negative number if every live option is a branch
     */
    static int[] take(ExactCover cover, NodeExpander expander, BitMatrix matrix, int live, int item) {
        ExclusiveOptions branches = new ExclusiveOptions(expander, matrix, live, item);
        int first = branches.first();
        int best = -1;
        int most = SHORT;
        for (int entry = cover.start(first); entry < cover.end(first); entry++) {
            int shared = cover.item(entry);
            boolean excludes = cover.isPrimary(shared) ? expander.counts.room(shared) == 1 : !cover.hasColours();
            int count = excludes ? branches.count(shared) : 0;
            if (count > most) {
                most = count;
                best = shared;
            }
        }
        return best < 0 ? NONE : branches.remove(best, most);
    }

    private int first() {
        int word = 0;
        while (branches(word) == 0) {
            word++;
        }
        return matrix.options[(word << 6) + Long.numberOfTrailingZeros(branches(word))];
    }

    private int count(int shared) {
        int count = 0;
        for (int word = 0; word < matrix.words; word++) {
            count += Long.bitCount(branches(word) & matrix.columns[shared * matrix.words + word]);
        }
        return count;
    }

    private int[] remove(int shared, int count) {
        int[] options = new int[count];
        int size = 0;
        for (int word = 0; word < matrix.words; word++) {
            long bits = branches(word) & matrix.columns[shared * matrix.words + word];
            expander.sets[live + word] ^= bits;
            for (; bits != 0; bits &= bits - 1) {
                options[size++] = matrix.options[(word << 6) + Long.numberOfTrailingZeros(bits)];
            }
        }
        return options;
    }

    private long branches(int word) {
        return expander.sets[live + word] & (item < 0 ? -1L : matrix.columns[item * matrix.words + word]);
    }
}
