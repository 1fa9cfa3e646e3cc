package dovetail.runner;

import dovetail.model.InputException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Picks a worker's records out of its standard output, where the JVM and native libraries may write too. */
final class WorkerOutput {
    private static final String RECORD = "{\"type\":";

    /** Room for a solution with the most options that a problem may have. */
    private static final int LONGEST_LINE = 128 << 20;

    private static final int KEPT_STRAY = 160;

    private final InputStream in;
    private final byte[] buffer = new byte[64 << 10];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final StringBuilder stray = new StringBuilder();
    private int position;
    private int length;

    WorkerOutput(InputStream in) {
        this.in = in;
    }

    /**
     * Returns the next record. A last line without its end is torn, and is not one.
     *
     * @throws EOFException if there is none
     */
    String next() throws IOException {
        while (true) {
            String text = nextLine();
            if (text.startsWith(RECORD)) {
                return text;
            }
            if (!text.isEmpty() && stray.length() < KEPT_STRAY) {
                stray.append(text, 0, Math.min(text.length(), KEPT_STRAY - stray.length()))
                        .append(' ');
            }
        }
    }

    /** Returns the start of what was not a record. A JVM that crashes explains itself there. */
    String strayText() {
        return stray.toString();
    }

    private String nextLine() throws IOException {
        line.reset();
        while (true) {
            int start = position;
            while (position < length && buffer[position] != '\n') {
                position++;
            }
            line.write(buffer, start, position - start);
            if (position < length) {
                position++;
                return line.toString(StandardCharsets.UTF_8);
            }
            if (line.size() > LONGEST_LINE) {
                throw new InputException("a line is longer than " + (LONGEST_LINE >> 20) + " MB");
            }
            position = 0;
            length = Math.max(0, in.read(buffer));
            if (length == 0) {
                throw new EOFException();
            }
        }
    }
}
