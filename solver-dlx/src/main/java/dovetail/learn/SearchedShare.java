package dovetail.learn;

import java.util.Arrays;

/** Guesses how much of the search tree is done, as if all ways of a decision led to subtrees of one size. */
final class SearchedShare {
    /** For each level, the share of the tree that lies under it and under no deeper level, and is not done. */
    private double[] left = {1, 0};

    private double done;

    double done() {
        return done;
    }

    /** Hears that a decision at this level takes one of so many ways. */
    void decided(int level, int ways) {
        if (level + 1 == left.length) {
            left = Arrays.copyOf(left, 2 * left.length);
        }
        left[level + 1] = left[level] / ways;
        left[level] -= left[level + 1];
    }

    /** Hears that nothing is left to search under this level, the deepest. */
    void closed(int level) {
        done += left[level];
    }

    /** Hears that the search goes back without finishing the levels in between. */
    void jumped(int from, int to) {
        for (int level = to + 1; level <= from; level++) {
            left[to] += left[level];
        }
    }
}
