package dovetail.memo;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import java.util.HashMap;
import java.util.Map;

/**
 * An exact cover problem in which an option may cover an item several times over, as an orbit of options does.
 *
 * <p>An item is of one of three sorts. It is <em>coloured</em> if some option gives it a colour, <em>exclusive</em> if
 * at most one of its options can be chosen, and otherwise a <em>counter</em>.
 */
final class MultisetCover {
    /** The upper bound of a counter that has none. */
    static final int UNBOUNDED = Integer.MAX_VALUE;

    final int[] least;
    final int[] most;

    /** How many colours each item is given. */
    final int[] colours;

    /** Option o owns the entries from {@code starts[o]} up to {@code starts[o + 1]}. */
    final int[] starts;

    final int[] items;

    /** On a coloured item, the entry's colour, from 1, or 0 for none. On others, how often it covers the item. */
    final int[] values;

    /** The options that hold each item. */
    final int[][] holders;

    MultisetCover(int[] least, int[] most, int[] colours, int[] starts, int[] items, int[] values) {
        this.least = least;
        this.most = most;
        this.colours = colours;
        this.starts = starts;
        this.items = items;
        this.values = values;
        int[] degrees = new int[least.length];
        for (int entry = 0; entry < entryCount(); entry++) {
            degrees[items[entry]]++;
        }
        holders = new int[least.length][];
        for (int item = 0; item < least.length; item++) {
            holders[item] = new int[degrees[item]];
        }
        for (int option = 0; option < optionCount(); option++) {
            for (int entry = starts[option]; entry < starts[option + 1]; entry++) {
                int[] options = holders[items[entry]];
                options[options.length - degrees[items[entry]]--] = option;
            }
        }
    }

    /** Returns the cover of what is left of a problem, with the same numbers for items and options. */
    static MultisetCover of(Residual residual) {
        ExactCover cover = residual.cover();
        int[] least = new int[cover.itemCount()];
        int[] most = new int[least.length];
        for (int item = 0; item < least.length; item++) {
            least[item] = cover.least(item);
            most[item] = cover.most(item);
        }
        int[] starts = new int[cover.optionCount() + 1];
        for (int option = 0; option < cover.optionCount(); option++) {
            starts[option + 1] = cover.end(option);
        }
        int[] colours = new int[least.length];
        int[] items = new int[cover.entryCount()];
        int[] values = new int[items.length];
        Map<Long, Integer> colourNumbers = new HashMap<>();
        for (int entry = 0; entry < items.length; entry++) {
            int item = cover.item(entry);
            items[entry] = item;
            if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                long pair = (long) cover.colour(entry) * least.length + item;
                Integer known = colourNumbers.putIfAbsent(pair, colours[item] + 1);
                values[entry] = known == null ? ++colours[item] : known;
            }
        }
        for (int entry = 0; entry < items.length; entry++) {
            if (colours[items[entry]] == 0) {
                values[entry] = 1;
            }
        }
        return new MultisetCover(least, most, colours, starts, items, values);
    }

    int itemCount() {
        return least.length;
    }

    int optionCount() {
        return starts.length - 1;
    }

    int entryCount() {
        return starts[starts.length - 1];
    }

    /** Returns the number of options that hold the item. */
    int degree(int item) {
        return holders[item].length;
    }

    boolean isExclusive(int item) {
        return most[item] == 1 && colours[item] == 0;
    }

    boolean isCounter(int item) {
        return most[item] > 1;
    }

    /** Returns the highest count worth telling apart: without an upper bound, all from the lower bound on are alike. */
    int cap(int item) {
        return most[item] == UNBOUNDED ? least[item] : most[item];
    }

    /** Returns in how many conditions the chosen options can leave the item. */
    long conditions(int item) {
        return colours[item] > 0 ? colours[item] + 2L : cap(item) + 1L;
    }
}
