package dovetail.formats.output;

import dovetail.formats.text.FileErrors;
import dovetail.formats.text.Printable;
import dovetail.model.InputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.jspecify.annotations.Nullable;

/**
 * A file that changes all at once or not at all. The bytes go to a draft beside it, which {@link #commit} renames.
 *
 * <p>A symbolic link stays a link, and the file behind it is replaced. Devices, pipes and open descriptors such as
 * {@code /dev/stdout} cannot be replaced, so they are written directly.
 */
public final class OutputFile implements AutoCloseable {
    private static final int MOST_LINKS = 40;

    private final Path named;
    private final Path target;
    private final @Nullable Path draft;
    private final FileOutputStream file;

    private OutputFile(Path named, Path target, @Nullable Path draft, FileOutputStream file) {
        this.named = named;
        this.target = target;
        this.draft = draft;
        this.file = file;
    }

    /**
     * Starts to write a file.
     *
     * @throws InputException if it cannot be written
     */
    public static OutputFile open(Path path) {
        try {
            Path target = followLinks(path.toAbsolutePath());
            if (Files.isDirectory(target)) {
                throw new IOException("it is a folder; name a file in it");
            }
            if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
                return new OutputFile(path, target, null, openDirectly(target));
            }
            Path draft = createDraft(target);
            return new OutputFile(path, target, draft, Drafts.open(draft));
        } catch (IOException e) {
            throw new InputException(message(path, e), e);
        }
    }

    /**
     * Replaces a file's content with the text.
     *
     * @throws InputException if it cannot be written
     */
    public static void write(Path path, String text) {
        try (OutputFile output = open(path)) {
            output.file.write(text.getBytes(StandardCharsets.UTF_8));
            output.commit();
        } catch (IOException e) {
            throw new InputException(message(path, e), e);
        }
    }

    /**
     * Makes a folder for output files, unless it is there.
     *
     * @throws InputException if that fails
     */
    public static void createFolder(Path path) {
        try {
            if (Files.isRegularFile(path)) {
                throw new IOException("it is a file; name a folder");
            }
            Files.createDirectories(path);
        } catch (IOException e) {
            throw new InputException(message(path, e), e);
        }
    }

    /** Returns an unbuffered stream whose failures name the file. Closing it does nothing. */
    public OutputStream stream() {
        return new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                try {
                    file.write(bytes, offset, length);
                } catch (IOException e) {
                    throw new IOException(message(named, e), e);
                }
            }
        };
    }

    /** Returns whether {@link #commit} would replace a file that is not empty. */
    public boolean replacesContent() {
        return draft != null && target.toFile().length() > 0;
    }

    /**
     * Puts what was written in the file's place.
     *
     * @throws InputException if that fails; an earlier file is then whole
     */
    public void commit() {
        if (draft == null) {
            return;
        }
        try {
            file.getFD().sync();
            file.close();
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new InputException(message(named, e), e);
        }
    }

    /** Throws away whatever was not committed. */
    @Override
    public void close() {
        try {
            if (draft != null || standardStream(target) == null) {
                file.close();
            }
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new InputException(message(named, e), e);
        }
    }

    /** Follows links to their end, which need not exist, but stops at a descriptor. */
    private static Path followLinks(Path path) throws IOException {
        Path current = path;
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = current.getParent();
            if (folder == null) {
                return current;
            }
            if (!Files.isDirectory(folder)) {
                throw new IOException("there is no folder " + folder + "; create it first");
            }
            current = folder.toRealPath().resolve(current.getFileName());
            if (isDescriptor(current) || !Files.isSymbolicLink(current)) {
                return current;
            }
            current = current.resolveSibling(Files.readSymbolicLink(current));
        }
        throw new FileSystemException(path.toString(), null, "its symbolic links form a loop");
    }

    private static boolean isDescriptor(Path path) {
        Path folder = path.getParent();
        return folder != null
                && folder.endsWith("fd")
                && (folder.startsWith("/proc") || folder.equals(Path.of("/dev/fd")));
    }

    /** Returns this process's own descriptor where the path names one, since a socket cannot be opened again. */
    private static @Nullable FileDescriptor standardStream(Path path) {
        boolean ours = isDescriptor(path)
                && (path.startsWith("/dev")
                        || path.startsWith("/proc/" + ProcessHandle.current().pid()));
        if (ours && path.endsWith("1")) {
            return FileDescriptor.out;
        }
        return ours && path.endsWith("2") ? FileDescriptor.err : null;
    }

    private static FileOutputStream openDirectly(Path path) throws IOException {
        FileDescriptor standard = standardStream(path);
        return standard != null ? new FileOutputStream(standard) : new FileOutputStream(path.toFile(), true);
    }

    private static Path createDraft(Path target) throws IOException {
        boolean replacing = Files.exists(target);
        if (replacing && !Files.isWritable(target)) {
            throw new IOException("it is read-only");
        }
        Path draft = Drafts.create(target);
        PosixFileAttributeView earlier = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (replacing
                && earlier != null
                && !earlier.readAttributes().permissions().equals(Files.getPosixFilePermissions(draft))) {
            Files.setPosixFilePermissions(draft, earlier.readAttributes().permissions());
        }
        return draft;
    }

    private static String message(Path path, IOException failure) {
        return Printable.of("cannot write " + path + ": " + FileErrors.reason(failure));
    }
}
