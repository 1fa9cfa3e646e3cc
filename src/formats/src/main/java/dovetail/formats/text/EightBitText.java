package dovetail.formats.text;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Bytes above 0x7F that are not UTF-8. To Knuth's programs each is a character of a name or a colour, and his
 * generators use them when the letters run out. They are shown as in Latin-1, so a file saved in that reads rightly.
 */
final class EightBitText {
    private static final int NO_BREAK_SPACE = 0xa0;

    /** Moves the bytes that Latin-1 has no visible character for to letters, from U+0180. */
    private static final int LETTER_OFFSET = 0x100;

    private EightBitText() {}

    /** Returns the text, or null if the bytes are not UTF-8. */
    static @Nullable String utf8(byte[] bytes, int from, int to) {
        String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
        boolean valid = text.indexOf('\ufffd') < 0
                || StandardCharsets.UTF_8.encode(text).equals(ByteBuffer.wrap(bytes, from, to - from));
        return valid ? text : null;
    }

    /** Returns whether the bytes could be Latin-1, which has none from 0x80 to 0x9F. */
    static boolean isLatin1(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] < (byte) NO_BREAK_SPACE) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the bytes hold what in Shift JIS is a space, or a character that ends in the byte of a bar. */
    static boolean isShiftJis(byte[] bytes, int from, int to) {
        for (int at = from; at + 1 < to; at++) {
            if ((bytes[at] < 0 && bytes[at + 1] == '|') || (bytes[at] == (byte) 0x81 && bytes[at + 1] == '@')) {
                return true;
            }
        }
        return false;
    }

    /**
     * Decodes each run of high bytes by itself, so that a name reads the same on every line.
     *
     * @param latin1 whether 0xA0 is a space, where it is not a colour
     */
    static String decode(byte[] bytes, int from, int to, boolean latin1) {
        StringBuilder text = new StringBuilder();
        for (int start = from, end = from; start < to; start = end) {
            while (end < to && (bytes[end] < 0) == (bytes[start] < 0)) {
                end++;
            }
            String run = utf8(bytes, start, end);
            text.append(run == null ? "" : run);
            for (int at = start; run == null && at < end; at++) {
                int c = bytes[at] & 0xff;
                boolean space = c == NO_BREAK_SPACE && latin1 && (at == from || bytes[at - 1] != ':');
                text.append((char) (c > NO_BREAK_SPACE || space ? c : c + LETTER_OFFSET));
            }
        }
        return text.toString();
    }
}
