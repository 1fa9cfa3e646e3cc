package dovetail.formats.text;

import dovetail.model.InputException;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * A text, one line at a time, in memory proportional to the longest line.
 *
 * <p>The input may be gzipped. Whatever its encoding, line ends and kinds of space, a line comes out as UTF-8 whose only white space is
 * the plain one, with none at its end. Readers of large files scan {@link #bytes} in place.
 */
public final class Lines implements AutoCloseable {
    /** The most bytes in a line. */
    public static final int LONGEST = 32 << 20;

    /** The most bytes that are kept for a {@link Mark}: enough for the largest Curling board. */
    public static final int MARKED = 15 << 20;

    /** The most bytes that a gzipped input may unpack to. */
    public static final int LARGEST_UNPACKED = 1 << 30;

    private final String name;
    private InputStream in;
    private boolean started;
    private boolean unpacking;
    private final List<String> warnings = new ArrayList<>();
    private long mostLines = Long.MAX_VALUE;
    private long mostBytes = Long.MAX_VALUE;
    private final LineDecoder decoder = new LineDecoder();

    // The input as read: the current line began at lineStart, and the bytes from unread to filled are yet to be seen.
    private byte[] buffer = new byte[1 << 16];
    private int lineStart;
    private int unread;
    private int filled;
    private boolean drained;
    private @Nullable InputException broken;
    private boolean afterReturn;
    private long discarded;
    private final List<Mark> marks = new ArrayList<>();

    // The current line: part of the buffer if it is ASCII without tabs, and otherwise a cleaned copy.
    private byte[] bytes = buffer;
    private int start;
    private int end;
    private long number;
    private @Nullable InputException diagnosis;
    private byte @Nullable [] withTabs;

    /** Reads the stream, which messages will call {@code name}. */
    public Lines(String name, InputStream in) {
        this.name = name;
        this.in = in;
    }

    /** Returns the lines of a text in memory. */
    public static Lines of(String name, String text) {
        return new Lines(name, new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Refuses the input once it passes this many lines, blank ones included. */
    public void limit(long mostLines) {
        this.mostLines = mostLines;
    }

    /** Refuses the input once it passes this many bytes, as they are after unpacking. */
    public void limitBytes(long mostBytes) {
        this.mostBytes = Math.min(this.mostBytes, mostBytes);
    }

    /** Sets whether to take the bytes 0x80 to 0x9F outside UTF-8 as letters, as Knuth's programs do. */
    public void allowAnyBytes(boolean anyBytes) {
        decoder.anyBytes = anyBytes;
    }

    /**
     * Moves to the next line, and returns whether there is one.
     *
     * @throws InputException if the input is unreadable, not text, or too long
     */
    public boolean next() {
        if (afterReturn) {
            skipRestOfLineEnd();
        }
        if (!holds(1)) {
            return false;
        }
        if (++number > mostLines) {
            throw error("too large: more than " + mostLines + " lines");
        }
        int length = 0;
        boolean ascii = true;
        boolean tabs = false;
        do {
            length = endOfPrintable(buffer, unread + length, filled) - unread;
            if (unread + length < filled) {
                byte odd = buffer[unread + length];
                if (odd == '\n' || odd == '\r') {
                    break;
                }
                ascii &= odd >= 0;
                tabs |= odd == '\t';
                buffer[unread + length++] = odd < 0 || odd == '\t' ? odd : spaceFor(odd);
            }
        } while (holds(length + 1));
        take(length, ascii, tabs);
        return true;
    }

    /** Moves to the next line that is not blank, and returns whether there is one. */
    public boolean nextFilled() {
        while (next()) {
            if (!isBlank()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the place before the next line, and keeps the text from there. */
    public Mark mark() {
        Mark mark = new Mark();
        marks.add(mark);
        return mark;
    }

    /** Makes the current line the next one again. */
    public void pushBack() {
        unread = lineStart;
        number--;
        afterReturn = false;
    }

    /** Returns the array that holds the current line, until the next move. */
    public byte[] bytes() {
        return bytes;
    }

    /** Returns where the current line starts in {@link #bytes}. */
    public int start() {
        return start;
    }

    /** Returns the place after the current line in {@link #bytes}. */
    public int end() {
        return end;
    }

    /** Returns whether the current line is empty or only space. */
    public boolean isBlank() {
        return start == end;
    }

    /** Returns the current line. */
    public String text() {
        return text(start, end);
    }

    /** Returns the current line with its tabs, those at its end too. */
    public String textWithTabs() {
        return withTabs == null ? text() : new String(withTabs, StandardCharsets.UTF_8);
    }

    /** Returns the text between two places in {@link #bytes}. */
    public String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    /** Returns the current line's number, from 1. */
    public long number() {
        return number;
    }

    /** Returns what messages call the input. */
    public String name() {
        return name;
    }

    /** Returns an error at the current line. */
    public InputException error(String message) {
        return error(number, message);
    }

    /** Returns an error at the current line that tells what the text is, and so says more than other formats' errors. */
    public InputException diagnosis(String message) {
        diagnosis = error(message);
        return diagnosis;
    }

    /** Returns whether the error is the last {@link #diagnosis}. */
    public boolean isDiagnosis(InputException error) {
        return error.equals(diagnosis);
    }

    /** Returns an error that has no place yet, at the current line. */
    public InputException error(InputException unplaced) {
        return error(String.valueOf(unplaced.getMessage()));
    }

    /** Returns a word of the current line as {@link Words#number} reads it, or throws an error at that line. */
    public int wholeNumber(String word, String subject, int most) {
        try {
            return (int) Words.number(word, subject, most);
        } catch (InputException e) {
            throw error(e);
        }
    }

    /** Returns an error at a line, or in the input as a whole if {@code line} is 0. */
    public InputException error(long line, String message) {
        return new InputException(located(line, message));
    }

    /** Records a warning about a line, or about the input as a whole if {@code line} is 0. */
    public void warn(long line, String message) {
        warnings.add(located(line, message));
    }

    /** Returns the warnings so far, each with its place. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private String located(long line, String message) {
        return Printable.of(name + (line > 0 ? ":" + line : "") + ": " + Printable.shortened(message));
    }

    private static int endOfPrintable(byte[] buffer, int from, int to) {
        int at = from;
        while (at < to && buffer[at] >= ' ') {
            at++;
        }
        return at;
    }

    /** Form feeds and the end mark of DOS count as spaces. No other control character belongs in a text. */
    private byte spaceFor(byte control) {
        if (control == '\f' || control == 0x0b || control == 0x1a) {
            return ' ';
        }
        throw error("found the control character " + (char) control + ", so this seems to be a binary file;"
                + " save it as plain text");
    }

    private void take(int length, boolean ascii, boolean tabs) {
        lineStart = unread;
        unread += length;
        afterReturn = unread < filled && buffer[unread++] == '\r';
        bytes = !ascii ? cleaned(length) : tabs ? Arrays.copyOfRange(buffer, lineStart, lineStart + length) : buffer;
        start = bytes == buffer ? lineStart : 0;
        end = bytes == buffer ? lineStart + length : bytes.length;
        withTabs = tabs ? bytes.clone() : null;
        for (int at = 0; tabs && at < end; at++) {
            bytes[at] = bytes[at] == '\t' ? (byte) ' ' : bytes[at];
        }
        while (end > start && bytes[end - 1] == ' ') {
            end--;
        }
    }

    private byte[] cleaned(int length) {
        int earlierStray = decoder.leastStray;
        String text;
        try {
            text = decoder.decode(buffer, lineStart, lineStart + length);
        } catch (InputException e) {
            throw error(e);
        }
        if (earlierStray == LineDecoder.NONE && decoder.leastStray != LineDecoder.NONE) {
            warn(number, "this is not UTF-8, so each byte was read as a character, as in Latin-1");
        }
        if (Normalization.hasLineSeparator(text)) {
            throw error("found a Unicode line separator, which may or may not end the line; use ordinary line ends");
        }
        return Normalization.cleaned(text).getBytes(StandardCharsets.UTF_8);
    }

    /** Waits for input only once a line is asked for, and loads no library for a text that starts in ASCII. */
    private InputStream utf8() throws IOException {
        if (!started) {
            started = true;
            byte[] head = {' ', ' ', ' ', ' '};
            PushbackInputStream whole = new PushbackInputStream(in, head.length);
            whole.unread(head, 0, whole.readNBytes(head, 0, head.length));
            if (head[0] == 0x1f && head[1] == (byte) 0x8b && !unpacking) {
                unpacking = true;
                started = false;
                in = new GZIPInputStream(whole, 1 << 16);
                limitBytes(LARGEST_UNPACKED);
                return utf8();
            }
            in = head[0] > 0 && head[1] > 0 ? whole : WideText.asUtf8(head, whole);
        }
        return in;
    }

    /** After CR, takes LF as part of the same line end, and also CR LF, which converting a file twice leaves. */
    private void skipRestOfLineEnd() {
        afterReturn = false;
        if (holds(1) && buffer[unread] == '\n') {
            unread++;
        } else if (holds(2) && buffer[unread] == '\r' && buffer[unread + 1] == '\n') {
            unread += 2;
        }
    }

    /** Reads until this many bytes are waiting, and returns false if the input ends first. */
    private boolean holds(int count) {
        while (filled - unread < count && !drained) {
            // A second reading must not take what is left after a failure for the whole.
            if (broken != null) {
                throw broken;
            }
            if (discarded + filled > mostBytes) {
                throw error(
                        0,
                        "too large: this kind of file may " + (unpacking ? "unpack to" : "have") + " at most "
                                + (mostBytes >> 20) + " MB");
            }
            if (filled == buffer.length) {
                makeRoom();
            }
            try {
                int read = utf8().read(buffer, filled, Math.min(buffer.length - filled, 1 << 16));
                drained = read < 0;
                filled += Math.max(read, 0);
            } catch (CharacterCodingException e) {
                broken = error(0, "it starts as UTF-16 or UTF-32, but is cut off or binary; save it as UTF-8");
            } catch (ZipException | EOFException e) {
                broken = error(0, "it starts as a gzipped file, but is cut off or damaged");
            } catch (IOException e) {
                broken = unreadable(e);
            }
        }
        return filled - unread >= count;
    }

    private void makeRoom() {
        if (filled - unread >= LONGEST) {
            throw error("too large: a line may have at most " + (LONGEST >> 20) + " MB");
        }
        int keep = unread;
        for (Mark mark : marks) {
            long at = mark.offset - discarded;
            if (at >= 0 && unread - at < MARKED) {
                keep = Math.min(keep, (int) at);
            }
        }
        int kept = filled - keep;
        byte[] target = kept > buffer.length / 2 && (buffer.length < LONGEST || kept == buffer.length)
                ? new byte[2 * buffer.length]
                : buffer;
        System.arraycopy(buffer, keep, target, 0, kept);
        buffer = target;
        filled = kept;
        unread -= keep;
        discarded += keep;
    }

    private InputException unreadable(IOException failure) {
        return new InputException(located(0, "cannot read it: " + FileErrors.reason(failure)), failure);
    }

    /** A place to come back to, with the warnings and the limit as they were there. */
    public final class Mark implements AutoCloseable {
        private final long offset = discarded + unread;
        private final long linesBefore = number;
        private final long limit = mostLines;
        private final int warningCount = warnings.size();
        private final boolean wasAfterReturn = afterReturn;
        private final int leastStray = decoder.leastStray;

        private Mark() {}

        /** Goes back to the place. Returns false if the text is gone, since {@link #MARKED} bytes have followed. */
        public boolean rewind() {
            if (offset < discarded) {
                return false;
            }
            unread = (int) (offset - discarded);
            number = linesBefore;
            mostLines = limit;
            warnings.subList(warningCount, warnings.size()).clear();
            afterReturn = wasAfterReturn;
            decoder.leastStray = leastStray;
            return true;
        }

        /** Keeps no more text for this place, so that it can be rewound to only while the buffer happens to hold it. */
        public void release() {
            marks.remove(this);
        }

        @Override
        public void close() {
            release();
        }
    }
}
