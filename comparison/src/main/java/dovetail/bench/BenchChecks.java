package dovetail.bench;

import dovetail.judge.AnswerComparison;
import dovetail.judge.Basis;
import dovetail.judge.Correctness;
import dovetail.judge.Fault;
import dovetail.judge.JudgeFinding;
import dovetail.judge.References;
import dovetail.judge.ReportedValue;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.solver.Goal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Gives the stored answers of a benchmark, and what their checked solutions prove, to an {@link AnswerComparison}. */
public final class BenchChecks {
    private BenchChecks() {}

    /** Returns the check of every pairing, in the suite's order. */
    public static Map<Pairing, PairingCheck> of(BenchResults results) {
        Map<Task, List<AnswerComparison>> comparisons = new HashMap<>();
        results.runs().stream()
                .collect(Collectors.groupingBy(run -> run.pairing().task()))
                .forEach((task, runs) -> comparisons.put(task, compare(results.setup(), runs)));
        Map<Pairing, PairingCheck> checks = new LinkedHashMap<>();
        results.byPairing()
                .forEach((pairing, runs) ->
                        checks.put(pairing, check(pairing, runs, comparisons.getOrDefault(pairing.task(), List.of()))));
        return checks;
    }

    /** Returns whether runs on one task differ, and nothing shows which is wrong. */
    static boolean isDisputed(Setup setup, List<RunRecord> runs) {
        return compare(setup, runs).stream()
                .anyMatch(comparison -> runs.stream()
                        .anyMatch(run -> comparison.correctness(run.pairing().backend()) == Correctness.DISPUTED));
    }

    /** The worst dataset decides. */
    private static PairingCheck check(Pairing pairing, List<RunRecord> runs, List<AnswerComparison> datasets) {
        boolean answered = runs.stream().anyMatch(run -> run.ending() == Ending.FINISHED);
        PairingCheck worst = new PairingCheck(pairing, answered ? Correctness.CONFIRMED : Correctness.UNCONFIRMED, "");
        for (int dataset = 0; dataset < datasets.size(); dataset++) {
            Correctness correctness = datasets.get(dataset).correctness(pairing.backend());
            if (correctness.compareTo(worst.correctness()) > 0) {
                boolean faulty = runs.stream().anyMatch(run -> !run.faults().isEmpty());
                String place = datasets.size() > 1 && !faulty ? "dataset " + (dataset + 1) + ": " : "";
                String reason = datasets.get(dataset)
                        .finding(pairing.backend())
                        .map(finding -> place + finding.message())
                        .orElse("");
                worst = new PairingCheck(pairing, correctness, reason);
            }
        }
        return worst;
    }

    /** Returns a concluded comparison of each dataset of one task. */
    private static List<AnswerComparison> compare(Setup setup, List<RunRecord> runs) {
        int datasets = runs.stream().mapToInt(run -> run.answers().size()).reduce(1, Math::max);
        List<AnswerComparison> comparisons = new ArrayList<>();
        for (int dataset = 0; dataset < datasets; dataset++) {
            AnswerComparison comparison = new AnswerComparison(dataset);
            for (RunRecord run : runs) {
                if (!run.faults().isEmpty()) {
                    Optional<String> label = Optional.of(run.pairing().backend());
                    comparison.reject(new JudgeFinding(
                            Fault.INVALID, label, dataset, run.faults().get(0), Optional.empty()));
                } else if (dataset < run.answers().size()) {
                    values(setup, run, run.answers().get(dataset)).forEach(comparison::add);
                }
            }
            comparison.conclude();
            comparisons.add(comparison);
        }
        return comparisons;
    }

    /** Returns what a run says in which the checker found no fault, and what its solutions prove. */
    private static List<ReportedValue> values(Setup setup, RunRecord run, RunRecord.StoredAnswer stored) {
        Goal goal = Task.goalNamed(run.pairing().task().goal());
        String label = run.pairing().backend();
        boolean reference = setup.config(label)
                .map(SolverConfig::backend)
                .filter(References.NAMES::contains)
                .isPresent();
        ReportedValue.Source source = new ReportedValue.Source(
                label, run.engine(), reference ? Basis.REFERENCE : Basis.REPORTED, "in repeat " + run.repeat());
        OptionalInt throwCount =
                stored.throwCount() == null ? OptionalInt.empty() : OptionalInt.of(stored.throwCount());
        // The count of a search for one route says no more than its throws do.
        Optional<BigInteger> count =
                Optional.ofNullable(stored.count()).filter(any -> throwCount.isEmpty() || !goal.wantsSolutions());
        List<ReportedValue> values =
                new ArrayList<>(ReportedValue.of(source, new Answer(stored.exact(), count, throwCount), run.costs()));
        boolean listed = stored.exact() && goal.wantsSolutions() && run.search() != null;
        if (listed) {
            count.ifPresent(number -> values.add(ReportedValue.checkedSolutions(number.longValue(), goal.limit())));
            throwCount.stream()
                    .filter(length -> length >= 0)
                    .forEach(length -> values.add(ReportedValue.checkedRoute(length, Optional.empty())));
            for (int rank = 1; rank <= run.costs().size(); rank++) {
                values.add(ReportedValue.checkedCost(rank, run.costs().get(rank - 1)));
            }
        }
        return values;
    }
}
