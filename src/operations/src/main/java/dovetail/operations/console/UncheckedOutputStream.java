package dovetail.operations.console;

import dovetail.formats.output.OutputFile;
import dovetail.model.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A stream whose failures are unchecked, so that they pass through a {@link Printer} and end a search. */
final class UncheckedOutputStream extends OutputStream {
    private static final int FILE_TYPE = 0xF000;
    private static final int FIFO = 0x1000;
    private static final int SOCKET = 0xC000;

    private final OutputStream stream;

    /** The console whose standard output this is, or null for a file. */
    private final @Nullable Console console;

    private UncheckedOutputStream(OutputStream stream, @Nullable Console console) {
        this.stream = stream;
        this.console = console;
    }

    static UncheckedOutputStream toStandardOutput(OutputStream stream, Console console) {
        return new UncheckedOutputStream(stream, console);
    }

    static UncheckedOutputStream toFile(OutputFile file) {
        return new UncheckedOutputStream(file.stream(), null);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (console != null && length > 0) {
            console.beforeResults();
        }
        try {
            stream.write(bytes, offset, length);
        } catch (IOException e) {
            if (console != null && isClosedPipe(e)) {
                throw new ClosedPipeException(e);
            }
            throw new InputException((console != null ? "cannot write standard output: " : "") + e.getMessage(), e);
        }
    }

    /** The system's message is translated, so where possible the type of the file decides. */
    private static boolean isClosedPipe(IOException failure) {
        try {
            int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            return type == FIFO || type == SOCKET;
        } catch (IOException | UnsupportedOperationException e) {
            return String.valueOf(failure.getMessage()).contains("pipe");
        }
    }
}
