package dovetail.formats.sudoku;

/**
 * The ways in which a file may write its values. Cells are first read as <em>codes</em>, since only the whole file tells
 * what 0 and the letters stand for: a number from 1 is its own code, and the others are given here.
 */
enum Symbols {
    /** 1 to 9, then A, B and so on. */
    DIGITS("123456789ABCDEFGHIJKLMNOP"),
    /** 0 to 9, then A, B and so on; only here is 0 no blank. */
    FROM_ZERO("0123456789ABCDEFGHIJKLMNO"),
    LETTERS("ABCDEFGHIJKLMNOPQRSTUVWXY"),
    /** Numbers of one or two digits. */
    NUMBERS("");

    static final int BLANK = 0;
    static final int LARGEST_NUMBER = 25;
    static final int ZERO = 31;
    static final int LETTER_A = 32;
    static final int LETTER_X = LETTER_A + 'X' - 'A';
    static final int NO_CODE = 63;

    /** The value of a code that means nothing here. */
    static final int NO_VALUE = -1;

    private final String characters;

    Symbols(String characters) {
        this.characters = characters;
    }

    /** Returns the symbols of a file in which the codes of this set of bits occur. */
    static Symbols of(long codes, int size) {
        if (size <= 9) {
            return DIGITS;
        }
        long letters = codes >>> LETTER_A & ~(size < LARGEST_NUMBER ? 1L << (LETTER_X - LETTER_A) : 0);
        if (letters == 0 && (int) codes << 1 >>> 11 != 0) {
            return NUMBERS;
        }
        if (letters != 0 && (codes & 0x3fe) == 0) {
            return LETTERS;
        }
        boolean hasLastLetter = (letters >> (size - 10) & 1) != 0;
        return (codes >> ZERO & 1) != 0 && (codes >> BLANK & 1) != 0 && !hasLastLetter ? FROM_ZERO : DIGITS;
    }

    static int code(char c) {
        if (c >= '0' && c <= '9') {
            return c == '0' ? ZERO : c - '0';
        }
        if ((c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z')) {
            return LETTER_A + (c | ' ') - 'a';
        }
        return ".-_*?·□".indexOf(c) >= 0 ? BLANK : NO_CODE;
    }

    /** Returns a code as it was written. */
    static String text(int code) {
        return code >= LETTER_A ? String.valueOf((char) ('A' + code - LETTER_A)) : Integer.toString(code % ZERO);
    }

    /** Returns the value of each code: from 1, 0 for a blank, or {@link #NO_VALUE}. */
    byte[] values(int size) {
        byte[] values = new byte[NO_CODE + 1];
        for (int code = 1; code < values.length; code++) {
            values[code] = (byte) (code == ZERO || code == LETTER_X ? 0 : NO_VALUE);
        }
        for (int value = 1; value <= size; value++) {
            values[this == NUMBERS ? value : code(characters.charAt(value - 1))] = (byte) value;
        }
        return values;
    }

    String name(int value) {
        return append(new StringBuilder(), value).toString();
    }

    StringBuilder append(StringBuilder text, int value) {
        return this == NUMBERS ? text.append(value) : text.append(characters.charAt(value - 1));
    }
}
