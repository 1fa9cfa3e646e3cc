package dovetail.formats.output;

import dovetail.model.InputException;
import java.io.BufferedInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that one process at a time appends to. What is appended survives the process at once, and a loss of power from
 * the next sync. It writes through a {@link RandomAccessFile}, because an interrupt would close a channel.
 */
public final class AppendFile implements AutoCloseable {
    private static final long SYNC_NANOS = 1_000_000_000;

    private final Path path;
    private final String noun;
    private final RandomAccessFile file;
    private long lastSync = System.nanoTime();
    private boolean unsynced;
    private boolean atEnd;
    private @Nullable InputException failure;

    private AppendFile(Path path, String noun, RandomAccessFile file) {
        this.path = path;
        this.noun = noun;
        this.file = file;
    }

    /**
     * Opens the file, or creates it empty, and locks it. The lock ends with the process, however that ends. POSIX also
     * drops it when the process closes any other handle on the file, so read through {@link #content} while it is open.
     *
     * @param noun what messages call the file, such as "checkpoint"
     * @param writer what they call another process that has it, such as "count"
     * @throws InputException if it cannot be written, or is in use
     */
    public static AppendFile open(Path path, String noun, String writer) throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new InputException(path + ": a " + noun + " must be an ordinary file; name another");
        }
        RandomAccessFile file;
        try {
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (FileNotFoundException e) {
            throw new InputException(
                    "cannot open the " + noun + " " + e.getMessage()
                            + "; name a file in a folder that you can write to",
                    e);
        }
        try {
            lock(path + ": ", noun, writer, file);
        } catch (InputException e) {
            file.close();
            throw e;
        }
        return new AppendFile(path, noun, file);
    }

    /** Returns the content from the start, to be read before the next append. Closing the stream would close the file. */
    public synchronized InputStream content() throws IOException {
        atEnd = false;
        file.seek(0);
        return new BufferedInputStream(Channels.newInputStream(file.getChannel()), 1 << 16);
    }

    /** Drops what follows the first {@code length} bytes, and returns whether there was anything. */
    public boolean truncate(long length) throws IOException {
        boolean torn = file.length() > length;
        if (torn) {
            file.setLength(length);
        }
        return torn;
    }

    /** Appends bytes, and syncs about once a second. After one failure all calls fail, so that a torn record stays the last. */
    public synchronized void append(byte[] bytes) {
        if (failure != null) {
            throw failure;
        }
        try {
            if (!atEnd) {
                file.seek(file.length());
                atEnd = true;
            }
            file.write(bytes);
            unsynced = true;
            if (System.nanoTime() - lastSync > SYNC_NANOS) {
                sync();
            }
        } catch (IOException e) {
            failure = cannotWrite(e);
            throw failure;
        }
    }

    @Override
    public synchronized void close() {
        try (file) {
            if (unsynced && failure == null) {
                sync();
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
    }

    /** Makes all that was appended survive a loss of power. */
    public synchronized void sync() throws IOException {
        file.getFD().sync();
        unsynced = false;
        lastSync = System.nanoTime();
    }

    private InputException cannotWrite(IOException cause) {
        return new InputException(
                path + ": cannot write the " + noun + " (" + cause.getMessage()
                        + "); what it holds is safe: make room on the disk and run the same command again",
                cause);
    }

    private static void lock(String place, String noun, String writer, RandomAccessFile file) {
        String busy =
                place + "the " + noun + " is in use by another " + writer + "; wait for that one, or name another file";
        try {
            // A byte beyond any content, so that others can read the file where locks are mandatory.
            if (file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) == null) {
                throw new InputException(busy);
            }
        } catch (OverlappingFileLockException e) {
            throw new InputException(busy, e);
        } catch (IOException e) {
            throw new InputException(
                    place + "cannot lock the " + noun + " (" + e.getMessage()
                            + "); keep it on a file system with locks",
                    e);
        }
    }
}
