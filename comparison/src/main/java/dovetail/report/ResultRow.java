package dovetail.report;

import dovetail.bench.BenchChecks;
import dovetail.bench.BenchResults;
import dovetail.bench.Instance;
import dovetail.bench.Pairing;
import dovetail.bench.PairingCheck;
import dovetail.bench.RunRecord;
import dovetail.bench.Setup;
import dovetail.bench.Task;
import dovetail.runner.Ending;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All repeats of one solver on one task.
 *
 * @param check whose repeats they are, and whether they are right
 * @param instance the problem
 * @param runs those that have ended
 * @param runsLeft how many are still to come
 * @param timeout the limit on each, in seconds
 */
record ResultRow(PairingCheck check, Instance instance, List<RunRecord> runs, int runsLeft, double timeout) {
    private static final int MOST_ANSWERS_SHOWN = 6;

    static List<ResultRow> all(BenchResults results) {
        Map<Pairing, List<RunRecord>> runs = results.byPairing();
        Setup setup = results.setup();
        List<ResultRow> rows = new ArrayList<>();
        BenchChecks.of(results).forEach((pairing, check) -> {
            List<RunRecord> own = runs.getOrDefault(pairing, List.of());
            Instance instance = setup.instance(pairing.task());
            rows.add(new ResultRow(
                    check,
                    instance,
                    own,
                    results.runsLeft(own),
                    setup.conditions().timeoutSeconds()));
        });
        return rows;
    }

    Task task() {
        return check.pairing().task();
    }

    String backend() {
        return check.pairing().backend();
    }

    /** Returns the name of the group of tasks in which this one is ranked, such as "tiling, count". */
    String ranking() {
        return instance.kind() + ", " + task().goal().replaceAll(":.*", "");
    }

    boolean isUnsupported() {
        return runs.stream().anyMatch(run -> run.ending() == Ending.UNSUPPORTED);
    }

    boolean wasStoppedEarly() {
        return runs.stream().anyMatch(run -> run.wasStoppedBefore(timeout));
    }

    boolean wasTried() {
        return !runs.isEmpty() && !isUnsupported();
    }

    boolean isDisqualified() {
        return check.correctness().disqualifies();
    }

    boolean isAnswered() {
        return runs.stream().anyMatch(run -> run.ending() == Ending.FINISHED);
    }

    Optional<RunRecord> failure() {
        return runs.stream().filter(run -> run.ending().isFailure()).findFirst();
    }

    /** Returns the median wall time if the task is solved. A run that missed the limit counts as endless. */
    Optional<Double> seconds() {
        Stream<Double> times =
                runs.stream().map(run -> isInTime(run) ? run.process().wallSeconds() : Double.POSITIVE_INFINITY);
        return median(times).filter(time -> Double.isFinite(time) && !isDisqualified());
    }

    /** Returns the time that PAR-2 charges: twice the limit unless the task is solved. */
    double penalised() {
        return seconds().orElse(2 * timeout);
    }

    DoubleSummaryStatistics walls() {
        return measured().mapToDouble(run -> run.process().wallSeconds()).summaryStatistics();
    }

    Optional<Double> ofProcess(Function<RunRecord.ProcessUsage, @Nullable Number> figure) {
        return median(measured().flatMap(run -> Stream.ofNullable(figure.apply(run.process()))));
    }

    Optional<Double> ofSearch(Function<RunRecord.SearchStatistics, Number> figure) {
        return median(measured().flatMap(run -> Stream.ofNullable(run.search())).map(figure));
    }

    Optional<Double> warmSearchSeconds() {
        return median(runs.stream().flatMap(run -> run.warm().stream()).map(RunRecord.SearchStatistics::searchSeconds));
    }

    /** Returns how the runs ended, such as "finished" or "2 finished, 1 timeout". */
    String endings() {
        Map<String, Long> counts =
                runs.stream().collect(Collectors.groupingBy(this::ending, TreeMap::new, Collectors.counting()));
        return runs.isEmpty()
                ? "not run"
                : counts.entrySet().stream()
                        .map(entry -> (counts.size() > 1 ? entry.getValue() + " " : "") + entry.getKey())
                        .collect(Collectors.joining(", "));
    }

    String answer() {
        return typical().map(this::answer).orElse("");
    }

    /** Returns the back end's own statistics from one run, or why it has none. */
    String notes() {
        List<String> notes = new ArrayList<>();
        typical().ifPresent(run -> {
            RunRecord.SearchStatistics search = run.search();
            if (search == null) {
                notes.add(run.detail());
            } else {
                notes.add(run.engine().equals(backend()) ? "" : "ran " + run.engine());
                search.counters().forEach((name, value) -> notes.add(name + "=" + value));
            }
        });
        notes.removeIf(String::isEmpty);
        return String.join(", ", notes);
    }

    private Stream<RunRecord> measured() {
        return runs.stream().filter(run -> run.ending() != Ending.UNSUPPORTED);
    }

    private Optional<RunRecord> typical() {
        return runs.stream().min(Comparator.comparing(RunRecord::ending));
    }

    private boolean isInTime(RunRecord run) {
        return run.ending() == Ending.FINISHED && run.process().wallSeconds() <= timeout;
    }

    private String ending(RunRecord run) {
        if (run.wasStoppedBefore(timeout)) {
            return "stopped early";
        }
        if (run.ending() == Ending.FINISHED && !isInTime(run)) {
            return "finished late";
        }
        return run.ending() == Ending.UNSUPPORTED ? "unsupported" : run.ending().toString();
    }

    private String answer(RunRecord run) {
        if (run.answers().size() > MOST_ANSWERS_SHOWN) {
            return run.answers().stream().filter(RunRecord.StoredAnswer::exact).count() + " boards";
        }
        if (!run.costs().isEmpty()) {
            boolean whole = run.ending() == Ending.FINISHED && run.costs().size() <= MOST_ANSWERS_SHOWN;
            return run.costs().stream()
                    .limit(MOST_ANSWERS_SHOWN)
                    .map(String::valueOf)
                    .collect(Collectors.joining(" ", "costs ", whole ? "" : " ..."));
        }
        return run.answers().stream().map(this::answer).collect(Collectors.joining(" "));
    }

    private String answer(RunRecord.StoredAnswer figures) {
        boolean showsThrows = figures.throwCount() != null
                && (figures.count() == null || task().goal().equals("first"));
        return (figures.exact() ? "" : ">= ") + (showsThrows ? figures.throwCount() : figures.count());
    }

    private static Optional<Double> median(Stream<? extends Number> values) {
        double[] sorted = values.mapToDouble(Number::doubleValue).sorted().toArray();
        return sorted.length == 0
                ? Optional.empty()
                : Optional.of((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
    }
}
