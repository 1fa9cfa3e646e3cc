package dovetail.formats.text;

/** Keeps users' text from acting on a terminal. */
public final class Printable {
    private static final int LONGEST_MESSAGE = 600;

    private Printable() {}

    /** Returns the text with each control, direction-changing or malformed character as a Java-style escape. */
    public static String of(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            if (isHarmful(c)) {
                appendEscape(shown, c);
            } else {
                shown.appendCodePoint(c);
            }
        }
        return shown.toString();
    }

    /** Returns the text as a printable TOML string that reading gives back exactly. */
    public static String quoted(String text) {
        boolean plain = Normalization.survivesReading(text);
        StringBuilder quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); ) {
            int c = text.codePointAt(at);
            at += Character.charCount(c);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append((char) c);
            } else if (plain || (c >= ' ' && c <= '~')) {
                quoted.appendCodePoint(c);
            } else {
                appendEscape(quoted, c);
            }
        }
        return quoted.append('"').toString();
    }

    /** Cuts the middle out of a message that quotes something huge. */
    static String shortened(String message) {
        if (message.length() <= LONGEST_MESSAGE) {
            return message;
        }
        return message.substring(0, LONGEST_MESSAGE / 4) + "..."
                + message.substring(message.length() - LONGEST_MESSAGE / 4);
    }

    private static void appendEscape(StringBuilder text, int c) {
        String digits = Integer.toHexString(c);
        int width = Character.isBmpCodePoint(c) ? 4 : 8;
        text.append(width == 4 ? "\\u" : "\\U")
                .append("0".repeat(width - digits.length()))
                .append(digits);
    }

    private static boolean isHarmful(int c) {
        return Character.isISOControl(c)
                || c == 0x061c
                || c == 0x200e
                || c == 0x200f
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069)
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
    }
}
