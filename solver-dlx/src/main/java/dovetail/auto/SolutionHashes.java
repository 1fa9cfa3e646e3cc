package dovetail.auto;

import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Selection;
import dovetail.model.Solution;
import java.util.Arrays;

/** A set of 64-bit hashes of solutions. Adding one only appends it to a list, which {@link #index} makes searchable. */
final class SolutionHashes {
    /** What one hash takes at most, in the list and in the table, while they grow. */
    static final int BYTES_EACH = 64;

    private static final long EMPTY = 0;

    private long[] added = new long[16];
    private int addedCount;

    /** An open-addressed table, at most half full. */
    private long[] table = new long[1];

    private int indexedCount;

    /** Returns the hash of a selection or a layout. */
    static long of(Solution solution) {
        long hash = 0;
        if (solution instanceof Selection selection) {
            for (int i = 0; i < selection.size(); i++) {
                hash = mix(hash, selection.option(i));
            }
        } else {
            for (Placement placement : ((Layout) solution).placements()) {
                hash = mix(mix(hash, placement.piece()), placement.colours());
                for (Cell cell : placement.cells()) {
                    hash = mix(hash, ((long) cell.layer() << 42) + ((long) cell.row() << 21) + cell.column());
                }
            }
        }
        return hash == EMPTY ? 1 : hash;
    }

    int size() {
        return indexedCount + addedCount;
    }

    void add(long hash) {
        if (addedCount == added.length) {
            added = Arrays.copyOf(added, 2 * addedCount);
        }
        added[addedCount++] = hash;
    }

    /** Moves the hashes that have been added to the table. */
    void index() {
        indexedCount += addedCount;
        if (2 * indexedCount > table.length) {
            long[] old = table;
            table = new long[4 * Integer.highestOneBit(indexedCount)];
            insert(old, old.length);
        }
        insert(added, addedCount);
        addedCount = 0;
    }

    boolean hasIndexed() {
        return indexedCount > 0;
    }

    boolean isIndexed(long hash) {
        return table[place(hash)] == hash;
    }

    private void insert(long[] hashes, int count) {
        for (int i = 0; i < count; i++) {
            table[place(hashes[i])] = hashes[i];
        }
    }

    /** Returns the place that has the hash, or else the empty one where it belongs. */
    private int place(long hash) {
        int place = (int) hash & (table.length - 1);
        while (table[place] != EMPTY && table[place] != hash) {
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }

    private static long mix(long hash, String text) {
        long mixed = mix(hash, -1L - text.length());
        for (int i = 0; i < text.length(); i++) {
            mixed = mix(mixed, text.charAt(i));
        }
        return mixed;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash + value + 0x9E3779B97F4A7C15L) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 32)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 29);
    }
}
