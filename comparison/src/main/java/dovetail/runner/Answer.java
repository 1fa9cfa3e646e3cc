package dovetail.runner;

import dovetail.solver.Outcome;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a solver says of one dataset.
 *
 * @param exact whether the goal was met; otherwise the numbers are lower bounds
 * @param count the number of solutions, up to the goal's limit; an external Curling program gives none
 * @param throwCount for Curling, the fewest throws or -1
 * @param leastCost the cost of the cheapest solution, from an external program that was asked for it
 * @param outcome the back end's own report with its statistics; an external program gives none
 */
public record Answer(
        boolean exact,
        Optional<BigInteger> count,
        OptionalInt throwCount,
        Optional<Long> leastCost,
        Optional<Outcome> outcome) {
    /** Creates an answer of numbers alone. */
    public Answer(boolean exact, Optional<BigInteger> count, OptionalInt throwCount) {
        this(exact, count, throwCount, Optional.empty(), Optional.empty());
    }

    /** Returns a back end's answer. */
    public static Answer of(Outcome outcome) {
        boolean exact = !outcome.status().isStopped();
        return new Answer(
                exact, Optional.of(outcome.count()), outcome.throwCount(), Optional.empty(), Optional.of(outcome));
    }

    /** Returns an answer that is a number of solutions and nothing more. */
    public static Answer ofCount(BigInteger count) {
        return new Answer(true, Optional.of(count), OptionalInt.empty());
    }

    /** Returns an answer that is a number of throws and nothing more. */
    public static Answer ofThrows(int throwCount) {
        return new Answer(true, Optional.empty(), OptionalInt.of(throwCount));
    }

    static Answer ofLeastCost(long cost) {
        return new Answer(true, Optional.of(BigInteger.ONE), OptionalInt.empty(), Optional.of(cost), Optional.empty());
    }
}
