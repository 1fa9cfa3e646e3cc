package dovetail.bitset.matrix;

import dovetail.model.ExactCover;
import java.util.Arrays;

/**
 * Of the items with equally few options, the search takes the first. This puts first those whose options are longest on
 * average, since each of their branches constrains the most, as Brélaz breaks ties by degree. The means are rounded, so
 * that items which hardly differ keep the problem's own order, which is often well chosen.
 */
final class TieBreaking {
    private TieBreaking() {}

    /** Returns the problem with its primary items in that order. Options keep their numbers. */
    static ExactCover reorder(ExactCover cover) {
        long[] entries = new long[cover.itemCount()];
        int[] options = new int[cover.itemCount()];
        for (int option = 0; option < cover.optionCount(); option++) {
            for (int entry = cover.start(option), end = cover.end(option), length = end - entry; entry < end; entry++) {
                entries[cover.item(entry)] += length;
                options[cover.item(entry)]++;
            }
        }
        long[] keys = new long[cover.primaryCount()];
        for (int item = 0; item < keys.length; item++) {
            long meanLength = Math.round((double) entries[item] / Math.max(1, options[item]));
            keys[item] = -meanLength << 32 | item;
        }
        Arrays.sort(keys);
        int[] order = new int[keys.length];
        boolean moved = false;
        for (int place = 0; place < order.length; place++) {
            order[place] = (int) keys[place];
            moved |= order[place] != place;
        }
        return moved ? cover.withPrimaryOrder(order) : cover;
    }
}
