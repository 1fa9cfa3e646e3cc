package dovetail.formats.text;

import java.text.Normalizer;

/** Gives one spelling to characters beyond ASCII that look the same. */
public final class Normalization {
    /** The byte-order mark, the zero-width space, the word joiner and the direction marks. */
    private static final String INVISIBLE = "\ufeff\u200b\u2060\u200e\u200f";

    private Normalization() {}

    /** Returns whether the text would come back unchanged if it were written to a file and read. */
    public static boolean survivesReading(String text) {
        return Printable.of(text).equals(text) && cleaned(text).equals(text);
    }

    /** Returns the text with the full-width digits, letters and signs of East Asian keyboards as ASCII. */
    public static String narrowed(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= '！' && chars[i] <= '～') {
                chars[i] = (char) (chars[i] - '！' + '!');
            }
        }
        return new String(chars);
    }

    /** Returns the text with plain spaces, no invisible marks, and accents joined to their letters. */
    public static String cleaned(String text) {
        StringBuilder clean = new StringBuilder(text.length());
        boolean mayCombine = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 0x80) {
                clean.append(c);
            } else if (INVISIBLE.indexOf(c) < 0) {
                clean.append(Character.isSpaceChar(c) ? ' ' : c);
                mayCombine |= c >= 0x300;
            }
        }
        return mayCombine ? Normalizer.normalize(clean, Normalizer.Form.NFC) : clean.toString();
    }

    static boolean hasLineSeparator(String text) {
        return text.indexOf(0x85) >= 0 || text.indexOf(0x2028) >= 0 || text.indexOf(0x2029) >= 0;
    }
}
