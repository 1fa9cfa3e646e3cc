package dovetail.formats.cover;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import java.util.HashSet;
import java.util.Set;

/** Reads miniexact's own format: {@code < a b:1;2 > [ x ]}, then options such as {@code a x:red $7;}. */
public final class MiniexactReader implements ProblemReader {
    private static final String PUNCTUATION = "<>[]:;$";

    @Override
    public Match match(Head head) {
        for (String line : head.lines()) {
            if (!Head.isComment(line)) {
                return line.strip().startsWith("<") ? Match.PREFERRED : Match.NO;
            }
        }
        return Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        Set<String> names = new HashSet<>();
        WordScanner words = new WordScanner(lines, PUNCTUATION, line -> isComment(line, names));
        CoverBuilder builder = ExactCover.builder();
        if (!words.take('<')) {
            throw lines.error("expected the primary items between < and >");
        }
        while (!words.take('>')) {
            String name = name(words, lines, "an item or >");
            names.add(name);
            boolean bounded = words.take(':');
            int least = bounded ? words.number("a bound", Integer.MAX_VALUE) : 1;
            int most = bounded && words.take(';') ? words.number("a bound", Integer.MAX_VALUE) : least;
            words.build(() -> builder.primary(name, least, most));
        }
        if (words.take('[')) {
            while (!words.take(']')) {
                String name = name(words, lines, "an item or ]");
                names.add(name);
                words.build(() -> builder.secondary(name));
            }
        }
        while (words.hasNext()) {
            readOption(words, lines, builder);
        }
        return DlxFormat.reading(builder.build(), "miniexact's format");
    }

    /** Names may start with #, so below the first item it takes a space to make a comment. */
    private static boolean isComment(String line, Set<String> names) {
        String text = line.strip() + " ";
        return names.isEmpty()
                ? Head.isComment(text)
                : text.startsWith("//") || (text.startsWith("# ") && !names.contains("#"));
    }

    private static void readOption(WordScanner words, Lines lines, CoverBuilder builder) {
        long cost = -1;
        // The last option needs no semicolon.
        while (words.hasNext() && !words.take(';')) {
            if (cost < 0 && words.take('$')) {
                cost = words.cost();
                continue;
            }
            String name = name(words, lines, "an item or the ; that ends an option");
            if (words.take(':')) {
                String colour = name(words, lines, "a colour");
                words.build(() -> builder.entry(builder.item(name), colour));
            } else {
                words.build(() -> builder.entry(builder.item(name)));
            }
        }
        long total = Math.max(cost, 0);
        words.build(() -> builder.endOption(total));
    }

    private static String name(WordScanner words, Lines lines, String expected) {
        String word = words.next(expected);
        if (PUNCTUATION.contains(word)) {
            throw lines.error("expected " + expected + ", but found " + word);
        }
        return word;
    }
}
