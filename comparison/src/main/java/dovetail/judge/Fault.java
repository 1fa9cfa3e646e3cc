package dovetail.judge;

/** The ways in which an answer can be wrong. */
public enum Fault {
    /** A solution breaks the puzzle's rules. */
    INVALID,
    /** A solution is listed twice. */
    REPEATED,
    /** A valid solution is not listed. */
    MISSING,
    /** The number of solutions is wrong. */
    COUNT,
    /** The fewest throws are wrong, or a route is not a shortest one. */
    THROWS,
    /** The solutions are not the cheapest, or not in order. */
    COST
}
