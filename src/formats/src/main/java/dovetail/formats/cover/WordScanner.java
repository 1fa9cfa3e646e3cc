package dovetail.formats.cover;

import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.InputException;
import java.util.function.Predicate;

/** The words of a text in which line ends mean nothing. */
final class WordScanner {
    private final Lines lines;
    private final String punctuation;
    private final Predicate<String> isComment;
    private String line = "";
    private int at;

    /**
     * Scans the remaining lines.
     *
     * @param punctuation characters that are words by themselves
     * @param isComment tells the lines to skip
     */
    WordScanner(Lines lines, String punctuation, Predicate<String> isComment) {
        this.lines = lines;
        this.punctuation = punctuation;
        this.isComment = isComment;
    }

    /** Returns whether there is another word. */
    boolean hasNext() {
        while (true) {
            while (at < line.length() && line.charAt(at) == ' ') {
                at++;
            }
            if (at < line.length()) {
                return true;
            }
            if (!lines.nextFilled()) {
                return false;
            }
            line = lines.text();
            at = isComment.test(line) ? line.length() : 0;
        }
    }

    /** Returns the next word, or throws an error that says what was expected. */
    String next(String expected) {
        if (!hasNext()) {
            throw lines.error("the file ends where " + expected + " should be; is it cut off?");
        }
        int start = at++;
        if (punctuation.indexOf(line.charAt(start)) < 0) {
            while (at < line.length() && line.charAt(at) != ' ' && punctuation.indexOf(line.charAt(at)) < 0) {
                at++;
            }
        }
        return line.substring(start, at);
    }

    /** Takes the next word if it is this punctuation. */
    boolean take(char mark) {
        boolean found = hasNext() && line.charAt(at) == mark;
        at += found ? 1 : 0;
        return found;
    }

    /** Returns the next word, which is a whole number from 0 to {@code most}. */
    int number(String subject, int most) {
        return lines.wholeNumber(next(subject), subject, most);
    }

    long cost() {
        String word = next("a cost");
        try {
            return Words.number(word, "a cost", Long.MAX_VALUE);
        } catch (InputException e) {
            throw lines.error(e);
        }
    }

    /** Runs a step of the builder, and gives its error the current line. */
    void build(Runnable step) {
        try {
            step.run();
        } catch (InputException e) {
            throw lines.error(e);
        }
    }
}
