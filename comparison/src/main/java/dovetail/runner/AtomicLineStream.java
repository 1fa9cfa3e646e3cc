package dovetail.runner;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Writes lines to a pipe that native code may write to as well.
 *
 * <p>Each write holds whole lines and starts with a line end, which cuts off any stray text before it. Unless one line
 * is longer, a write is also short enough for the system to keep it in one piece.
 */
final class AtomicLineStream extends OutputStream {
    /** {@code PIPE_BUF} on Linux. */
    private static final int ATOMIC = 4096;

    private final OutputStream pipe;
    private byte[] buffer = new byte[2 * ATOMIC];

    /** The buffer holds a line end, then whole lines up to {@code whole}, then part of a line up to {@code length}. */
    private int whole = 1;

    private int length = 1;

    AtomicLineStream(OutputStream pipe) {
        this.pipe = pipe;
        buffer[0] = '\n';
    }

    @Override
    public void write(int b) throws IOException {
        if (length == ATOMIC) {
            flush();
        }
        if (length == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * length);
        }
        buffer[length++] = (byte) b;
        if (b == '\n') {
            whole = length;
            if (length > ATOMIC) {
                flush();
            }
        }
    }

    /** Sends the lines that are whole. */
    @Override
    public void flush() throws IOException {
        if (whole > 1) {
            pipe.write(buffer, 0, whole);
            System.arraycopy(buffer, whole, buffer, 1, length - whole);
            length -= whole - 1;
            whole = 1;
        }
    }
}
