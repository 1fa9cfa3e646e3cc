package dovetail.formats.picture;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Bytes that wait to be written: the last megabyte in memory, and the rest in a temporary file. */
final class Spool implements Closeable {
    private static final int MOST_IN_MEMORY = 1 << 20;

    private final ByteArrayOutputStream recent = new ByteArrayOutputStream();
    private @Nullable FileChannel earlier;

    void append(byte[] bytes) throws IOException {
        recent.writeBytes(bytes);
        if (recent.size() > MOST_IN_MEMORY) {
            if (earlier == null) {
                earlier = FileChannel.open(
                        Files.createTempFile("dovetail", ".svg"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            recent.writeTo(Channels.newOutputStream(earlier));
            recent.reset();
        }
    }

    void copyTo(OutputStream out) throws IOException {
        if (earlier != null) {
            Channels.newInputStream(earlier.position(0)).transferTo(out);
        }
        recent.writeTo(out);
    }

    @Override
    public void close() throws IOException {
        if (earlier != null) {
            earlier.close();
        }
    }
}
