package dovetail.formats.cover;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads an exact cover problem in one pass, keeping nothing of the text. */
final class DlxReader {
    private static final int MOST_WARNINGS = 5;

    private final Lines lines;
    private final boolean commentsFirst;
    private final CoverBuilder builder = ExactCover.builder();
    private final Set<String> namesLikeComments = new HashSet<>();
    private int primaryCount;
    private boolean pastBar;
    private long itemLine;
    private long dropped;
    private boolean usesFirstItem;
    private boolean itemEndsInComma;

    /** A primary item that looks like a bar, until an option shows that it is meant as a name. */
    private @Nullable String falseBar;

    // The current word lies from wordStart to wordEnd in the line's bytes.
    private int wordStart;
    private int wordEnd;

    /** With {@code commentsFirst}, a line that starts with {@code #} or {@code //} cannot be the item line. */
    DlxReader(Lines lines, boolean commentsFirst) {
        this.lines = lines;
        this.commentsFirst = commentsFirst;
    }

    /** Returns whether an option read so far has the first item. */
    boolean usesFirstItem() {
        return usesFirstItem;
    }

    /**
     * Reads the remaining lines, and leaves any warnings with them.
     *
     * @throws InputException if they are not a problem
     */
    ExactCover read() {
        while (lines.next()) {
            wordEnd = lines.start();
            if (nextWord() && !isComment()) {
                readLine();
            }
        }
        if (itemLine == 0) {
            throw lines.error(0, "the file is empty or only comments; name the items on a line, then give the options");
        }
        checkBar();
        if (dropped > MOST_WARNINGS) {
            lines.warn(0, "in all, " + dropped + " options have no primary item and are dropped");
        }
        return builder.build();
    }

    /** Asks of the line whose first word is the current one. */
    private boolean isComment() {
        byte first = lines.bytes()[wordStart];
        if ((first != '#' && first != '/') || !Head.isComment(lines.text(wordStart, wordEnd))) {
            return first == '|';
        }
        String word = lines.text(wordStart, wordEnd);
        return itemLine == 0
                ? commentsFirst
                : !namesLikeComments.contains(Words.parts(word, ':').get(0));
    }

    private void checkBar() {
        if (falseBar != null && !pastBar) {
            throw lines.error(
                    itemLine, "the item " + falseBar + " looks like a bar; type | before the secondary items");
        }
    }

    private void readLine() {
        try {
            if (itemLine == 0) {
                itemLine = lines.number();
                readItems();
            } else {
                readOption();
            }
        } catch (InputException e) {
            checkBar();
            throw lines.error(e);
        }
    }

    private void readItems() {
        do {
            String word = lines.text(wordStart, wordEnd);
            if (word.charAt(0) == '|') {
                if (pastBar) {
                    throw new InputException("the item line has a second |; put one between primary and secondary");
                }
                pastBar = true;
                word = word.substring(1);
            }
            if (!word.isEmpty()) {
                addItem(word);
            }
        } while (nextWord());
    }

    private void addItem(String word) {
        if (word.equals("｜") || word.equals("¦")) {
            falseBar = word;
        }
        itemEndsInComma |= word.endsWith(",");
        int bar = word.indexOf('|');
        if (Head.isComment(word.substring(bar + 1))) {
            namesLikeComments.add(word.substring(bar + 1));
        }
        boolean bounded = bar > 0 && Words.consistsOf(word.substring(0, bar), "0123456789:-");
        if (pastBar && bounded) {
            throw new InputException("secondary item " + word + " has bounds; only primary items take them");
        }
        if (pastBar) {
            builder.secondary(word);
            return;
        }
        primaryCount++;
        if (bounded) {
            String name = word.substring(bar + 1);
            String bounds = word.substring(0, bar);
            int colon = bounds.indexOf(':');
            int most = bound(bounds.substring(colon + 1), name);
            // To DLX3 and SSMCC, no digits before the colon are 0.
            builder.primary(name, colon < 0 ? most : colon == 0 ? 0 : bound(bounds.substring(0, colon), name), most);
        } else {
            builder.primary(word, 1, 1);
        }
    }

    private static int bound(String digits, String item) {
        return (int) Words.number(digits, "a bound of item " + item, Integer.MAX_VALUE);
    }

    private void readOption() {
        long cost = 0;
        boolean usable = false;
        do {
            if (lines.bytes()[wordStart] == '|') {
                cost += Words.number(lines.text(wordStart + 1, wordEnd), "the cost after |", Long.MAX_VALUE);
                if (cost < 0) {
                    throw new InputException("too large: the option's costs add up to more than " + Long.MAX_VALUE);
                }
            } else {
                usable |= addEntry(lines.text(wordStart, wordEnd)) < primaryCount;
            }
        } while (nextWord());
        builder.endOption(cost);
        if (!usable && ++dropped <= MOST_WARNINGS) {
            lines.warn(lines.number(), "the option " + lines.text().strip() + " has no primary item, and is dropped");
        }
    }

    /** Adds an item with or without a colour, and returns the item's number. */
    private int addEntry(String word) {
        int colon = word.indexOf(':');
        int item = item(colon > 0 ? word.substring(0, colon) : word);
        usesFirstItem |= item == 0;
        falseBar = word.equals(falseBar) ? null : falseBar;
        if (colon > 0) {
            builder.entry(item, word.substring(colon + 1));
        } else {
            builder.entry(item);
        }
        return item;
    }

    private int item(String name) {
        try {
            return builder.item(name);
        } catch (InputException e) {
            String remedy = name.indexOf('|') >= 0
                    ? "a name cannot have | inside, and a cost needs a space before it"
                    : itemEndsInComma || (primaryCount == 1 && (name.contains(",") || name.contains(";")))
                            ? "put spaces between items, or 0 or 1 in each cell of a table"
                            : "the items are those named on line " + itemLine + ", and comments start with |, # or //";
            throw new InputException("unknown item " + name + "; " + remedy, e);
        }
    }

    private boolean nextWord() {
        byte[] bytes = lines.bytes();
        int end = lines.end();
        int at = wordEnd;
        while (at < end && bytes[at] == ' ') {
            at++;
        }
        wordStart = at;
        while (at < end && bytes[at] != ' ') {
            at++;
        }
        wordEnd = at;
        return wordEnd > wordStart;
    }
}
