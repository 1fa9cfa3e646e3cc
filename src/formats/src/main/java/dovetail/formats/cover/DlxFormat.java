package dovetail.formats.cover;

import dovetail.formats.reader.Head;
import dovetail.formats.reader.ProblemReader;
import dovetail.formats.reader.ReadOptions;
import dovetail.formats.reader.Reading;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.ExactCover;
import dovetail.model.InputException;

/**
 * Knuth's format, with comments that start with {@code #} or {@code //} too. Names may also start so: such a line is
 * the item line if the file is then valid, and an option uses its first word.
 */
public final class DlxFormat implements ProblemReader {
    @Override
    public Match match(Head head) {
        int lines = 0;
        for (String line : head.lines()) {
            lines += line.stripLeading().startsWith("|") ? 0 : 1;
        }
        return lines < 2 && head.isWhole() ? Match.NO : Match.PREFERRED;
    }

    @Override
    public Reading read(Lines lines, ReadOptions options) {
        lines.allowAnyBytes(true);
        boolean commented = false;
        while (lines.nextFilled()) {
            if (!lines.text().stripLeading().startsWith("|")) {
                commented = Head.isComment(lines.text());
                lines.pushBack();
                break;
            }
        }
        ExactCover cover = commented ? readCommented(lines) : new DlxReader(lines, false).read();
        if (options.guessed() && cover.optionCount() == 0) {
            throw lines.error(0, "it names items but has no options, so it is not taken for exact cover");
        }
        // The rows of a drawing in a frame start with a bar, and so pass for comments.
        if (options.guessed() && cover.itemCount() == 1 && cover.describe(0).contains("---")) {
            throw lines.error(0, "it is a drawing in a frame, but no Sudoku; write . for each blank cell of one");
        }
        if (cover.optionCount() == 0) {
            lines.warn(0, "it has no options; if it is not in Knuth's format, --kind names another");
        }
        return reading(cover, "Knuth's DLX format");
    }

    static Reading reading(ExactCover cover, String format) {
        return new Reading(
                cover,
                format + ", with " + Words.counted(cover.itemCount(), "item") + " and "
                        + Words.counted(cover.optionCount(), "option"));
    }

    private static ExactCover readCommented(Lines lines) {
        long line = lines.number() + 1;
        DlxReader asItems = new DlxReader(lines, false);
        InputException failure = null;
        try (Lines.Mark start = lines.mark()) {
            try {
                ExactCover cover = asItems.read();
                if (asItems.usesFirstItem()) {
                    return cover;
                }
            } catch (InputException e) {
                failure = e;
            }
            if (!start.rewind()) {
                throw failure != null
                        ? failure
                        : lines.error(line, "this may be a comment or the items; start a comment with |");
            }
        }
        DlxReader asComment = new DlxReader(lines, true);
        if (failure == null || !asItems.usesFirstItem()) {
            return asComment.read();
        }
        try {
            ExactCover cover = asComment.read();
            lines.warn(
                    line,
                    "read as a comment, since the file is not valid with these as its items: " + failure.getMessage());
            return cover;
        } catch (InputException e) {
            failure.addSuppressed(e);
            throw failure;
        }
    }
}
