package dovetail.formats.text;

import dovetail.model.InputException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/**
 * Decodes lines as UTF-8. A stray byte is a character by itself, as it is to Knuth's programs, whose generators use such
 * bytes when the letters run out. It is the character of Latin-1, so a file saved in that reads rightly too.
 */
final class LineDecoder {
    private static final int NO_BREAK_SPACE = 0xa0;

    /** Moves the bytes that Latin-1 has no visible character for to letters, from U+0180. */
    private static final int LETTER_OFFSET = 0x100;

    /** Above any byte. */
    static final int NONE = 0x100;

    /** Whether the stray bytes 0x80 to 0x9F, which no text in Latin-1 has, are allowed. */
    boolean anyBytes;

    /** The least stray byte so far, or {@link #NONE}. */
    int leastStray = NONE;

    String decode(byte[] bytes, int from, int to) {
        CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from).slice();
        CharBuffer out = CharBuffer.allocate(to - from);
        boolean wasLatin1 = isLatin1();
        while (utf8.decode(in, out, true).isError()) {
            out.put(stray(in));
        }
        // An earlier 0xA0 on the line may have passed for a space.
        return wasLatin1 == isLatin1() ? out.flip().toString() : decode(bytes, from, to);
    }

    private boolean isLatin1() {
        return leastStray >= NO_BREAK_SPACE;
    }

    private char stray(ByteBuffer in) {
        boolean colour = in.position() > 0 && in.get(in.position() - 1) == ':';
        int stray = in.get() & 0xff;
        int next = in.hasRemaining() ? in.get(in.position()) : ' ';
        leastStray = Math.min(leastStray, stray);
        // In Shift JIS these two bytes are a space or one character, so taking them apart would change the problem.
        if (!isLatin1() && (!anyBytes || next == '|' || (stray == 0x81 && next == '@'))) {
            throw new InputException("this is not UTF-8 or UTF-16 text; unless it is a binary file, save it as UTF-8");
        }
        return (char) (stray > NO_BREAK_SPACE || (isLatin1() && !colour) ? stray : stray + LETTER_OFFSET);
    }
}
