package dovetail.formats.checkpoint;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The checksums of a checkpoint's lines. Each line ends with the CRC-32 of all the file's bytes before that checksum,
 * so a line that is changed, lost, repeated or moved shows at once.
 */
final class LineChecksums {
    private static final int DIGITS = 8;

    private final CRC32 crc = new CRC32();

    /** Takes in text that has no checksum of its own, and returns it. */
    String add(String text) {
        crc.update(text.getBytes(StandardCharsets.ISO_8859_1));
        return text;
    }

    /** Returns the next line of the file, with its checksum and its newline. */
    String line(String record) {
        add(record + " ");
        return record + " " + add(HexFormat.of().toHexDigits((int) crc.getValue()) + "\n");
    }

    /** Returns the record in the file's next line, which comes with its newline, or null if its checksum is wrong. */
    @Nullable
    String checked(String line) {
        String record = line.substring(0, Math.max(0, line.length() - DIGITS - 2));
        return line(record).equals(line) ? record : null;
    }
}
