package dovetail.split;

import dovetail.model.ExactCover;
import java.util.Arrays;

/**
 * Each item's options as a set of bits, for work on a set of live options a word at a time. Only the words that are not
 * zero are stored, so a sparse problem takes no more room than its entries.
 */
final class OptionMasks {
    private final ExactCover cover;
    private final long[] usable;

    /** An item's words lie from {@code starts[item]} to {@code ends[item]} in the next two arrays. */
    private final int[] starts;

    private final int[] ends;
    private final int[] places;
    private final long[] bits;
    private final long work;

    OptionMasks(ExactCover cover) {
        this.cover = cover;
        usable = new long[(cover.optionCount() + 63) >>> 6];
        starts = new int[cover.itemCount() + 1];
        for (int entry = 0; entry < cover.entryCount(); entry++) {
            starts[cover.item(entry) + 1]++;
        }
        for (int item = 0; item < cover.itemCount(); item++) {
            starts[item + 1] = starts[item] + Math.min(starts[item + 1], usable.length);
        }
        ends = Arrays.copyOf(starts, cover.itemCount());
        places = new int[starts[cover.itemCount()]];
        bits = new long[places.length];
        for (int option = 0; option < cover.optionCount(); option++) {
            if (cover.isUsable(option)) {
                add(option);
            }
        }
        work = 1L + places.length + usable.length + cover.itemCount();
    }

    ExactCover cover() {
        return cover;
    }

    /** Returns a new set of all the options that have a primary item. */
    long[] usable() {
        return usable.clone();
    }

    /** Returns a bound on the steps that it takes to count every item's options. */
    long work() {
        return work;
    }

    int count(int item, long[] live) {
        int count = 0;
        for (int i = starts[item], end = ends[item]; i < end; i++) {
            count += Long.bitCount(bits[i] & live[places[i]]);
        }
        return count;
    }

    /** Returns the item's live options in rising order. */
    int[] options(int item, long[] live) {
        int[] options = new int[count(item, live)];
        int size = 0;
        for (int i = starts[item]; i < ends[item]; i++) {
            for (long rest = bits[i] & live[places[i]]; rest != 0; rest &= rest - 1) {
                options[size++] = 64 * places[i] + Long.numberOfTrailingZeros(rest);
            }
        }
        return options;
    }

    void removeAll(int item, long[] live) {
        for (int i = starts[item], end = ends[item]; i < end; i++) {
            live[places[i]] &= ~bits[i];
        }
    }

    private void add(int option) {
        int place = option >>> 6;
        usable[place] |= 1L << option;
        for (int entry = cover.start(option), end = cover.end(option); entry < end; entry++) {
            int item = cover.item(entry);
            if (ends[item] == starts[item] || places[ends[item] - 1] != place) {
                places[ends[item]++] = place;
            }
            bits[ends[item] - 1] |= 1L << option;
        }
    }
}
