package dovetail.memo;

import java.util.Arrays;

/**
 * Where each item's condition lies in the words of a state. An item has its field from its first step to its last, and
 * hands it on all zero, so a state is only as long as the frontier is wide.
 *
 * <p>An exclusive item has one bit, and a counter its count. A coloured item has its colour's number beside that
 * number's complement, or all ones if it is covered without a colour: then any two that differ have a bit to clash on.
 */
final class StateFields {
    private final MultisetCover cover;

    /** The lowest bit of each item's field, counted through all the words. */
    private final int[] offsets;

    /** Step s is the last for the items from {@code leaving[leavingStarts[s]]} up to the next step's. */
    final int[] leaving;

    final int[] leavingStarts;

    /** For each width, the stack of items whose fields are free, linked through {@code nextFree}; -1 ends it. */
    private final int[] firstFree = new int[Long.SIZE + 1];

    private final int[] nextFree;
    private int bitsUsed;

    StateFields(Sweep sweep) {
        cover = sweep.cover;
        offsets = new int[cover.itemCount()];
        leaving = new int[offsets.length];
        leavingStarts = new int[sweep.stepCount() + 1];
        nextFree = new int[offsets.length];
        Arrays.fill(firstFree, -1);
        int[] decided = new int[offsets.length];
        int left = 0;
        for (int step = 0; step < sweep.stepCount(); step++) {
            for (int i = sweep.stepStarts[step]; i < sweep.stepStarts[step + 1]; i++) {
                int option = sweep.options[i];
                for (int entry = cover.starts[option]; entry < cover.starts[option + 1]; entry++) {
                    int item = cover.items[entry];
                    if (decided[item]++ == 0) {
                        offsets[item] = allocate(width(item));
                    }
                    if (decided[item] == cover.degree(item)) {
                        leaving[left++] = item;
                    }
                }
            }
            leavingStarts[step + 1] = left;
            for (int i = leavingStarts[step]; i < left; i++) {
                nextFree[leaving[i]] = firstFree[width(leaving[i])];
                firstFree[width(leaving[i])] = leaving[i];
            }
        }
    }

    /** Returns the length of a state. */
    int wordCount() {
        return Math.max(1, (bitsUsed + Long.SIZE - 1) / Long.SIZE);
    }

    int word(int item) {
        return offsets[item] / Long.SIZE;
    }

    int shift(int item) {
        return offsets[item] % Long.SIZE;
    }

    /** Returns the item's field within its word. */
    long mask(int item) {
        return ((1L << width(item)) - 1) << shift(item);
    }

    /** Returns the bits that an entry sets in the field of an item that is not a counter. */
    long marks(int entry) {
        int item = cover.items[entry];
        if (!hasColour(entry)) {
            return mask(item);
        }
        long number = cover.values[entry] - 1L;
        return (number | ~number << (width(item) / 2)) << shift(item) & mask(item);
    }

    /** Returns the bits that rule out an entry whose item is not a counter. */
    long clashes(int entry) {
        return mask(cover.items[entry]) & (hasColour(entry) ? ~marks(entry) : -1);
    }

    private boolean hasColour(int entry) {
        return cover.colours[cover.items[entry]] > 0 && cover.values[entry] > 0;
    }

    private int width(int item) {
        return cover.colours[item] > 0 ? 2 * bitsFor(cover.colours[item] - 1) : bitsFor(cover.cap(item));
    }

    private static int bitsFor(int highest) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(highest | 1);
    }

    private int allocate(int width) {
        int free = firstFree[width];
        if (free >= 0) {
            firstFree[width] = nextFree[free];
            return offsets[free];
        }
        int room = Long.SIZE - bitsUsed % Long.SIZE;
        bitsUsed += width > room ? room + width : width;
        return bitsUsed - width;
    }
}
