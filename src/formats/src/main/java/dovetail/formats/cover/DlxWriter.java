package dovetail.formats.cover;

import dovetail.formats.output.TextOutput;
import dovetail.formats.reader.Head;
import dovetail.formats.text.Printable;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Writes an exact cover problem so that {@link DlxReader} gives it back.
 *
 * <p>The format cannot express a problem with no primary item, nor an option with no item. These get a filler item that
 * changes neither the solutions nor the options' numbers.
 */
public final class DlxWriter {
    private final ExactCover cover;
    private final TextOutput out;
    private final byte[][] names;

    private DlxWriter(ExactCover cover, TextOutput out) {
        this.cover = cover;
        this.out = out;
        names = new byte[cover.itemCount()][];
        for (int item = 0; item < names.length; item++) {
            names[item] = writable(cover.name(item)).getBytes(StandardCharsets.UTF_8);
        }
        for (int colour = 1; colour <= cover.colourCount(); colour++) {
            writable(cover.colourName(colour));
        }
    }

    /**
     * Writes the problem.
     *
     * @throws InputException if a name has a control character below the space, which no text file holds
     */
    public static void write(ExactCover cover, TextOutput out) {
        new DlxWriter(cover, out).writeAll();
    }

    private static String writable(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < ' ') {
                throw new InputException("the name " + Printable.of(name) + " has a control character; rename it");
            }
        }
        return name;
    }

    private void writeAll() {
        String filler = hasEmptyOption() ? unusedName("empty") : "";
        writeItems(filler);
        for (int option = 0; option < cover.optionCount(); option++) {
            if (cover.start(option) == cover.end(option)) {
                out.put(filler);
            }
            writeOption(option);
        }
    }

    private void writeItems(String filler) {
        if (cover.primaryCount() == 0) {
            out.put("0:1|").put(unusedName("none"));
        }
        for (int item = 0; item < cover.primaryCount(); item++) {
            out.put(item > 0 ? " " : startsLikeAComment() ? "1|" : "");
            if (cover.least(item) != cover.most(item)) {
                out.put(cover.least(item)).put(':');
            }
            if (!cover.isExact(item)) {
                out.put(cover.most(item)).put('|');
            }
            out.put(names[item]);
        }
        if (cover.itemCount() > cover.primaryCount() || !filler.isEmpty()) {
            out.put(" |");
        }
        for (int item = cover.primaryCount(); item < cover.itemCount(); item++) {
            out.put(' ').put(names[item]);
        }
        out.line(filler.isEmpty() ? "" : " " + filler);
    }

    private void writeOption(int option) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            if (entry > cover.start(option)) {
                out.put(' ');
            }
            out.put(names[cover.item(entry)]);
            if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                out.put(':').put(cover.colourName(cover.colour(entry)));
            }
        }
        if (cover.cost(option) > 0) {
            out.put(" |").put(cover.cost(option));
        }
        out.put('\n');
    }

    /** A first name such as #1 passes for a comment unless an option has it. */
    private boolean startsLikeAComment() {
        return cover.isExact(0)
                && Head.isComment(cover.name(0))
                && IntStream.range(0, cover.entryCount()).noneMatch(entry -> cover.item(entry) == 0);
    }

    private boolean hasEmptyOption() {
        for (int option = 0; option < cover.optionCount(); option++) {
            if (cover.start(option) == cover.end(option)) {
                return true;
            }
        }
        return false;
    }

    private String unusedName(String stem) {
        Set<String> used = new HashSet<>();
        for (int item = 0; item < cover.itemCount(); item++) {
            used.add(cover.name(item));
        }
        String name = stem;
        for (int suffix = 2; used.contains(name); suffix++) {
            name = stem + suffix;
        }
        return name;
    }
}
