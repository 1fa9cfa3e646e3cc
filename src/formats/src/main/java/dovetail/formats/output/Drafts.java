package dovetail.formats.output;

import dovetail.formats.text.Words;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hidden files in which an {@link OutputFile} grows. A killed process leaves its draft behind, for the next writer
 * in that folder to remove. A draft's name tells its process on this machine, and its lock tells other machines.
 */
final class Drafts {
    private static final String PREFIX = ".dovetail-";
    private static final String SUFFIX = ".tmp";

    /** A folder with more files is listed only once, or else writing many files would take quadratic time. */
    private static final int CROWDED = 200;

    private static volatile @Nullable Path crowded;

    private Drafts() {}

    /** Creates an empty draft beside the target, after removing abandoned ones. */
    static Path create(Path target) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (!folder.equals(crowded)) {
            removeAbandoned(folder);
        }
        // Not Files.createTempFile, whose file only its owner may read.
        String unique = ProcessHandle.current().pid() + "-" + Long.toHexString(System.nanoTime());
        return Files.createFile(folder.resolve(PREFIX + unique + SUFFIX));
    }

    /** Opens a draft, which stays locked until it is closed. */
    static FileOutputStream open(Path draft) throws IOException {
        FileOutputStream file = new FileOutputStream(draft.toFile());
        try {
            file.getChannel().tryLock();
        } catch (IOException ignored) {
            // On a file system without locks, no draft is taken for abandoned.
        }
        return file;
    }

    private static void removeAbandoned(Path folder) {
        int count = 0;
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                count++;
                String name = String.valueOf(file.getFileName());
                if (name.startsWith(PREFIX) && name.matches("\\.dovetail-\\d{1,18}-\\p{XDigit}+\\.tmp")) {
                    removeIfAbandoned(
                            file, Long.parseLong(Words.parts(name, '-').get(1)));
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder may take new files and yet not be listed.
        }
        crowded = count > CROWDED ? folder : crowded;
    }

    private static void removeIfAbandoned(Path draft, long pid) {
        try {
            if (Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS) && !mayBeWriting(pid, draft)) {
                try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    if (channel.tryLock() != null) {
                        Files.delete(draft);
                    }
                }
            }
        } catch (IOException | OverlappingFileLockException ignored) {
            // It is another user's, or another writer is removing it.
        }
    }

    /**
     * A process that started after the draft's last change only has its writer's number again. One that is dead, but not
     * yet waited for by its parent, has no command.
     */
    private static boolean mayBeWriting(long pid, Path draft) throws IOException {
        Instant changed = Files.getLastModifiedTime(draft).toInstant().plusSeconds(2);
        return ProcessHandle.of(pid)
                .map(ProcessHandle::info)
                .filter(info -> info.command().isPresent()
                        && info.startInstant().orElse(Instant.MIN).isBefore(changed))
                .isPresent();
    }
}
