package dovetail.operations.console;

import dovetail.model.InputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that a command reads and writes, so that no output replaces an input or the checkpoint. */
final class FileRoles {
    private final List<File> inputs = new ArrayList<>();
    private final List<File> outputs = new ArrayList<>();
    private @Nullable Path checkpoint;

    /** Notes an argument that is read. It need not name a file. */
    synchronized void reads(String argument) {
        add(new File(argument), inputs, outputs);
    }

    synchronized void checkpoint(@Nullable Path file) {
        checkpoint = file;
    }

    synchronized void writes(Path file) {
        if (checkpoint != null && isSame(file, checkpoint)) {
            throw new InputException(file + ": the output would replace the checkpoint; name two different files");
        }
        add(file.toFile(), outputs, inputs);
    }

    private static void add(File file, List<File> alike, List<File> others) {
        if (!file.isFile()) {
            return;
        }
        for (File other : others) {
            if (isSame(file.toPath(), other.toPath())) {
                throw new InputException(file + ": the output would replace this input; name another file");
            }
        }
        alike.add(file);
    }

    /** Neither file need exist yet. */
    private static boolean isSame(Path one, Path other) {
        try {
            return (Files.exists(one) && Files.exists(other))
                    ? Files.isSameFile(one, other)
                    : one.toFile().getCanonicalFile().equals(other.toFile().getCanonicalFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
