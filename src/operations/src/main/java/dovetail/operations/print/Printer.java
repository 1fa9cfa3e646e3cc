package dovetail.operations.print;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** Buffered UTF-8 text with {@code \n} after each line, whatever the locale and the system. */
public final class Printer extends PrintWriter {
    private final OutputStream stream;

    public Printer(OutputStream stream) {
        super(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8)));
        this.stream = stream;
    }

    /** Returns the unbuffered stream below, for writers of bytes. Text printed so far comes before theirs. */
    public OutputStream stream() {
        flush();
        return stream;
    }

    @Override
    public void println() {
        write('\n');
    }
}
