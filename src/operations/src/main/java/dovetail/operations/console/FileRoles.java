package dovetail.operations.console;

import dovetail.model.InputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that a command reads and writes, so that no output replaces an input, whichever is named first. */
final class FileRoles {
    private final List<File> inputs = new ArrayList<>();
    private final List<File> outputs = new ArrayList<>();

    /** Notes an argument that is read. It need not name a file. */
    synchronized void reads(String argument) {
        add(new File(argument), inputs, outputs);
    }

    synchronized void writes(Path file) {
        add(file.toFile(), outputs, inputs);
    }

    private static void add(File file, List<File> alike, List<File> others) {
        if (!file.isFile()) {
            return;
        }
        for (File other : others) {
            try {
                if (Files.isSameFile(file.toPath(), other.toPath())) {
                    throw new InputException(file + ": the output would replace this input; name another file");
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        alike.add(file);
    }
}
