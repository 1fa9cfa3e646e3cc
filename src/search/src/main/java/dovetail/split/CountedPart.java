package dovetail.split;

import java.math.BigInteger;

/**
 * A subproblem that is counted in place of several, all with as many solutions. It serves one run, and is never stored.
 *
 * @param part the subproblem to search
 * @param copies how many subproblems it stands for, itself included
 */
public record CountedPart(Subproblem part, BigInteger copies) {}
