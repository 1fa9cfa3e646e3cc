package dovetail.bench;

import dovetail.runner.Ending;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A benchmark as far as it has got.
 *
 * @param setup what it is to run
 * @param environments each start and resumption
 * @param runs the runs that have ended, in order
 */
public record BenchResults(Setup setup, List<BenchEnvironment> environments, List<RunRecord> runs) {
    /** The results of a benchmark that has not recorded its setup. */
    public static final BenchResults EMPTY = new BenchResults(
            new Setup("", new Conditions(0, null, 1, 0, true, 1, 0), List.of(), List.of(), List.of()),
            List.of(),
            List.of());

    /** Copies the lists. */
    public BenchResults {
        environments = List.copyOf(environments);
        runs = List.copyOf(runs);
    }

    /** Returns the runs of every pairing, in the suite's order. The map and its lists are the caller's. */
    public Map<Pairing, List<RunRecord>> byPairing() {
        Map<Pairing, List<RunRecord>> grouped = new LinkedHashMap<>();
        setup.pairings().forEach(pairing -> grouped.put(pairing, new ArrayList<>()));
        runs.forEach(run -> grouped.computeIfAbsent(run.pairing(), unused -> new ArrayList<>())
                .add(run));
        return grouped;
    }

    /** Returns how many more runs a pairing needs after these. */
    public int runsLeft(List<RunRecord> ended) {
        Conditions conditions = setup.conditions();
        boolean pointless = !ended.isEmpty()
                && ended.stream()
                        .allMatch(run -> run.ending() == Ending.UNSUPPORTED
                                || run.wasStoppedBefore(conditions.timeoutSeconds())
                                || (run.ending().isOutOfTime() && !conditions.repeatTimeouts()));
        return pointless ? 0 : Math.max(0, conditions.repeats() - ended.size());
    }
}
