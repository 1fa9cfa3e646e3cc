package dovetail.bitset.sweep;

import java.util.Arrays;
import java.util.List;

/**
 * Removes from a table the patterns after which some item could not be covered, as when a piece shuts in a cell or a
 * pocket that is too small for any other.
 *
 * <p>It looks only at the options, and so serves any grid and any outline. The search pays nothing for the test, as it
 * is in the table of a state's first chunk; an item beyond that chunk counts as covered only if the pattern covers it. A
 * table that several positions share goes by the options that follow any of them.
 */
final class DeadCellFilter {
    private static final int CHUNK = StateLayout.CHUNK;

    /** The states of the chunk's other items. */
    private static final int OTHERS = PatternTable.TABLE / 2;

    private final StateLayout layout;
    private final List<PatternTable> patternTables;

    /** The items of the window that are tested are those from 1 to this. */
    private final int items;

    /** For a table, a distance and a table, the patterns of the second that start so far after a position of the first. */
    private final long[] following;

    /** For each table, a bit at each place in the window where the order ends, at one of its positions. */
    private final int[] ends;

    /** For an item and a set of the chunk's other items, the patterns that leave it an option which needs only those. */
    private final long[] coverable = new long[CHUNK * OTHERS];

    DeadCellFilter(StateLayout layout, List<PatternTable> patternTables) {
        this.layout = layout;
        this.patternTables = patternTables;
        items = Math.min(CHUNK, layout.windowBits - 1);
        following = new long[patternTables.size() * CHUNK * patternTables.size()];
        ends = new int[patternTables.size()];
    }

    /** Notes what follows each slot that has options. */
    void survey(int[] tableOfSlot, long[] present, int slotsPerPosition) {
        for (int slot = 0; slot < present.length; slot++) {
            if (present[slot] != 0) {
                int position = slot / slotsPerPosition;
                int ahead = Math.min(items, layout.order.length - 1 - position);
                int table = tableOfSlot[slot];
                ends[table] |= 1 << (ahead + 1);
                int first = (position + 1) * slotsPerPosition;
                for (int later = 0; later < ahead * slotsPerPosition; later++) {
                    following[index(table, later / slotsPerPosition + 1) + tableOfSlot[first + later]] |=
                            present[first + later];
                }
            }
        }
    }

    /**
     * Removes patterns from the first lookup table of a {@link PatternTable}, which starts at {@code at}.
     *
     * @param users for each bit of a state, the set of the table's patterns that have it
     */
    void removeDeadly(int table, long[] users, long[] tables, int at) {
        Arrays.fill(coverable, 0);
        for (int distance = 1; distance <= items; distance++) {
            // What lies beyond the end needs no cover. It is all free, so an option that takes all of it says that.
            if ((ends[table] >> distance & 1) != 0) {
                addOption(-1L << distance & layout.windowMask(), users);
            }
            for (int other = 0; other < patternTables.size(); other++) {
                for (long rest = following[index(table, distance) + other]; rest != 0; rest &= rest - 1) {
                    long pattern = patternTables.get(other).patterns[Long.numberOfTrailingZeros(rest)];
                    addOption((pattern & layout.windowMask()) << distance & layout.windowMask(), users);
                }
            }
        }
        for (int item = 1; item <= items; item++) {
            int from = (item - 1) * OTHERS;
            if ((coverable[from] | users[item]) != -1L) {
                addToSupersets(from);
                restrict(item, users[item], tables, at);
            }
        }
    }

    private int index(int table, int distance) {
        return (table * CHUNK + distance - 1) * patternTables.size();
    }

    private void addOption(long window, long[] users) {
        long clashing = 0;
        for (long rest = window; rest != 0; rest &= rest - 1) {
            clashing |= users[Long.numberOfTrailingZeros(rest)];
        }
        int chunk = (int) (window >>> 1) & (PatternTable.TABLE - 1);
        for (int rest = chunk; rest != 0; rest &= rest - 1) {
            int bit = Integer.numberOfTrailingZeros(rest);
            int below = chunk & ((1 << bit) - 1);
            coverable[bit * OTHERS + (chunk >> (bit + 1) << bit | below)] |= ~clashing;
        }
    }

    /** An option that fits some free items also fits any more. */
    private void addToSupersets(int from) {
        for (int half = 1; half < OTHERS; half *= 2) {
            for (int block = from; block < from + OTHERS; block += 2 * half) {
                for (int set = block; set < block + half; set++) {
                    coverable[set + half] |= coverable[set];
                }
            }
        }
    }

    /** Goes through the states in which the item is not covered. */
    private void restrict(int item, long covering, long[] tables, int at) {
        int low = (1 << (item - 1)) - 1;
        int allFree = item * OTHERS - 1;
        for (int covered = 0; covered < OTHERS; covered++) {
            tables[at + ((covered & ~low) << 1 | (covered & low))] &= covering | coverable[allFree - covered];
        }
    }
}
