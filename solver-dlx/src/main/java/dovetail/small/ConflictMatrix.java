package dovetail.small;

import dovetail.model.ExactCover;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A cover as sets of options, each of {@link #words} words: for an item those that hold it, and for an option the others
 * that it rules out. Secondary items and colours show only in the latter. The arrays serve one cover after another.
 *
 * <p>Loops here are a few steps long, and the JIT would spend more time unrolling a counted loop than that saves. So a
 * list of items has an end mark, and sets are walked two words at a time with the test {@code !=}.
 */
final class ConflictMatrix {
    static final int END = -1;

    int words;
    long[] holders = {};
    long[] conflicts = {};

    /** The primary items of option {@code o} lie from {@code starts[o]} up to an {@link #END}. */
    int[] starts = {};

    int[] items = {};

    void load(ExactCover cover) {
        int options = cover.optionCount();
        words = 2 * (Math.max(0, options - 1) / (2 * Long.SIZE) + 1);
        holders = cleared(holders, cover.itemCount() * words);
        conflicts = cleared(conflicts, options * words);
        starts = starts.length > options ? starts : new int[options + 1];
        items = items.length >= cover.entryCount() + options ? items : new int[cover.entryCount() + options];
        for (int option = 0; option < options; option++) {
            enter(cover, option);
        }
        Map<Long, long[]> agreeing = cover.hasColours() ? byColour(cover) : Map.of();
        for (int option = 0; option < options; option++) {
            findConflicts(cover, option, agreeing);
        }
    }

    private void enter(ExactCover cover, int option) {
        int next = starts[option];
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int item = cover.item(entry);
            holders[item * words + (option >> 6)] |= 1L << option;
            if (cover.isPrimary(item)) {
                items[next++] = item;
            }
        }
        items[next] = END;
        starts[option + 1] = next + 1;
    }

    private void findConflicts(ExactCover cover, int option, Map<Long, long[]> agreeing) {
        int row = option * words;
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int column = cover.item(entry) * words;
            long[] allowed = cover.colour(entry) == ExactCover.NO_COLOUR ? null : agreeing.get(key(cover, entry));
            for (int word = 0; word != words; word += 2) {
                conflicts[row + word] |= holders[column + word] & (allowed == null ? -1 : ~allowed[word]);
                conflicts[row + word + 1] |= holders[column + word + 1] & (allowed == null ? -1 : ~allowed[word + 1]);
            }
        }
        conflicts[row + (option >> 6)] &= ~(1L << option);
    }

    /** Returns, for each item and colour, the options that give the item that colour. */
    private Map<Long, long[]> byColour(ExactCover cover) {
        Map<Long, long[]> sets = new HashMap<>();
        for (int option = 0; option < cover.optionCount(); option++) {
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                    long[] set = sets.get(key(cover, entry));
                    if (set == null) {
                        set = new long[words];
                        sets.put(key(cover, entry), set);
                    }
                    set[option >> 6] |= 1L << option;
                }
            }
        }
        return sets;
    }

    private static long key(ExactCover cover, int entry) {
        return (long) cover.colour(entry) * cover.itemCount() + cover.item(entry);
    }

    private static long[] cleared(long[] array, int length) {
        if (array.length < length) {
            return new long[length];
        }
        Arrays.fill(array, 0, length, 0);
        return array;
    }
}
