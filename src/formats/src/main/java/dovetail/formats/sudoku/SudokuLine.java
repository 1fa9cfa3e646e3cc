package dovetail.formats.sudoku;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cells of one line, as codes of {@link Symbols}: a row of a grid, or a whole puzzle. */
final class SudokuLine {
    /** A word of this length is a puzzle, whatever stands beside it. */
    static final int LONG_WORD = 50;

    private static final String SEPARATORS = " \t,;:|!+\"'[](){}#/│┃║";
    private static final String FRAME = "-=─━═–—";
    private static final List<String> MISSING = List.of("NaN", "nan", "NA", "<NA>", "None", "null");

    final String text;
    byte[] codes = {};

    /** The first thing that is no cell, or an empty text. */
    String stray = "";

    /** How many cells stand before the first bar or gap. */
    int firstGroup;

    /** Whether the cells are a table's fields, and if so, how many are left without the empty ones at the end. */
    boolean isTable;

    int filledFields;
    boolean isOneWord;

    /** Reads a line. Of several long words it takes the first with a blank, which is the puzzle, or the last, its answer. */
    SudokuLine(String line, boolean lastWord) {
        text = line;
        if (Head.isComment(line)
                || line.startsWith("```")
                || (line.length() >= LONG_WORD && !lastWord && takeWord(line))) {
            return;
        }
        String cells = withoutExponents(withoutRemarks(Normalization.narrowed(line)));
        List<String> words = words(cells);
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(lastWord ? words.size() - 1 - i : i);
            if (word.length() >= LONG_WORD
                    && !Words.consistsOf(word, FRAME + "*_")
                    && (!isOneWord
                            || (!lastWord
                                    && !hasBlanks()
                                    && word.length() == codes.length
                                    && new SudokuLine(word, false).hasBlanks()))) {
                isOneWord = true;
                readCharacters(word);
            }
        }
        if (isOneWord) {
            return;
        }
        if (!readTable(cells)) {
            readWords(words);
        }
        int bar = cells.replace('│', '|')
                .replace('!', '|')
                .indexOf('|', cells.indexOf(words.isEmpty() ? "" : words.get(0)));
        firstGroup = bar > 0
                ? String.join("", words(cells.substring(0, bar))).length()
                : words.isEmpty() ? 0 : words.get(0).length();
    }

    /** Returns whether a line with so many cells is a row or a whole puzzle. */
    static boolean isWidth(int cells) {
        return switch (cells) {
            case 4, 6, 9, 16, 25, 36, 81, 256, 625 -> true;
            default -> false;
        };
    }

    /** Returns the number of cells, without a table's empty fields beyond the nearest width. */
    int width() {
        int width = codes.length;
        while (isTable && width > filledFields && !isWidth(width)) {
            width--;
        }
        return width;
    }

    /** Returns whether the line is a row of this width. Letters are cells only in the large sizes. */
    boolean fits(int width) {
        boolean counted = isTable ? filledFields <= width && width <= codes.length : codes.length == width;
        return counted && stray.isEmpty() && (width > 9 || !hasLetters()) && !(width <= 25 && isProse());
    }

    /** Returns whether the line is drawn with dashes and holds no value. */
    boolean isRule() {
        boolean drawn = false;
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                return false;
            }
            drawn |= FRAME.indexOf(text.charAt(i)) >= 0;
        }
        return drawn || (codes.length > 9 && !isTable && text.indexOf('.') < 0);
    }

    /** Returns whether the line is words, and no mistyped row. */
    boolean isTitle() {
        int letters = 0;
        int marks = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            letters += Character.isLetter(c) && c != 'x' ? 1 : 0;
            marks += Character.isDigit(c) || c == '.' ? 1 : 0;
        }
        return !isOneWord && (letters > 1 || (letters > 0 && text.endsWith("="))) && marks < letters + 12;
    }

    /** Returns the codes that occur, as a set of bits. */
    long codeSet() {
        long set = 0;
        for (byte code : codes) {
            set |= 1L << code;
        }
        return set;
    }

    boolean hasBlanks() {
        return (codeSet() & (1L << Symbols.BLANK | 1L << Symbols.ZERO | 1L << Symbols.LETTER_X)) != 0;
    }

    /** Returns whether the line is a table's row of empty fields. */
    boolean isEmpty() {
        return isTable && filledFields == 0;
    }

    boolean hasLetters() {
        return (codeSet() & ~(1L << Symbols.LETTER_X)) >>> Symbols.LETTER_A != 0;
    }

    /** A title may happen to have 16 or 25 characters, but rows neither mix cases nor have words of many lengths. */
    private boolean isProse() {
        boolean upper = false;
        boolean lower = false;
        for (int i = 0; i < text.length(); i++) {
            upper |= Character.isUpperCase(text.charAt(i));
            lower |= Character.isLowerCase(text.charAt(i)) && text.charAt(i) != 'x';
        }
        if (!upper && !lower) {
            return false;
        }
        List<String> words = words(withoutRemarks(text));
        boolean uneven = false;
        for (String word : words) {
            uneven |= word.length() > 2 && word.length() != words.get(0).length();
        }
        return hasLetters() && ((upper && lower && text.indexOf('#') < 0) || uneven);
    }

    /** The quick way for the usual line of a collection. Returns false if the line does not start with a puzzle. */
    private boolean takeWord(String line) {
        byte[] word = new byte[line.length()];
        int length = 0;
        for (; length < word.length && Symbols.code(line.charAt(length)) != Symbols.NO_CODE; length++) {
            word[length] = (byte) Symbols.code(line.charAt(length));
        }
        isOneWord = length >= LONG_WORD
                && isWidth(length)
                && (length == word.length || SEPARATORS.indexOf(line.charAt(length)) >= 0)
                && !Words.consistsOf(line, FRAME + "*_");
        codes = isOneWord ? Arrays.copyOf(word, length) : codes;
        isOneWord &= word.length <= 2 * length || hasBlanks();
        return isOneWord;
    }

    /** Drops a comment at the end, and the {@code name =} before an array. */
    private static String withoutRemarks(String line) {
        int hash = line.indexOf('#') >= 0 ? line.indexOf('#') : line.indexOf("//");
        String text = hash >= 0 ? line.substring(0, hash) : line;
        int equals = text.indexOf('=');
        return equals >= 0 && text.indexOf('[', equals) >= 0 ? text.substring(text.indexOf('[', equals)) : text;
    }

    /** Turns numbers such as {@code 1.200e+01}, which numpy saves by default, into whole ones. */
    private static String withoutExponents(String line) {
        return line.contains("e+0") || line.contains("E+0")
                ? line.replaceAll("(\\d)(\\.0+)?[eE]\\+00", "$1").replaceAll("(\\d)\\.(\\d)0*[eE]\\+01", "$1$2")
                : line;
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        int from = 0;
        for (int to = 0; to <= line.length(); to++) {
            if (to == line.length() || SEPARATORS.indexOf(line.charAt(to)) >= 0) {
                if (to > from) {
                    words.add(line.substring(from, to));
                }
                from = to + 1;
            }
        }
        return words;
    }

    /** Reads a line with one cell in each field, where an empty field is a blank. */
    private boolean readTable(String line) {
        for (char delimiter : new char[] {';', ',', '\t', '|'}) {
            boolean framed = delimiter == '|'
                    && line.strip().length() > 1
                    && line.strip().startsWith("|");
            List<String> fields = Words.parts(framed ? line.strip().substring(1) : line, delimiter);
            byte[] cells = new byte[fields.size()];
            isTable = cells.length >= (framed ? 5 : 4);
            filledFields = 0;
            for (int i = 0; isTable && i < cells.length; i++) {
                List<String> words = words(plain(fields.get(i).strip()));
                String word = words.isEmpty() ? "" : words.get(0);
                cells[i] = (byte) code(plain(word));
                isTable = words.size() < 2 && cells[i] != Symbols.NO_CODE;
                filledFields = word.isEmpty() ? filledFields : i + 1;
            }
            if (isTable) {
                codes = cells;
                return true;
            }
        }
        return false;
    }

    private void readWords(List<String> words) {
        boolean oneEach = true;
        boolean printed = false;
        for (String word : words) {
            oneEach &= plain(word).length() <= 2;
            printed |= !plain(word).equals(word);
        }
        if (oneEach && (words.size() >= 9 || (printed && isWidth(words.size())))) {
            codes = new byte[words.size()];
            for (int i = 0; i < codes.length; i++) {
                codes[i] = (byte) code(plain(words.get(i)));
                stray = stray.isEmpty() && codes[i] == Symbols.NO_CODE ? words.get(i) : stray;
            }
            return;
        }
        String all = String.join("", words);
        int first = words.isEmpty() ? 0 : words.get(0).length();
        // A small puzzle on one line may have a rating or its solution after it.
        readCharacters(!isWidth(all.length()) && (first == 16 || first == 36) ? words.get(0) : all);
    }

    private void readCharacters(String cells) {
        codes = new byte[cells.length()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = (byte) Symbols.code(cells.charAt(i));
            stray = stray.isEmpty() && codes[i] == Symbols.NO_CODE ? Character.toString(cells.codePointAt(i)) : stray;
        }
    }

    /** Returns 5 for a program's {@code 5.}, {@code 5.00} or {@code 5,0}, and a dot for its word for a missing value. */
    static String plain(String word) {
        int point = Math.max(word.indexOf('.'), word.endsWith(",0") ? word.indexOf(',') : -1);
        if (point > 0 && point <= 2 && Words.isNumber(word.substring(0, point))) {
            return Words.consistsOf(word.substring(point + 1), "0") ? word.substring(0, point) : word;
        }
        return MISSING.contains(word) ? "." : word;
    }

    private static int code(String word) {
        if (word.length() == 1) {
            return Symbols.code(word.charAt(0));
        }
        if (word.length() == 2 && Words.isNumber(word)) {
            int number = Integer.parseInt(word);
            return number == 0 ? Symbols.ZERO : number <= Symbols.LARGEST_NUMBER ? number : Symbols.NO_CODE;
        }
        return word.length() <= 2 && Words.consistsOf(word, ".-_") ? Symbols.BLANK : Symbols.NO_CODE;
    }
}
