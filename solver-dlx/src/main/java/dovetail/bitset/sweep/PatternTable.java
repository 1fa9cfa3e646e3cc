package dovetail.bitset.sweep;

import java.util.Arrays;

/**
 * Up to 64 patterns, and the lookup tables that say which of them fit a state.
 *
 * <p>There is a lookup table for each chunk of the state, whose entry is the set of patterns that the chunk's bits allow. The
 * patterns that fit are the intersection, with none to try in vain. On a regular board all positions share one instance,
 * which then stays in the fastest cache.
 */
final class PatternTable {
    static final int TABLE = 1 << StateLayout.CHUNK;

    final long[] patterns = new long[64];
    private int size;

    /**
     * Gives each of the wanted patterns a bit of its own, adding those that are new, and returns whether there was room.
     * Equal options have equal patterns, and still need a bit each.
     */
    boolean assign(long[] wanted, int count, int[] bits) {
        int grown = size;
        long taken = 0;
        int bit = -1;
        for (int i = 0; i < count; i++) {
            bit = find(wanted[i], taken, bit + 1);
            if (bit < 0) {
                if (grown == 64) {
                    return false;
                }
                bit = grown++;
                patterns[bit] = wanted[i];
            }
            taken |= 1L << bit;
            bits[i] = bit;
        }
        size = grown;
        return true;
    }

    /** Returns, for each bit of a state, the set of the patterns that have it. */
    long[] users() {
        long[] users = new long[64];
        for (int bit = 0; bit < size; bit++) {
            for (long rest = patterns[bit]; rest != 0; rest &= rest - 1) {
                users[Long.numberOfTrailingZeros(rest)] |= 1L << bit;
            }
        }
        return users;
    }

    /** Writes the tables for patterns with these {@link #users}, one after another from {@code at}. */
    static void tabulate(StateLayout layout, long[] users, long[] tables, int at, int chunks) {
        int[] widths = new int[64];
        int[] limits = new int[64];
        Arrays.fill(widths, 1);
        Arrays.fill(limits, 1);
        for (int hub = 0; hub < layout.shifts.length; hub++) {
            if (layout.shifts[hub] >= 0) {
                widths[layout.shifts[hub]] = layout.counterBits(hub);
                limits[layout.shifts[hub]] = layout.cover.most(hub);
            }
        }
        for (int low = 1; low < chunks * StateLayout.CHUNK; low += StateLayout.CHUNK, at += TABLE) {
            tables[at] = -1L;
            for (int bit = low; bit < Math.min(layout.bits, low + StateLayout.CHUNK); bit += widths[bit]) {
                extend(tables, at, 1 << (bit - low), 1 << widths[bit], limits[bit], users[bit]);
            }
        }
    }

    /** Extends a table of {@code filled} entries by a field whose users do not fit once it has reached its limit. */
    private static void extend(long[] tables, int at, int filled, int values, int limit, long users) {
        for (int value = 1; value < values; value++) {
            long allowed = value < limit ? -1L : ~users;
            for (int i = 0; i < filled; i++) {
                tables[at + value * filled + i] = tables[at + i] & allowed;
            }
        }
    }

    /** Looks from {@code hint} round to it again, since neighbouring positions list their patterns in like order. */
    private int find(long pattern, long taken, int hint) {
        for (int i = 0; i < size; i++) {
            int bit = (hint + i) % size;
            if (patterns[bit] == pattern && (taken >>> bit & 1) == 0) {
                return bit;
            }
        }
        return -1;
    }
}
