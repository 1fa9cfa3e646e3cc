package dovetail.formats.verify;

import java.util.Locale;

/**
 * The judgement of one solution, or of one answer such as {@code No solution} or a number of throws.
 *
 * @param number its place among those in the file, from 1
 * @param line where it starts
 * @param dataset the Curling board that it is for, from 1
 * @param finding how it fared
 * @param reason the rule that it breaks or the solution that it repeats; empty if it is valid
 */
public record SolutionVerdict(long number, long line, int dataset, Finding finding, String reason) {
    /** How a solution can fare. */
    public enum Finding {
        /** It keeps every rule, and is new. */
        VALID,
        /** It breaks a rule. */
        INVALID,
        /** It keeps every rule, but came before. */
        REPEATED;

        /** Returns the name in lower case. */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
