package dovetail.judge;

/** What stands behind a value, from the strongest to the weakest. A value overrules any of a weaker basis. */
public enum Basis {
    /** A certificate that the checker has accepted. */
    CERTIFIED,
    /** Solutions that the checker has accepted. */
    CHECKED,
    /** The answer of a reference. */
    REFERENCE,
    /** The answer of any other solver. */
    REPORTED;

    /** Returns whether such a value holds even if the solver that supplied it is wrong. */
    boolean isProof() {
        return this == CERTIFIED || this == CHECKED;
    }
}
