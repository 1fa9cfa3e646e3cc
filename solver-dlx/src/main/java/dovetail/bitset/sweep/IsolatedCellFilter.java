package dovetail.bitset.sweep;

/**
 * Removes from a table the patterns that would leave an item isolated, as a piece can isolate one cell.
 *
 * <p>An item's neighbours are the items one place and one <em>stride</em> away in the order. If every option of an item
 * holds a neighbour, the item is <em>guarded</em>: it cannot be covered once all its neighbours are. On a board the
 * stride is the width, but it is found from the options alone. The search pays nothing for this test, as it is in the
 * table of a state's first chunk; an item beyond that chunk counts as covered only if the pattern covers it.
 */
final class IsolatedCellFilter {
    /** The stride is judged from about this many options. */
    private static final int SAMPLE = 100;

    private final int windowBits;
    private final int stride;

    /** For each position, the window of the items that are optional, or have an option without a neighbour. */
    private final long[] unguarded;

    IsolatedCellFilter(StateLayout layout) {
        windowBits = layout.windowBits;
        stride = stride(layout);
        int positions = layout.order.length;
        unguarded = new long[positions + 1];
        for (int option = 0; option < layout.patterns.length; option++) {
            unguarded[layout.anchors[option]] |= isolated(layout.patterns[option] & layout.windowMask(), stride);
        }
        for (int position = 1; position < positions; position++) {
            unguarded[position] |= unguarded[position - 1] >>> 1;
        }
        for (int position = positions - 1; position >= 0; position--) {
            long optional = 1L - layout.cover.least(layout.order[position]);
            unguarded[position] = unguarded[position + 1] << 1 | (unguarded[position] & 1) | optional;
        }
    }

    long unguarded(int position) {
        return unguarded[position];
    }

    /**
     * Removes patterns from the first lookup table of a {@link PatternTable}.
     *
     * @param users for each bit of a state, the set of its patterns that have it
     * @param unguarded the window of the items that are not guarded at some position that uses it
     */
    void removeIsolating(long[] tables, int at, long[] users, long unguarded) {
        for (int item = 1; item <= StateLayout.CHUNK && item + stride < windowBits; item++) {
            if ((unguarded >>> item & 1) == 0) {
                removeIsolating(tables, at, users, item);
            }
        }
    }

    private void removeIsolating(long[] tables, int at, long[] users, int item) {
        int[] neighbours = {item - stride, item - 1, item + 1, item + stride};
        int itemBit = 1 << (item - 1);
        int neighbourBits = 0;
        for (int neighbour : neighbours) {
            neighbourBits |= isInChunk(neighbour) ? 1 << (neighbour - 1) : 0;
        }
        int otherBits = (PatternTable.TABLE - 1) & ~neighbourBits & ~itemBit;
        // Each loop runs through the subsets of some bits, from all down to none.
        for (int covered = neighbourBits; covered >= 0; covered = covered == 0 ? -1 : (covered - 1) & neighbourBits) {
            long isolating = ~users[item];
            for (int neighbour : neighbours) {
                boolean known = neighbour <= 0 || (isInChunk(neighbour) && (covered >> (neighbour - 1) & 1) == 1);
                isolating &= known ? -1L : users[neighbour];
            }
            for (int rest = otherBits; rest >= 0 && isolating != 0; rest = rest == 0 ? -1 : (rest - 1) & otherBits) {
                tables[at + (covered | rest)] &= ~isolating;
            }
        }
    }

    private static boolean isInChunk(int item) {
        return item >= 1 && item <= StateLayout.CHUNK;
    }

    /** Returns the stride that leaves the fewest items of an option without a neighbour in it. */
    private static int stride(StateLayout layout) {
        long[] patterns = layout.patterns;
        int best = 1;
        int fewest = Integer.MAX_VALUE;
        for (int stride = 1; stride < layout.windowBits && fewest > 0; stride++) {
            int isolated = 0;
            for (int option = 0; option < patterns.length; option += patterns.length / SAMPLE + 1) {
                isolated += Long.bitCount(isolated(patterns[option] & layout.windowMask(), stride));
            }
            if (isolated < fewest) {
                fewest = isolated;
                best = stride;
            }
        }
        return best;
    }

    private static long isolated(long items, int stride) {
        return items & ~(items >>> 1 | items << 1 | items >>> stride | items << stride);
    }
}
