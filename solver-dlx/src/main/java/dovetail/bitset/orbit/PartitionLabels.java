package dovetail.bitset.orbit;

import java.util.Arrays;

/** Partitions that are written as a well-mixed 64-bit label for each member. A <em>cell</em> is the members of one label. */
final class PartitionLabels {
    private PartitionLabels() {}

    /** The finalizer of SplitMix64, after which sums of labels can stand for multisets. */
    static long mix(long value) {
        long mixed = value + 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return mixed ^ mixed >>> 31;
    }

    /** Returns, for each member, the first member of its cell. */
    static int[] leaders(long[] labels) {
        int[] table = table(labels.length);
        int[] leaders = new int[labels.length];
        for (int member = 0; member < labels.length; member++) {
            int slot = slot(table, labels, labels[member]);
            if (table[slot] < 0) {
                table[slot] = member;
            }
            leaders[member] = table[slot];
        }
        return leaders;
    }

    /** Returns the size of each cell at its first member, and 0 at the others. */
    static int[] cellSizes(long[] labels) {
        int[] sizes = new int[labels.length];
        for (int leader : leaders(labels)) {
            sizes[leader]++;
        }
        return sizes;
    }

    static int cellCount(long[] labels) {
        int count = 0;
        for (int size : cellSizes(labels)) {
            count += size > 0 ? 1 : 0;
        }
        return count;
    }

    /**
     * Pairs each member of {@code from} with its own member of {@code to} that has its label, or with -1. Within a
     * cell the pairing is turned by one place, so that one symmetry runs through all copies of an option.
     */
    static int[] match(long[] from, long[] to) {
        int[] table = table(to.length);
        int[] firstFree = new int[table.length];
        int[] next = new int[to.length];
        Arrays.fill(firstFree, -1);
        Arrays.fill(next, -1);
        for (int member = 0; member < to.length; member++) {
            int slot = slot(table, to, to[member]);
            if (table[slot] < 0) {
                table[slot] = member;
                firstFree[slot] = member;
            }
        }
        for (int member = to.length - 1; member >= 0; member--) {
            int slot = slot(table, to, to[member]);
            if (table[slot] != member) {
                next[member] = firstFree[slot];
                firstFree[slot] = member;
            }
        }
        int[] images = new int[from.length];
        for (int member = 0; member < from.length; member++) {
            int slot = slot(table, to, from[member]);
            images[member] = firstFree[slot];
            if (images[member] >= 0) {
                firstFree[slot] = next[images[member]];
            }
        }
        return images;
    }

    private static int[] table(int members) {
        int[] table = new int[4 * Integer.highestOneBit(members + 1)];
        Arrays.fill(table, -1);
        return table;
    }

    /** Returns the slot that holds a member with this label, or the empty one where it belongs. */
    private static int slot(int[] table, long[] labels, long label) {
        int slot = (int) label & (table.length - 1);
        while (table[slot] >= 0 && labels[table[slot]] != label) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }
}
