package dovetail.formats.text;

import dovetail.model.InputException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Opens the files that users name. */
public final class TextInput {
    /** The argument that stands for standard input. */
    public static final String STANDARD_INPUT = "-";

    /** The most characters in a text that is read whole. */
    public static final int LARGEST = 8 << 20;

    private TextInput() {}

    /**
     * Opens a file, or standard input for {@code -}, which closing leaves open.
     *
     * @throws InputException if it cannot be read
     */
    public static Lines open(String argument, InputStream standardInput) {
        return new Lines(
                argument.equals(STANDARD_INPUT) ? "standard input" : argument, openBytes(argument, standardInput));
    }

    /** Does likewise, for a reader of bytes. */
    public static InputStream openBytes(String argument, InputStream standardInput) {
        if (!argument.equals(STANDARD_INPUT)) {
            return open(new File(argument), argument);
        }
        return new FilterInputStream(standardInput) {
            @Override
            public void close() {}
        };
    }

    /**
     * Opens a file.
     *
     * @throws InputException if it cannot be read
     */
    public static Lines open(Path file) {
        return new Lines(file.toString(), open(file.toFile(), file.toString()));
    }

    /**
     * Returns a small file's text, cleaned as {@link Lines} describes.
     *
     * @throws InputException if it cannot be read, or has more than {@link #LARGEST} characters
     */
    public static String read(Path file) {
        try (Lines lines = open(file)) {
            return rest(lines);
        }
    }

    /**
     * Returns the lines that remain, each with a newline.
     *
     * @throws InputException if they have more than {@link #LARGEST} characters
     */
    public static String rest(Lines lines) {
        return rest(lines, new HashMap<>());
    }

    /** Does the same, and keeps the lines that had tabs as they were, by number. */
    static String rest(Lines lines, Map<Long, String> tabbed) {
        StringBuilder text = new StringBuilder();
        while (lines.next()) {
            if (text.length() + lines.end() - lines.start() >= LARGEST) {
                throw lines.error("too large: this kind of file may have at most " + (LARGEST >> 20) + " MB");
            }
            text.append(lines.text()).append('\n');
            if (lines.textWithTabs().indexOf('\t') >= 0) {
                tabbed.put(lines.number(), lines.textWithTabs());
            }
        }
        return text.toString();
    }

    private static InputStream open(File file, String name) {
        try {
            return new FileInputStream(file);
        } catch (IOException e) {
            String cause = file.isDirectory()
                    ? "this is a folder; name a file in it"
                    : file.exists() ? "cannot read it: " + FileErrors.reason(e) : "no such file; check the name";
            throw new InputException(Printable.of(name + ": " + cause), e);
        }
    }
}
