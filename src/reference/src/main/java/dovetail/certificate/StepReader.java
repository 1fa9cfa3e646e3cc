package dovetail.certificate;

import dovetail.model.InputException;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Reads a certificate in constant memory. Each line is a step: a word, and then whole numbers. */
final class StepReader {
    private static final int END = -1;
    private static final int LONGEST_WORD = 12;
    private static final String TRUNCATED =
            "the file is cut short: it must close with a whole end line and a line feed";

    /** Each byte as a message may show it. */
    private static final String[] LETTERS = IntStream.range(0, 256)
            .mapToObj(c -> c <= '~' ? Character.toString(c) : "?")
            .toArray(String[]::new);

    private final InputStream in;
    private final Budget budget;
    private final byte[] buffer = new byte[1 << 13];
    private int at;
    private int filled;
    private long line = 1;
    private int checksum;

    StepReader(InputStream in, Budget budget) {
        this.in = in;
        this.budget = budget;
    }

    /** Adds a number to a checksum or a fingerprint. These only catch accidents: no rule relies on them. */
    static int mix(int hash, long number) {
        return 1_000_003 * hash + (int) number;
    }

    void begin() {
        // An editor may have added a byte order mark, which the checksum leaves out.
        reads("\u00ef\u00bb\u00bf");
        checksum = 0;
        if (!reads("dovetail certificate ")) {
            throw new InputException("this is no certificate; 'dovetail prove' writes one");
        }
        if (!reads("1") || peek() > ' ') {
            throw new InputException("this certificate is not of version 1, which is the one that this checker knows");
        }
    }

    void end() {
        expect("end");
        long sum = Integer.toUnsignedLong(checksum);
        require(!hasNumber() || number(0, Long.MAX_VALUE) == sum, "the checksum is wrong, so the file was changed");
        endLine();
        while (peek() != END) {
            require(take() <= ' ', "the file goes on after its end");
        }
    }

    void fingerprint(int actual) {
        require(
                !hasNumber() || number(0, Long.MAX_VALUE) == Integer.toUnsignedLong(actual),
                "the fingerprint is not this problem's; was it proved from another file, or with other options?");
    }

    /** Goes to the next step, and returns its word. */
    String next() {
        endLine();
        require(peek() > ' ' || peek() == END, "a line must begin with the word of a step");
        String word = LETTERS[take()];
        while (peek() > ' ' && word.length() < LONGEST_WORD) {
            word += LETTERS[take()];
        }
        require(peek() != END, TRUNCATED);
        return word;
    }

    void expect(String word) {
        String found = next();
        if (!found.equals(word)) {
            throw failure("expected " + word + " for this problem, and found " + found);
        }
    }

    boolean hasNumber() {
        while (peek() == ' ' || peek() == '\r') {
            at++;
        }
        return peek() != '\n';
    }

    long number(long least, long most) {
        require(hasNumber(), "a number is missing");
        int sign = peek() == '-' && reads("-") ? -1 : 1;
        long size = 0;
        do {
            int digit = take() - '0';
            require(digit >= 0 && digit <= 9, "expected a whole number");
            require(size <= Long.MAX_VALUE / 10 && 10 * size + digit >= 0, "a number is too long");
            size = 10 * size + digit;
        } while (peek() > ' ' || peek() == END);
        if (sign * size < least || sign * size > most) {
            throw failure("expected a number from " + least + " to " + most + ", and found " + sign * size);
        }
        return sign * size;
    }

    /** Reads one of so many things. The text numbers them from 1, and the result from 0. */
    int index(int count) {
        return (int) number(1, count) - 1;
    }

    /** Reads the rest of the line likewise. */
    int[] indices(int count) {
        IntStream.Builder indices = IntStream.builder();
        for (int size = 0; hasNumber(); size++) {
            require(size < count, "the list is too long");
            indices.add(index(count));
        }
        return indices.build().toArray();
    }

    BitSet set(int count) {
        BitSet set = new BitSet();
        Arrays.stream(indices(count)).forEach(set::set);
        return set;
    }

    /** Reads one of so many things, from 1 and with a sign. */
    int signed(int count) {
        int number = (int) number(-count, count);
        require(number != 0, "numbers start at 1");
        return number;
    }

    /** Reads as much of this text as comes next, and returns whether that is all of it. */
    boolean reads(String text) {
        int matched = 0;
        while (matched < text.length() && peek() == text.charAt(matched)) {
            take();
            matched++;
        }
        return matched == text.length();
    }

    long line() {
        return line;
    }

    long memory() {
        return budget.memory();
    }

    void checkTime() {
        if (budget.isOverdue() || budget.isCancelled()) {
            throw stopped(budget.isOverdue() ? Status.TIMEOUT : Status.INTERRUPT);
        }
    }

    void require(boolean holds, String otherwise) {
        if (!holds) {
            throw failure(otherwise);
        }
    }

    void refuseIfAny(Optional<String> fault) {
        require(fault.isEmpty(), fault.orElse(""));
    }

    CertificateException failure(String reason) {
        return new CertificateException(line, reason);
    }

    StoppedException stopped(Status status) {
        return new StoppedException(new Outcome(
                "check", status, BigInteger.ZERO, OptionalInt.empty(), Duration.ZERO, Duration.ZERO, line, Map.of()));
    }

    private void endLine() {
        if (hasNumber()) {
            throw failure(peek() == END ? TRUNCATED : "the line is too long, or does not end with a line feed");
        }
        at++;
        line++;
    }

    private int take() {
        int next = peek();
        require(next != END, TRUNCATED);
        at++;
        checksum = next > ' ' ? mix(checksum, next) : checksum;
        return next;
    }

    private int peek() {
        return at < filled || refill() ? buffer[at] & 0xFF : END;
    }

    private boolean refill() {
        checkTime();
        try {
            at = 0;
            filled = in.read(buffer);
            return filled > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
