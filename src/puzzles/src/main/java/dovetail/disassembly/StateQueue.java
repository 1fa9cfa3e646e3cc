package dovetail.disassembly;

import java.util.Arrays;

/** The states that a breadth-first search has met, numbered in that order, each with the one that it came from. */
final class StateQueue {
    private static final int LONGEST_ARRAY = 1 << 30;

    private final int width;
    private int[] states;
    private int[] parents = new int[16];

    /** A hash table of the states' numbers plus one, at most half full. */
    private int[] table = new int[32];

    private int size;

    /** Creates an empty queue of states that have {@code width} numbers each. */
    StateQueue(int width) {
        this.width = width;
        states = new int[parents.length * width];
    }

    int size() {
        return size;
    }

    /** Returns whether one more state is sure to fit in so many bytes. */
    boolean hasRoom(long bytes) {
        long grown = 2L * states.length + 2L * parents.length + 2L * table.length;
        return size < parents.length || (grown <= LONGEST_ARRAY && grown * Integer.BYTES * 3 / 2 <= bytes);
    }

    int parent(int number) {
        return parents[number];
    }

    void copy(int number, int[] state) {
        System.arraycopy(states, number * width, state, 0, width);
    }

    /** Adds the state, unless it has been met. */
    void add(int[] state, int parent) {
        if (size == parents.length) {
            grow();
        }
        int slot = slotOf(state, 0);
        if (table[slot] == 0) {
            System.arraycopy(state, 0, states, size * width, width);
            parents[size++] = parent;
            table[slot] = size;
        }
    }

    /** Returns the slot that holds the state at {@code from} in the array, or the free slot where it belongs. */
    private int slotOf(int[] array, int from) {
        int hash = 0;
        for (int i = 0; i < width; i++) {
            hash = (hash + array[from + i]) * 0x9e3779b9;
        }
        int slot = (hash ^ (hash >>> 15)) & (table.length - 1);
        while (table[slot] != 0
                && !Arrays.equals(states, (table[slot] - 1) * width, table[slot] * width, array, from, from + width)) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private void grow() {
        states = Arrays.copyOf(states, 2 * states.length);
        parents = Arrays.copyOf(parents, 2 * parents.length);
        table = new int[2 * table.length];
        for (int number = 0; number < size; number++) {
            table[slotOf(states, number * width)] = number + 1;
        }
    }
}
