package dovetail.small;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import java.util.Arrays;

/**
 * The options that are not ruled out. A chosen option stays among them, so they are a solution once all items are covered.
 *
 * <p>Each primary item has a tally: the number of its live options in the low half, and the sum of their numbers in the
 * high half, which names the last one without a search. Options are ruled out a word at a time, and the tallies catch up
 * after each round of forced moves. Items that fall to one option are queued, and those that fall to two, the
 * <em>pairs</em>, are stacked as candidates for branching.
 */
final class LiveOptionSets {
    private static final int SIZE = 0xffff;

    /** The tally of a covered item, which stays above {@link SmallSolver#MOST_OPTIONS} whatever is taken off. */
    private static final int COVERED = 0x7fff;

    final ConflictMatrix matrix = new ConflictMatrix();
    long[] live = {};

    /** The pairs of the current node lie from {@code pairsFrom} up to {@code pairsTo}, above those of its ancestors. */
    int[] pairs = {};

    int pairsFrom;
    int pairsTo;

    private int itemCount;
    private int[] tallies = {};
    private long[] tallied = {};
    private int[] forced = {};
    private int forcedCount;

    /** The state at a branching. */
    static final class Saved {
        private int[] tallies = {};
        private long[] live = {};
        private int pairsFrom;
        private int pairsTo;
        private int option;
    }

    void load(ExactCover cover) {
        matrix.load(cover);
        itemCount = cover.primaryCount();
        live = new long[matrix.words];
        if (tallies.length != itemCount) {
            tallies = new int[itemCount];
            forced = new int[itemCount + 1];
        }
        Arrays.fill(tallies, 0);
        for (int option = 0; option < cover.optionCount(); option++) {
            admit(option);
        }
        tallied = live.clone();
        pairsFrom = 0;
        pairsTo = 0;
        forcedCount = 0;
        reservePairs();
        for (int item = 0; item < itemCount; item++) {
            forced[forcedCount] = item;
            forcedCount += size(item) < 2 ? 1 : 0;
            pairs[pairsTo] = item;
            pairsTo += oneIfEqual(size(item), 2);
        }
    }

    /** Makes all forced moves, and returns false if an item is left without an option. */
    boolean propagate() {
        do {
            if (!makeForcedMoves()) {
                return false;
            }
            updateTallies();
        } while (forcedCount > 0);
        return true;
    }

    private void choose(int option) {
        long[] conflicts = matrix.conflicts;
        int row = option * live.length;
        for (int word = 0; word != live.length; word += 2) {
            live[word] &= ~conflicts[row + word];
            live[word + 1] &= ~conflicts[row + word + 1];
        }
        int[] items = matrix.items;
        for (int entry = matrix.starts[option], item = items[entry];
                item != ConflictMatrix.END;
                item = items[++entry]) {
            tallies[item] = COVERED;
        }
    }

    /** Starts a new run of pairs with those that are still open, the newest last. */
    void refreshPairs() {
        reservePairs();
        int end = pairsTo;
        int to = end;
        for (int at = pairsFrom; at < end; at++) {
            pairs[to] = pairs[at];
            to += oneIfEqual(size(pairs[at]), 2);
        }
        pairsFrom = end;
        pairsTo = to;
    }

    /** Returns an open item with the fewest options, or -1 if all are covered. */
    int smallestItem() {
        int best = -1;
        int least = SmallSolver.MOST_OPTIONS + 1;
        for (int item = 0; item < itemCount; item++) {
            if (size(item) < least) {
                least = size(item);
                best = item;
            }
        }
        return best;
    }

    int firstOption(int item) {
        int column = item * live.length;
        int first = Integer.MAX_VALUE;
        for (int word = 0; word != live.length; word += 2) {
            first = Math.min(first, Math.min(firstInWord(column, word), firstInWord(column, word + 1)));
        }
        return first;
    }

    /** An empty word gives a number beyond all options, as a jump on it could not be predicted. */
    private int firstInWord(int column, int word) {
        int zeros = Long.numberOfTrailingZeros(matrix.holders[column + word] & live[word]);
        return (word << 6) + zeros + ((zeros & Long.SIZE) << 10);
    }

    int otherOption(int pair, int option) {
        return (tallies[pair] >>> 16) - option;
    }

    /** Saves the state, and then chooses the option. */
    void tryOption(int option, Saved saved) {
        if (saved.tallies.length != itemCount) {
            saved.tallies = new int[itemCount];
        }
        System.arraycopy(tallies, 0, saved.tallies, 0, itemCount);
        saved.live = live.clone();
        saved.pairsFrom = pairsFrom;
        saved.pairsTo = pairsTo;
        saved.option = option;
        choose(option);
    }

    /** Goes back to a saved state, and rules out the option that was tried there. */
    void backtrack(Saved saved) {
        System.arraycopy(saved.tallies, 0, tallies, 0, itemCount);
        System.arraycopy(saved.live, 0, live, 0, live.length);
        System.arraycopy(saved.live, 0, tallied, 0, live.length);
        pairsFrom = saved.pairsFrom;
        pairsTo = saved.pairsTo;
        forcedCount = 0;
        live[saved.option >> 6] &= ~(1L << saved.option);
    }

    Selection selection() {
        int[] options = new int[itemCount];
        int size = 0;
        for (int word = 0; word < live.length; word++) {
            for (long bits = live[word]; bits != 0; bits &= bits - 1) {
                options[size++] = word << 6 | Long.numberOfTrailingZeros(bits);
            }
        }
        return Selection.ofFirst(options, size);
    }

    private void admit(int option) {
        int[] items = matrix.items;
        for (int entry = matrix.starts[option], item = items[entry];
                item != ConflictMatrix.END;
                item = items[++entry]) {
            tallies[item] += option << 16 | 1;
            live[option >> 6] |= 1L << option;
        }
    }

    private boolean makeForcedMoves() {
        for (int i = 0; i < forcedCount; i++) {
            int tally = tallies[forced[i]];
            if ((tally & SIZE) < 2) {
                int option = tally >>> 16;
                if ((tally & SIZE) == 0 || (live[option >> 6] >>> option & 1) == 0) {
                    return false;
                }
                choose(option);
            }
        }
        return true;
    }

    private void updateTallies() {
        int[] starts = matrix.starts;
        int[] items = matrix.items;
        int nextForced = 0;
        int nextPair = pairsTo;
        for (int word = 0; word < live.length; word++) {
            long gone = tallied[word] ^ live[word];
            tallied[word] = live[word];
            for (; gone != 0; gone &= gone - 1) {
                int option = word << 6 | Long.numberOfTrailingZeros(gone);
                for (int entry = starts[option], item = items[entry];
                        item != ConflictMatrix.END;
                        item = items[++entry]) {
                    int tally = tallies[item] - (option << 16 | 1);
                    tallies[item] = tally;
                    forced[nextForced] = item;
                    nextForced += oneIfEqual(tally & SIZE, 1);
                    pairs[nextPair] = item;
                    nextPair += oneIfEqual(tally & SIZE, 2);
                }
            }
        }
        forcedCount = nextForced;
        pairsTo = nextPair;
    }

    /** An item enters a run of pairs once at most. */
    private void reservePairs() {
        if (pairs.length <= pairsTo + itemCount) {
            pairs = Arrays.copyOf(pairs, 2 * (pairsTo + itemCount) + 1);
        }
    }

    private int size(int item) {
        return tallies[item] & SIZE;
    }

    /** Compares two numbers from 0 without a jump. */
    private static int oneIfEqual(int a, int b) {
        return ((a ^ b) - 1) >>> 31;
    }
}
