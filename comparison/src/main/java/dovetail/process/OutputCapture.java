package dovetail.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Drains a program's output on a thread of its own, and keeps only the end of it. */
public final class OutputCapture {
    /** How long the pipe may stay open after the program has been killed, held by a process that escaped. */
    private static final long PIPE_WAIT_MILLIS = 5_000;

    private static final int EXCERPT = 200;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final int capacity;
    private final Thread reader;

    /** Starts to drain the stream. Each time that more than {@code capacity} bytes are held, it runs {@code full}. */
    public OutputCapture(InputStream in, int capacity, Runnable full) {
        this.capacity = capacity;
        reader = new Thread(() -> drain(in, full), "dovetail-capture");
        reader.setDaemon(true);
        reader.start();
    }

    /** Waits for the end of the stream, and returns what was kept. Call it once the program has ended. */
    public String text() {
        try {
            reader.join(PIPE_WAIT_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return kept.toString(StandardCharsets.UTF_8);
    }

    /** Returns the end of some output as one short line, for a message. */
    public static String excerpt(String output) {
        String text = output.strip();
        String end = text.length() > EXCERPT ? "..." + text.substring(text.length() - EXCERPT) : text;
        return end.replaceAll("\\s+", " ");
    }

    private void drain(InputStream in, Runnable full) {
        byte[] buffer = new byte[8192];
        try (in) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                if (kept.size() + length > capacity) {
                    kept.reset();
                    full.run();
                }
                kept.write(buffer, 0, length);
            }
        } catch (IOException closed) {
            // The pipe was closed under the reader, which is one more way for the output to end.
        }
    }
}
