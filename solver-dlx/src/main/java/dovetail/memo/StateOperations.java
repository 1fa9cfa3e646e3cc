package dovetail.memo;

import java.util.Arrays;

/** For each move or step, some tests and changes of a state: two masks for each word touched, and some counters. */
final class StateOperations {
    /** The masks for word 0, which every row has. Most states have no other word. */
    final long[] firstTests;

    final long[] firstChanges;

    /** Row r has the terms from {@code termStarts[r]} up to {@code termStarts[r + 1]}, for the other words. */
    final int[] termStarts;

    int[] words = new int[0];
    long[] tests = new long[0];
    long[] changes = new long[0];

    /** Row r has the counters from {@code counterStarts[r]} up to {@code counterStarts[r + 1]}. */
    final int[] counterStarts;

    Counter[] counters = new Counter[0];

    private int row;
    private int termCount;
    private int counterCount;

    /** A counter's field, with its highest value and an amount, both shifted into the field. */
    static final class Counter {
        final int word;
        final long mask;
        final long cap;
        final boolean bounded;
        final long amount;

        Counter(MultisetCover cover, StateFields fields, int item, int amount) {
            word = fields.word(item);
            mask = fields.mask(item);
            cap = (long) cover.cap(item) << fields.shift(item);
            bounded = cover.most[item] != MultisetCover.UNBOUNDED;
            this.amount = (long) Math.min(amount, cover.cap(item)) << fields.shift(item);
        }

        /** Returns whether the count is below the amount. */
        boolean fallsShort(long[] state) {
            return Long.compareUnsigned(state[word] & mask, amount) < 0;
        }

        /** Returns whether adding the amount would pass the cap. */
        boolean overflows(long[] state) {
            return Long.compareUnsigned(state[word] & mask, cap - amount) > 0;
        }
    }

    StateOperations(int rowCount) {
        firstTests = new long[rowCount];
        firstChanges = new long[rowCount];
        termStarts = new int[rowCount + 1];
        counterStarts = new int[rowCount + 1];
    }

    /** Adds masks to the row under way. */
    void add(int word, long test, long change) {
        if (word == 0) {
            firstTests[row] |= test;
            firstChanges[row] |= change;
            return;
        }
        if (termCount == termStarts[row] || words[termCount - 1] != word) {
            if (termCount == words.length) {
                words = Arrays.copyOf(words, 2 * termCount + 16);
                tests = Arrays.copyOf(tests, words.length);
                changes = Arrays.copyOf(changes, words.length);
            }
            words[termCount++] = word;
        }
        tests[termCount - 1] |= test;
        changes[termCount - 1] |= change;
    }

    /** Adds a counter to the row under way. */
    void add(Counter counter) {
        if (counterCount == counters.length) {
            counters = Arrays.copyOf(counters, 2 * counterCount + 16);
        }
        counters[counterCount++] = counter;
    }

    void endRow() {
        row++;
        termStarts[row] = termCount;
        counterStarts[row] = counterCount;
    }
}
