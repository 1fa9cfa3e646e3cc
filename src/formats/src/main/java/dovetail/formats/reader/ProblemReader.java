package dovetail.formats.reader;

import dovetail.formats.text.Lines;

/**
 * Reads problem files of one format. Where neither the user nor the extension names the format, each reader that
 * matches the start of the text tries to read all of it. So {@link #match} need only be a quick look, which loads no
 * library.
 */
public interface ProblemReader {
    /** How the start of a text suits a format. */
    enum Match {
        /** The text is not of this format. */
        NO,
        /** It may be. If it can be read in another such way too, with another meaning, it is refused. */
        POSSIBLE,
        /** If it can be read so, then that is its meaning. Among several such formats, the table's order decides. */
        PREFERRED,
        /** It is of this format even if it has errors, unless a preferred one earlier in the table reads it. */
        CERTAIN
    }

    /** Returns how the start of a text suits this format. */
    Match match(Head head);

    /**
     * Reads the remaining lines, and leaves any warnings with them.
     *
     * @throws InputException at the first line that does not fit the format
     */
    Reading read(Lines lines, ReadOptions options);
}
