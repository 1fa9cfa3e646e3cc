package dovetail.proof;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Writes steps: each is a word on a new line, and then numbers. A failed write is an {@link UncheckedIOException}. */
public final class StepWriter {
    /** A space, a sign and 19 digits. */
    private static final int LONGEST_NUMBER = 21;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 14];
    private int used;
    private int summed;
    private int checksum;

    /** Writes to the stream, and never closes it. */
    public StepWriter(OutputStream out) {
        this.out = out;
    }

    /** Adds a number to a checksum or a fingerprint. */
    public static int hash(int hash, long number) {
        return hash * 1_000_003 + (int) number;
    }

    /** Begins a step. */
    public StepWriter step(String word) {
        put('\n');
        return text(word);
    }

    /** Adds a number to the step. */
    public StepWriter number(long number) {
        if (used + LONGEST_NUMBER > buffer.length) {
            flush();
        }
        buffer[used++] = ' ';
        if (number < 0) {
            buffer[used++] = '-';
        }
        int first = used;
        for (long rest = number; rest != 0 || used == first; rest /= 10) {
            buffer[used++] = (byte) ('0' + Math.abs(rest % 10));
        }
        for (int low = first, high = used - 1; low < high; low++, high--) {
            byte digit = buffer[low];
            buffer[low] = buffer[high];
            buffer[high] = digit;
        }
        return this;
    }

    /** Adds items or options that are numbered from 0 here, and from 1 in the text. */
    public StepWriter indices(int... indices) {
        for (int index : indices) {
            number(index + 1L);
        }
        return this;
    }

    /** Adds steps that another writer has made. */
    public void append(byte[] steps) {
        for (byte each : steps) {
            put(each);
        }
    }

    /** Passes on all that has been written. */
    public void flush() {
        checksum();
        try {
            out.write(buffer, 0, used);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        used = 0;
        summed = 0;
    }

    StepWriter text(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            put(ascii.charAt(i));
        }
        return this;
    }

    /** Returns the hash of all characters so far, white space aside. */
    long checksum() {
        int sum = checksum;
        for (int at = summed; at < used; at++) {
            sum = buffer[at] > ' ' ? hash(sum, buffer[at]) : sum;
        }
        checksum = sum;
        summed = used;
        return Integer.toUnsignedLong(sum);
    }

    private void put(int character) {
        if (used == buffer.length) {
            flush();
        }
        buffer[used++] = (byte) character;
    }
}
