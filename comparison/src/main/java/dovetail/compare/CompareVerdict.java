package dovetail.compare;

import dovetail.judge.JudgeFinding;
import dovetail.judge.SolverResult;
import dovetail.runner.Ending;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The result of a cross-check.
 *
 * @param entries what each solver did, in the order given, then any reference that was called in
 * @param findings what is wrong, by dataset; at most one for each solver and dataset
 * @param strict whether a solver that hangs has failed
 */
public record CompareVerdict(List<SolverResult> entries, List<JudgeFinding> findings, boolean strict) {
    /** Copies the lists. */
    public CompareVerdict {
        entries = List.copyOf(entries);
        findings = List.copyOf(findings);
    }

    /** What a verdict comes to. Where several apply, the first is the one. */
    public enum Conclusion {
        /** The cross-check was cancelled before its end. */
        INTERRUPTED,
        /** An answer is wrong. */
        DISAGREE,
        /** A solver crashed, gave unreadable output or, if the verdict is strict, hung. */
        FAILED,
        /** Fewer than two solvers finished. */
        INCONCLUSIVE,
        /** At least two solvers finished, and nothing that any solver said is contradicted. */
        AGREE
    }

    /** Returns this verdict with a hang as a failure, or not. */
    public CompareVerdict withStrict(boolean strict) {
        return new CompareVerdict(entries, findings, strict);
    }

    /** Returns what the verdict comes to. */
    public Conclusion conclusion() {
        if (entries.stream().anyMatch(entry -> entry.ending() == Ending.INTERRUPTED)) {
            return Conclusion.INTERRUPTED;
        }
        if (disagrees()) {
            return Conclusion.DISAGREE;
        }
        if (!failures().isEmpty()) {
            return Conclusion.FAILED;
        }
        return finished() < 2 ? Conclusion.INCONCLUSIVE : Conclusion.AGREE;
    }

    /** Returns whether any answer is wrong. */
    public boolean disagrees() {
        return !findings.isEmpty();
    }

    /** Returns the solvers that crashed, gave unreadable output or, if the verdict is strict, hung. */
    public List<SolverResult> failures() {
        return entries.stream()
                .filter(entry -> strict
                        ? entry.ending().isFailureOrHang()
                        : entry.ending().isFailure())
                .toList();
    }

    /** Returns how many solvers answered every dataset. Agreement means something only if there are two. */
    public int finished() {
        return (int) entries.stream()
                .filter(entry -> entry.ending() == Ending.FINISHED)
                .count();
    }

    /** Returns the labels of the solvers that are known to be wrong. */
    public Set<String> wrongSolvers() {
        Set<String> wrongSolvers = new LinkedHashSet<>();
        findings.forEach(finding -> finding.wrongSolver().ifPresent(wrongSolvers::add));
        return wrongSolvers;
    }
}
