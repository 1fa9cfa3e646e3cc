package dovetail.formats.cover;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Limit;
import java.util.List;

/**
 * Reads miniexact's numbered format. After {@code p xcc P S}, items 1 to P are primary and the next S secondary. An
 * option ends with 0, and {@code -k} gives the item before it the colour k.
 */
public final class MiniexactDimacsReader implements ProblemReader {
    @Override
    public Match match(Head head) {
        for (String line : head.lines()) {
            if (!isComment(line)) {
                List<String> words = Head.fields(line);
                return words.size() > 3 && isHeader(words.get(0), words.get(1)) ? Match.PREFERRED : Match.NO;
            }
        }
        return Match.NO;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        WordScanner words = new WordScanner(lines, "-", MiniexactDimacsReader::isComment);
        if (!isHeader(words.next("p xc"), words.next("p xc"))) {
            throw lines.error("expected p xc or p xcc, and the numbers of primary and secondary items");
        }
        int primary = words.number("the number of primary items", Limit.ITEMS.most());
        int items = primary + words.number("the number of secondary items", Limit.ITEMS.most() - primary);
        CoverBuilder builder = ExactCover.builder();
        for (int item = 1; item <= items; item++) {
            if (item <= primary) {
                builder.primary(Integer.toString(item));
            } else {
                builder.secondary(Integer.toString(item));
            }
        }
        while (words.hasNext()) {
            readOption(words, lines, builder, items);
        }
        return DlxFormat.reading(builder.build(), "miniexact's DIMACS-like format");
    }

    private static void readOption(WordScanner words, Lines lines, CoverBuilder builder, int items) {
        while (true) {
            int item = words.number("an item or the 0 that ends an option", Integer.MAX_VALUE);
            if (item > items) {
                throw lines.error("there is no item " + item + "; they run from 1 to " + items);
            }
            if (item == 0) {
                words.build(() -> builder.endOption(0));
                return;
            }
            if (words.take('-')) {
                String colour = Integer.toString(words.number("a colour", Integer.MAX_VALUE));
                words.build(() -> builder.entry(item - 1, colour));
            } else {
                words.build(() -> builder.entry(item - 1));
            }
        }
    }

    private static boolean isComment(String line) {
        return Head.isComment(line) || (line.strip().replace('\t', ' ') + " ").startsWith("c ");
    }

    private static boolean isHeader(String first, String second) {
        return first.equals("p") && (second.equals("xc") || second.equals("xcc"));
    }
}
