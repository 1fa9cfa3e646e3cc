package dovetail.bitset.matrix;

import dovetail.model.ExactCover;
import java.util.Arrays;

/**
 * Makes a node's child, and chooses the item that the child branches on.
 *
 * <p>A node is two sets that lie side by side in {@link #sets}: the primary items that still need an option, then the
 * live options of its matrix. A choice is the number of branches in its high half and the item in its low half, so the
 * least choice is the best, and of equals the first item wins. All variants of the step choose alike; those for few
 * words keep the live set in registers.
 */
final class NodeExpander {
    /** The choice at a node where some item can no longer be satisfied. */
    static final long DEAD = 0;

    /** The choice at a node where no item needs an option: a solution. */
    static final long SOLVED = Long.MAX_VALUE;

    /** With more items than this, a scan is too long to finish for the chance of a dead end behind a forced move. */
    private static final int LONG_SCAN = 256;

    private final Incidence incidence;
    private final int itemWords;
    private final int goodEnough;
    final CoverCounts counts;
    long[] sets = new long[1024];

    NodeExpander(Incidence incidence) {
        this.incidence = incidence;
        itemWords = incidence.itemWords;
        goodEnough = incidence.cover.primaryCount() > LONG_SCAN ? 1 : 0;
        counts = new CoverCounts(incidence.cover);
    }

    static int branches(long choice) {
        return (int) (choice >>> 32);
    }

    static int item(long choice) {
        return (int) choice;
    }

    /** Makes room for a node of this matrix at {@code at}. */
    void reserve(BitMatrix matrix, int at) {
        if (at + itemWords + matrix.words > sets.length) {
            sets = Arrays.copyOf(sets, 2 * (at + itemWords + matrix.words));
        }
    }

    /** Writes the root at 0, and returns its choice. */
    long root(BitMatrix whole) {
        ExactCover cover = incidence.cover;
        reserve(whole, 0);
        Arrays.fill(sets, 0, itemWords, 0);
        for (int item = 0; item < cover.primaryCount(); item++) {
            sets[item >> 6] |= cover.least(item) > 0 ? 1L << item : 0;
        }
        whole.firstOptions(cover.optionCount(), sets, itemWords);
        return choose(whole, 0);
    }

    /**
     * Takes the next branch of the node at {@code node} out of its live set, so that no later branch finds the same
     * solutions again, and returns the option. The item is negative at a solution, which any live option extends.
     */
    int nextOption(BitMatrix matrix, int node, int item) {
        int live = node + itemWords;
        for (int word = 0; ; word++) {
            long bits = sets[live + word] & (item < 0 ? -1L : matrix.columns[item * matrix.words + word]);
            if (bits != 0) {
                sets[live + word] ^= bits & -bits;
                return matrix.options[(word << 6) + Long.numberOfTrailingZeros(bits)];
            }
        }
    }

    /** Has the effect of so many calls of {@link #nextOption}, in one pass over the words. */
    void skipOptions(BitMatrix matrix, int node, int item, int count) {
        int live = node + itemWords;
        int left = count;
        for (int word = 0; left > 0; word++) {
            long bits = sets[live + word] & (item < 0 ? -1L : matrix.columns[item * matrix.words + word]);
            for (; bits != 0 && left > 0; bits &= bits - 1, left--) {
                sets[live + word] ^= bits & -bits;
            }
        }
    }

    int liveCount(BitMatrix matrix, int node) {
        int count = 0;
        for (int word = 0; word < matrix.words; word++) {
            count += Long.bitCount(sets[node + itemWords + word]);
        }
        return count;
    }

    int neededCount(int node) {
        int count = 0;
        for (int word = 0; word < itemWords; word++) {
            count += Long.bitCount(sets[node + word]);
        }
        return count;
    }

    /** Writes the node that the option leads to at {@code child}, and returns its choice. */
    long step(BitMatrix matrix, int node, int option, int child) {
        if (incidence.counted || goodEnough > 0) {
            return stepWide(matrix, node, option, child);
        }
        return switch (matrix.words) {
            case 1 -> step1(matrix.columns, node, option, child);
            case 2 -> step2(matrix.columns, node, option, child);
            case 4 -> step4(matrix.columns, node, option, child);
            default -> stepWide(matrix, node, option, child);
        };
    }

    private long step1(long[] columns, int node, int option, int child) {
        long[] sets = this.sets;
        long live = sets[node + itemWords];
        for (int conflict = incidence.conflictStart[option], end = incidence.conflictStart[option + 1];
                conflict < end;
                conflict++) {
            live &= ~columns[incidence.conflicts[conflict]];
        }
        long best = SOLVED;
        for (int word = 0; word < itemWords; word++) {
            for (long needed = stillNeeded(node, option, child, word); needed != 0; needed &= needed - 1) {
                int item = (word << 6) + Long.numberOfTrailingZeros(needed);
                int count = Long.bitCount(live & columns[item]);
                if (count == 0) {
                    return DEAD;
                }
                best = least(best, (long) count << 32 | item);
            }
        }
        sets[child + itemWords] = live;
        return best;
    }

    private long step2(long[] columns, int node, int option, int child) {
        long[] sets = this.sets;
        long live0 = sets[node + itemWords];
        long live1 = sets[node + itemWords + 1];
        for (int conflict = incidence.conflictStart[option], end = incidence.conflictStart[option + 1];
                conflict < end;
                conflict++) {
            int at = 2 * incidence.conflicts[conflict];
            live0 &= ~columns[at];
            live1 &= ~columns[at + 1];
        }
        long best = SOLVED;
        for (int word = 0; word < itemWords; word++) {
            for (long needed = stillNeeded(node, option, child, word); needed != 0; needed &= needed - 1) {
                int item = (word << 6) + Long.numberOfTrailingZeros(needed);
                int count = Long.bitCount(live0 & columns[2 * item]) + Long.bitCount(live1 & columns[2 * item + 1]);
                if (count == 0) {
                    return DEAD;
                }
                best = least(best, (long) count << 32 | item);
            }
        }
        sets[child + itemWords] = live0;
        sets[child + itemWords + 1] = live1;
        return best;
    }

    private long step4(long[] columns, int node, int option, int child) {
        long[] sets = this.sets;
        long live0 = sets[node + itemWords];
        long live1 = sets[node + itemWords + 1];
        long live2 = sets[node + itemWords + 2];
        long live3 = sets[node + itemWords + 3];
        for (int conflict = incidence.conflictStart[option], end = incidence.conflictStart[option + 1];
                conflict < end;
                conflict++) {
            int at = 4 * incidence.conflicts[conflict];
            live0 &= ~columns[at];
            live1 &= ~columns[at + 1];
            live2 &= ~columns[at + 2];
            live3 &= ~columns[at + 3];
        }
        long best = SOLVED;
        for (int word = 0; word < itemWords; word++) {
            for (long needed = stillNeeded(node, option, child, word); needed != 0; needed &= needed - 1) {
                int item = (word << 6) + Long.numberOfTrailingZeros(needed);
                int at = 4 * item;
                int count = Long.bitCount(live0 & columns[at])
                        + Long.bitCount(live1 & columns[at + 1])
                        + Long.bitCount(live2 & columns[at + 2])
                        + Long.bitCount(live3 & columns[at + 3]);
                if (count == 0) {
                    return DEAD;
                }
                best = least(best, (long) count << 32 | item);
            }
        }
        sets[child + itemWords] = live0;
        sets[child + itemWords + 1] = live1;
        sets[child + itemWords + 2] = live2;
        sets[child + itemWords + 3] = live3;
        return best;
    }

    private long stepWide(BitMatrix matrix, int node, int option, int child) {
        long[] sets = this.sets;
        long[] columns = matrix.columns;
        int words = matrix.words;
        int live = child + itemWords;
        System.arraycopy(sets, node + itemWords, sets, live, words);
        for (int conflict = incidence.conflictStart[option], end = incidence.conflictStart[option + 1];
                conflict < end;
                conflict++) {
            int at = incidence.conflicts[conflict] * words;
            for (int word = 0; word < words; word++) {
                sets[live + word] &= ~columns[at + word];
            }
        }
        for (int word = 0; word < itemWords; word++) {
            stillNeeded(node, option, child, word);
        }
        if (incidence.counted) {
            counts.take(option, matrix, sets, live, child);
        }
        return choose(matrix, child);
    }

    private long choose(BitMatrix matrix, int node) {
        long[] sets = this.sets;
        long[] columns = matrix.columns;
        int words = matrix.words;
        int live = node + itemWords;
        long best = SOLVED;
        for (int word = 0; word < itemWords; word++) {
            for (long needed = sets[node + word]; needed != 0; needed &= needed - 1) {
                int item = (word << 6) + Long.numberOfTrailingZeros(needed);
                // An item that needs k more options cannot begin with one of its last k - 1.
                int count = incidence.counted ? 1 - counts.missing(item) : 0;
                count += common(sets, live, columns, item * words, words, branches(best) - (long) count);
                if (count <= goodEnough) {
                    return count <= 0 ? DEAD : 1L << 32 | item;
                }
                best = least(best, (long) count << 32 | item);
            }
        }
        return best;
    }

    /** Returns the size of the intersection of two sets. In a long one it may stop once it has counted enough. */
    private static int common(long[] sets, int live, long[] columns, int column, int words, long enough) {
        if (words <= 2) {
            int last = words == 2 ? Long.bitCount(sets[live + 1] & columns[column + 1]) : 0;
            return Long.bitCount(sets[live] & columns[column]) + last;
        }
        int count = commonOfFour(sets, live, columns, column);
        if (words == 4) {
            return count;
        }
        count += commonOfFour(sets, live + 4, columns, column + 4);
        if (words == 8) {
            return count;
        }
        count += commonOfFour(sets, live + 8, columns, column + 8);
        // The compiler would unroll a loop over an int, at a cost that so few turns do not repay.
        for (long at = 12; at != words && count < enough; at += 4) {
            count += commonOfFour(sets, live + (int) at, columns, column + (int) at);
        }
        return count;
    }

    private static int commonOfFour(long[] sets, int live, long[] columns, int column) {
        return Long.bitCount(sets[live + 3] & columns[column + 3])
                + Long.bitCount(sets[live + 2] & columns[column + 2])
                + Long.bitCount(sets[live + 1] & columns[column + 1])
                + Long.bitCount(sets[live] & columns[column]);
    }

    /** Writes one word of the child's needed items, and returns it. */
    private long stillNeeded(int node, int option, int child, int word) {
        long needed = sets[node + word] & ~incidence.satisfies[option * itemWords + word];
        sets[child + word] = needed;
        return needed;
    }

    /** The minimum without a branch, which the processor could not predict. */
    private static long least(long a, long b) {
        long difference = a - b;
        return b + (difference & (difference >> 63));
    }
}
