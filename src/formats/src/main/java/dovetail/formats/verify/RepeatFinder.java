package dovetail.formats.verify;

import dovetail.formats.solution.SolutionDigest;
import java.util.HashMap;
import java.util.Map;

/** Finds repeats among millions of solutions, by keeping each one's 128-bit hash in an open-addressed table. */
final class RepeatFinder {
    /** A slot holds the two halves of the hash, and the number of the solution that had it first, or 0. */
    private static final int SLOT = 3;

    /** How often the solution with a number has come again without being a repeat. */
    private final Map<Long, Long> recurrences = new HashMap<>();

    private long[] table = new long[SLOT * 64];
    private int size;

    /** Notes a solution, and returns the number of its first occurrence if it has now come more than {@code allowed}. */
    long repeatOf(int dataset, SolutionDigest hash, long ownNumber, long allowed) {
        long high = hash.high();
        // Many Curling boards have the same route, so the dataset must move the slot too.
        long low = hash.low() + dataset * 0x9e3779b97f4a7c15L;
        long first = table[slot(high, low) + 2];
        if (first != 0) {
            return allowed > 1 && recurrences.merge(first, 1L, Long::sum) < allowed ? 0 : first;
        }
        put(high, low, ownNumber);
        if (++size > table.length / SLOT / 4 * 3) {
            grow();
        }
        return 0;
    }

    private int slot(long high, long low) {
        int at = SLOT * ((int) low & (table.length / SLOT - 1));
        while (table[at + 2] != 0 && (table[at] != high || table[at + 1] != low)) {
            at = (at + SLOT) % table.length;
        }
        return at;
    }

    private void put(long high, long low, long first) {
        int at = slot(high, low);
        table[at] = high;
        table[at + 1] = low;
        table[at + 2] = first;
    }

    private void grow() {
        long[] old = table;
        if (old.length > Integer.MAX_VALUE / 2) {
            throw new OutOfMemoryError("too many solutions to remember");
        }
        table = new long[2 * old.length];
        for (int at = 0; at < old.length; at += SLOT) {
            if (old[at + 2] != 0) {
                put(old[at], old[at + 1], old[at + 2]);
            }
        }
    }
}
