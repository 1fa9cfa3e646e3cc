package dovetail.formats.reader;

import dovetail.formats.text.Lines;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The first lines of a text that are not blank, by which its format is recognised. They keep their tabs. */
public final class Head {
    private static final int MOST_LINES = 1000;
    private static final int MOST_CHARACTERS = 100_000;

    /** What spreadsheets and people put between numbers. */
    private static final String SEPARATORS = " \t,;\"";

    private final List<String> lines = new ArrayList<>();

    private final boolean whole;

    /** Looks at the next lines, and leaves them to be read. A very long one is cut short. */
    public Head(Lines text) {
        try (Lines.Mark start = text.mark()) {
            long characters = 0;
            while (characters < MOST_CHARACTERS && lines.size() < MOST_LINES && text.next()) {
                characters += text.end() - text.start() + 1;
                if (!text.isBlank()) {
                    String line = text.textWithTabs();
                    lines.add(line.substring(0, Math.min(line.length(), MOST_CHARACTERS)));
                }
            }
            whole = characters < MOST_CHARACTERS && lines.size() < MOST_LINES;
            if (!start.rewind()) {
                throw text.error(
                        0, "too large: its first lines have more than " + (Lines.MARKED >> 20) + " MB of spaces");
            }
        }
    }

    /** Returns the lines. */
    public List<String> lines() {
        return lines;
    }

    /** Returns whether the text has no more lines than these. */
    public boolean isWhole() {
        return whole;
    }

    /** Returns the lines without {@link #isFiller filler}, and without the titles at the top. */
    public List<String> body() {
        List<String> body = new ArrayList<>();
        for (String line : lines) {
            if (!isFiller(line) && !(body.isEmpty() && isTitle(line))) {
                body.add(line);
            }
        }
        return body;
    }

    /** Moves to the line with which {@link #body} starts, and returns whether there is one. */
    public static boolean skipTitles(Lines text) {
        while (text.nextFilled()) {
            if (!isFiller(text.text()) && !isTitle(text.text())) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the line starts with {@code #} or {@code //}. */
    public static boolean isComment(String line) {
        String text = line.stripLeading();
        return text.startsWith("#") || text.startsWith("//");
    }

    /** Returns whether the line is a comment, a Markdown fence, or an empty row of a spreadsheet such as {@code ,,,}. */
    public static boolean isFiller(String line) {
        return isComment(line) || line.startsWith("```") || Words.consistsOf(line, SEPARATORS);
    }

    /** Returns whether the line has words or no digit, and so is no mistyped row of numbers. */
    public static boolean isTitle(String line) {
        int letters = 0;
        int digits = 0;
        boolean exponent = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            letters += Character.isLetter(c) && !(exponent && (c == 'e' || c == 'E')) ? 1 : 0;
            exponent = Character.isDigit(c);
            digits += exponent ? 1 : 0;
        }
        return letters > 1 || digits == 0;
    }

    /** Returns the words between spaces, commas and semicolons if all are whole numbers, and otherwise none. */
    public static List<String> numbers(String line) {
        List<String> words = fields(line);
        for (String word : words) {
            if (!Words.isNumber(word)) {
                return List.of();
            }
        }
        return words;
    }

    /** Returns the words between spaces, commas and semicolons, without a spreadsheet's quotes. */
    public static List<String> fields(String line) {
        String spaced = Normalization.narrowed(line);
        for (int i = 1; i < SEPARATORS.length(); i++) {
            spaced = spaced.replace(SEPARATORS.charAt(i), ' ');
        }
        return Words.of(spaced);
    }
}
