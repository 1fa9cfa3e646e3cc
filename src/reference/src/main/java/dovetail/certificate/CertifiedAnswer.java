package dovetail.certificate;

import java.math.BigInteger;

/**
 * What a certificate establishes for one problem.
 *
 * @param value the answer; a least cost or a fewest number of throws is -1 where there is no solution
 */
public record CertifiedAnswer(Question question, BigInteger value) {
    /** What a certificate can answer. */
    public enum Question {
        /** How many solutions has a cover or a tiling? */
        COUNT,
        /** What does the cheapest solution of a cover cost? */
        LEAST_COST,
        /** How many throws does a shortest Curling route take? */
        FEWEST_THROWS
    }

    /** Returns the answer as {@code prove} and {@code check} print it. */
    @Override
    public String toString() {
        return question == Question.LEAST_COST && value.signum() < 0 ? "No solution" : value.toString();
    }
}
