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
 * @param outcome the back end's own report with its statistics; an external program gives none
 */
public record Answer(boolean exact, Optional<BigInteger> count, OptionalInt throwCount, Optional<Outcome> outcome) {
    /** Returns a back end's answer. */
    public static Answer of(Outcome outcome) {
        return new Answer(
                !outcome.status().isStopped(),
                Optional.of(outcome.count()),
                outcome.throwCount(),
                Optional.of(outcome));
    }

    /** Returns an answer that is a number of solutions and nothing more. */
    public static Answer ofCount(BigInteger count) {
        return new Answer(true, Optional.of(count), OptionalInt.empty(), Optional.empty());
    }

    /** Returns an answer that is a number of throws and nothing more. */
    public static Answer ofThrows(int throwCount) {
        return new Answer(true, Optional.empty(), OptionalInt.of(throwCount), Optional.empty());
    }
}
