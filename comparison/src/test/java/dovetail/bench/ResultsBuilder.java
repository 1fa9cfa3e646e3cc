package dovetail.bench;

import dovetail.catalog.BuiltIns;
import dovetail.formats.picture.Svg;
import dovetail.model.Kind;
import dovetail.runner.Ending;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes up results, with a limit of 10 seconds. Runs are entered for the task named last. */
public final class ResultsBuilder {
    private final Map<String, Instance> problems = new LinkedHashMap<>();
    private final Set<Pairing> pairings = new LinkedHashSet<>();
    private final List<RunRecord> runs = new ArrayList<>();
    private Task task = new Task("", "");
    private int repeats = 1;

    public ResultsBuilder() {
        task("puzzle", "count");
    }

    /** Goes on to another task. A name that ends in a number belongs to a family. */
    public ResultsBuilder task(String problem, String goal) {
        task = new Task(problem, goal);
        return this;
    }

    public ResultsBuilder repeats(int repeats) {
        this.repeats = repeats;
        return this;
    }

    public ResultsBuilder counts(String backend, long count, double... seconds) {
        for (double time : seconds) {
            add(
                    backend,
                    Ending.FINISHED,
                    time,
                    new RunRecord.StoredAnswer(true, BigInteger.valueOf(count), null),
                    List.of());
        }
        return this;
    }

    public ResultsBuilder timesOut(String backend, long atLeast) {
        return add(
                backend,
                Ending.TIMEOUT,
                10.2,
                new RunRecord.StoredAnswer(false, BigInteger.valueOf(atLeast), null),
                List.of());
    }

    public ResultsBuilder needsThrows(String backend, boolean exact, int throwCount) {
        BigInteger routes = exact && throwCount > 0 ? BigInteger.ONE : BigInteger.ZERO;
        Ending ending = exact ? Ending.FINISHED : Ending.TIMEOUT;
        return add(backend, ending, 1, new RunRecord.StoredAnswer(exact, routes, throwCount), List.of());
    }

    public ResultsBuilder costs(String backend, Long... costs) {
        return add(
                backend,
                Ending.FINISHED,
                1,
                new RunRecord.StoredAnswer(true, BigInteger.valueOf(costs.length), null),
                List.of(costs));
    }

    public BenchResults build() {
        List<SolverConfig> backends = pairings.stream()
                .map(Pairing::backend)
                .distinct()
                .map(SolverConfig::backend)
                .toList();
        Conditions conditions = new Conditions(10, null, repeats, 0, true, 1, 0);
        Setup setup = new Setup("made up", conditions, backends, List.copyOf(problems.values()), List.copyOf(pairings));
        return new BenchResults(setup, List.of(BenchEnvironment.now(Map.of("dovetail", "9.9"))), runs);
    }

    /** The engine is what stands before a slash in the label. */
    private ResultsBuilder add(
            String backend, Ending ending, double seconds, RunRecord.StoredAnswer answer, List<Long> costs) {
        problems.computeIfAbsent(task.problem(), ResultsBuilder::instance);
        Pairing pairing = new Pairing(task, backend);
        pairings.add(pairing);
        runs.add(new RunRecord(
                pairing,
                1,
                0,
                ending,
                "",
                backend.replaceAll("/.*", ""),
                new RunRecord.ProcessUsage(seconds, seconds, 50L << 20),
                new RunRecord.SearchStatistics(0.01, seconds / 2, 1234, Map.of()),
                List.of(),
                List.of(answer),
                costs,
                List.of()));
        return this;
    }

    private static Instance instance(String name) {
        String stem = name.replaceAll("\\d+$", "");
        boolean sized = !stem.equals(name);
        return new Instance(
                name,
                Kind.TILING,
                "hash of " + name,
                sized ? stem + "{n}" : null,
                sized ? Long.parseLong(name.substring(stem.length())) : 0,
                Svg.of(BuiltIns.named("katamino:LYT")));
    }
}
