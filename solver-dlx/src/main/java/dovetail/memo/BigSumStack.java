package dovetail.memo;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * A stack of whole numbers of any size, without allocation. Each is a run of 63-bit digits, the lowest first, in one
 * array; only the top one changes, so it is free to grow.
 */
final class BigSumStack {
    /** The bits of a digit. */
    static final long DIGIT = Long.MAX_VALUE;

    private static final int DIGIT_BITS = 63;

    private long[] digits = new long[64];
    private int[] starts = new int[64];
    private int count;
    private int end;

    /** Pushes a number of one digit. */
    void push(long digit) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
        }
        starts[count++] = end;
        extend(digit);
    }

    /** Gives the top number a new highest digit. */
    void extend(long digit) {
        if (end == digits.length) {
            digits = Arrays.copyOf(digits, 2 * end);
        }
        digits[end++] = digit;
    }

    /** Replaces the top two numbers by their sum. */
    void add() {
        int upper = starts[--count];
        int lower = starts[count - 1];
        int upperLength = end - upper;
        int lowerLength = upper - lower;
        int length = Math.max(upperLength, lowerLength);
        long carry = 0;
        // The sum may run into the upper number, but only over digits that have been read.
        for (int i = 0; i < length; i++) {
            long sum = carry + (i < lowerLength ? digits[lower + i] : 0) + (i < upperLength ? digits[upper + i] : 0);
            digits[lower + i] = sum & DIGIT;
            carry = sum >>> DIGIT_BITS;
        }
        end = lower + length;
        if (carry != 0) {
            digits[end++] = carry;
        }
    }

    /** Returns the number of digits of the top number. */
    int length() {
        return end - starts[count - 1];
    }

    /** Returns a digit of the top number. */
    long digit(int index) {
        return digits[starts[count - 1] + index];
    }

    /** Returns the top number, or {@code Long.MAX_VALUE} if it is more. */
    long clamped() {
        return length() == 1 ? digits[end - 1] : Long.MAX_VALUE;
    }

    /** Empties the stack, and returns the sum of all that it held. */
    BigInteger drain() {
        while (count > 1) {
            add();
        }
        BigInteger total = value(0, end);
        count = 0;
        end = 0;
        return total;
    }

    /** Returns the sum of all the numbers, and leaves them as they are. */
    BigInteger total() {
        BigSumStack copy = new BigSumStack();
        copy.digits = Arrays.copyOf(digits, end + 1);
        copy.starts = Arrays.copyOf(starts, count);
        copy.count = count;
        copy.end = end;
        return copy.drain();
    }

    private BigInteger value(int from, int to) {
        if (to - from == 1) {
            return BigInteger.valueOf(digits[from]);
        }
        int half = (to - from) / 2;
        return value(from + half, to).shiftLeft(DIGIT_BITS * half).or(value(from, from + half));
    }
}
