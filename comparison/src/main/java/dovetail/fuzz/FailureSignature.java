package dovetail.fuzz;

import dovetail.compare.CompareVerdict;
import dovetail.runner.Ending;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a verdict shows to be wrong, as far as it must stay the same while the problem shrinks.
 *
 * @param wrongSolver who is at fault, if that is known
 * @param ending {@link Ending#FINISHED} for a wrong answer, and otherwise how the wrong solver broke down
 */
public record FailureSignature(Optional<String> wrongSolver, Ending ending) {
    /** Returns the most serious failure in a verdict: a wrong answer, or else a crash, unreadable output or a hang. */
    public static Optional<FailureSignature> in(CompareVerdict verdict) {
        return all(verdict).findFirst();
    }

    boolean showsIn(CompareVerdict verdict) {
        return all(verdict).anyMatch(this::equals) || (wrongSolver.isEmpty() && verdict.disagrees());
    }

    private static Stream<FailureSignature> all(CompareVerdict verdict) {
        Stream<FailureSignature> wrong = verdict.findings().stream()
                .map(finding -> new FailureSignature(finding.wrongSolver(), Ending.FINISHED))
                .sorted(Comparator.comparing(failure -> failure.wrongSolver().isEmpty()));
        Stream<FailureSignature> broken = verdict.entries().stream()
                .filter(entry -> entry.ending().isFailureOrHang())
                .map(entry -> new FailureSignature(Optional.of(entry.label()), entry.ending()));
        return Stream.concat(wrong, broken);
    }
}
