package dovetail.learn;

import java.util.Arrays;

/** A list of ints that grows as needed. Its fields are open because interpreted code pays for every call. */
final class IntVector {
    int[] values = new int[16];
    int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
