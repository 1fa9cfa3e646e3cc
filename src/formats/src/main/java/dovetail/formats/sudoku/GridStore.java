package dovetail.formats.sudoku;

import dovetail.formats.text.FileErrors;
import dovetail.model.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Collects the cells of any number of grids in a bounded heap: beyond a megabyte they go to a temporary file. */
final class GridStore implements AutoCloseable {
    /** The most cells, which is about what one mapping holds. */
    static final long MOST_CELLS = 2_000_000_000;

    private static final int MOST_IN_MEMORY = 1 << 20;

    private final ByteArrayOutputStream recent = new ByteArrayOutputStream();
    private @Nullable FileChannel earlier;

    void add(byte[] cells) {
        recent.writeBytes(cells);
        if (recent.size() > MOST_IN_MEMORY) {
            try {
                spill();
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }

    /** Returns all cells. They stay readable after closing, and the file's space is freed along with the buffer. */
    ByteBuffer cells() {
        if (earlier == null) {
            return ByteBuffer.wrap(recent.toByteArray());
        }
        try {
            FileChannel file = spill();
            return file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            if (earlier != null) {
                earlier.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private FileChannel spill() throws IOException {
        FileChannel file = earlier != null
                ? earlier
                : FileChannel.open(
                        Files.createTempFile("dovetail", ".sudoku"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
        earlier = file;
        recent.writeTo(Channels.newOutputStream(file));
        recent.reset();
        return file;
    }

    private static InputException failure(IOException cause) {
        return new InputException("cannot keep the puzzles in a temporary file: " + FileErrors.reason(cause), cause);
    }
}
