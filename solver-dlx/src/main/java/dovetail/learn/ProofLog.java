package dovetail.learn;

/**
 * Takes the reasoning of a {@link LearningSearch}, as clauses that a checker can replay.
 *
 * <p>Variable {@code n}, from 1 to the number of options, says that option {@code n - 1} is chosen. Each further
 * variable is a {@link #pair}. A literal is a variable, or its negative for "false". A clause says that one of its
 * literals holds. The arrays are the receiver's to keep, and the order of their literals means nothing.
 *
 * <p><em>Propagation</em> applies these rules until a constraint fails or nothing more follows:
 *
 * <ul>
 *   <li>An option with no primary item is false.
 *   <li>If a primary item has its most true options, its others are false. If only its least are not false, those are
 *       true.
 *   <li>Of a secondary item's pairs, and its options that belong to none of them, at most one is true.
 *   <li>An option implies its pairs, and a pair implies one of its options. These act as clauses.
 *   <li>If all literals of a clause but one are false, that one is true.
 * </ul>
 *
 * <p>Every clause holds in each solution that has not been reported yet. A search that runs to its end adds the empty
 * clause last, so the reported solutions are all that there are.
 */
public interface ProofLog {
    /**
     * Declares a variable that is true exactly when a chosen option gives the item this colour. There is one wherever
     * two or more usable options do so. All are declared first, in rising order.
     */
    void pair(int variable, int item, int colour);

    /** Adds a clause. With all its literals false, propagation fails. */
    void learned(int[] clause);

    /**
     * Reports a solution, and adds a clause that excludes it and no other. With all its literals false, propagation
     * gives every variable a value and does not fail.
     */
    void solution(int[] clause);

    /** Removes a clause that the last one to be added makes needless: that one has no literal that this one lacks. */
    void subsumed(int[] clause);

    /**
     * Removes a learned clause. It is never one that a solution added, or that subsumed such a clause, directly or
     * through others; so no solution can be reported twice.
     */
    void deleted(int[] clause);
}
