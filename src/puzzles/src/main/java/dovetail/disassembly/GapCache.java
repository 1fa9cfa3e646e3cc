package dovetail.disassembly;

import java.util.Arrays;

/**
 * The gaps between two shapes at a given offset. The same pairs recur from state to state and from assembly to assembly,
 * so each is kept until another takes its slot.
 */
final class GapCache {
    private static final int SLOT_BITS = 15;

    /** Two shapes, and their offset along each axis. */
    private static final int KEY_LENGTH = 5;

    /** A key, and then two gaps for each axis. */
    private static final int SLOT_LENGTH = KEY_LENGTH + 6;

    private final int[] slots = new int[SLOT_LENGTH << SLOT_BITS];
    private final int[] offset = new int[3];

    /** Returns the entry of two pieces of a state, good until the next call. Shapes are numbered from 1. */
    int find(ShapeRuns[] shapes, int[] state, int first, int second) {
        int a = shapes[first].id;
        int b = shapes[second].id;
        int layers = state[3 * second] - state[3 * first];
        int rows = state[3 * second + 1] - state[3 * first + 1];
        int columns = state[3 * second + 2] - state[3 * first + 2];
        int hash = (((a * 8191 + b) * 131 + layers) * 137 + rows) * 139 + columns;
        int slot = ((hash * 0x9e3779b9) >>> (Integer.SIZE - SLOT_BITS)) * SLOT_LENGTH;
        if (slots[slot] != a
                || slots[slot + 1] != b
                || slots[slot + 2] != layers
                || slots[slot + 3] != rows
                || slots[slot + 4] != columns) {
            slots[slot] = a;
            slots[slot + 1] = b;
            offset[0] = layers;
            offset[1] = rows;
            offset[2] = columns;
            System.arraycopy(offset, 0, slots, slot + 2, 3);
            for (int axis = 0; axis < 3; axis++) {
                shapes[first].gaps(shapes[second], offset, axis, slots, slot + KEY_LENGTH + 2 * axis);
            }
        }
        return slot + KEY_LENGTH;
    }

    /** Returns how far the entry's first piece can go along the axis. The second can go as far the other way. */
    int gap(int entry, int axis, boolean rising) {
        return slots[entry + 2 * axis + (rising ? 0 : 1)];
    }

    /** Forgets everything, so that shapes can be numbered anew. */
    void clear() {
        Arrays.fill(slots, 0);
    }
}
