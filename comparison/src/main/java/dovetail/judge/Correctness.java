package dovetail.judge;

import java.util.Locale;

/** What the cross-check makes of an answer, from the best to the worst. */
public enum Correctness {
    /** A checked solution proves it, or another engine gave it too, and nothing contradicts it. */
    CONFIRMED,
    /** Nothing confirms or contradicts it, or there is no answer. */
    UNCONFIRMED,
    /** Another answer contradicts it, and nothing shows which is wrong. */
    DISPUTED,
    /** A solution is invalid, or a checked solution, a reference or the same solver contradicts it. */
    WRONG;

    /** Returns whether an answer like this is kept out of every ranking. */
    public boolean disqualifies() {
        return this == DISPUTED || this == WRONG;
    }

    /** Returns the name in lower case. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
