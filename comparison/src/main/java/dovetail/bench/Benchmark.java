package dovetail.bench;

import dovetail.judge.References;
import dovetail.process.ResourceLimits;
import dovetail.runner.ExternalRunner;
import dovetail.runner.Job;
import dovetail.runner.SearchVariant;
import dovetail.runner.SolverRunner;
import dovetail.runner.Worker;
import dovetail.solver.Cancellation;
import dovetail.solver.Solver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs a suite, or what an earlier attempt left of it. */
public final class Benchmark {
    /** Ctrl-C reaches a child process too, and may end it a moment before this one hears. */
    private static final long SIGNAL_NANOS = 200_000_000;

    private final Suite suite;
    private final Map<String, SolverRunner> runners = new HashMap<>();
    private final Function<String, Solver> backends;

    /** Hears what a benchmark is doing. */
    public interface BenchListener {
        /** Hears of the results that were there already, and of how many runs are still to come at most. */
        void started(BenchResults earlier, int runsLeft);

        /** Hears of a run that has been recorded, and of the estimated fraction of this command's time that is past. */
        void ended(RunRecord run, double fraction);
    }

    /**
     * Prepares a benchmark.
     *
     * @param backends finds a back end by its name
     * @param workerCommand starts a {@link Worker} that knows those back ends
     * @throws InputException if a setting is refused or a program is missing
     */
    public Benchmark(Suite suite, Function<String, Solver> backends, List<String> workerCommand) {
        this.suite = suite;
        this.backends = backends;
        for (SolverConfig config : suite.configs()) {
            String label = config.label();
            String backend = config.backend();
            runners.put(
                    label,
                    backend == null
                            ? new ExternalRunner(
                                    label,
                                    Objects.requireNonNull(config.command()),
                                    Optional.ofNullable(config.pattern()))
                            : new Worker(workerCommand).runner(label, backends.apply(backend), config.settings()));
        }
    }

    /**
     * Makes every run that the folder's results lack, until all are made or it is cancelled.
     *
     * @throws InputException if the folder is in use, cannot be written, or holds another benchmark
     */
    public BenchResults run(
            Path folder, BenchEnvironment environment, Cancellation cancellation, BenchListener listener) {
        try (ResultFile file = ResultFile.open(folder)) {
            BenchResults earlier = file.resume(setup(file.results().setup()));
            Schedule schedule = new Schedule(earlier, this::isOnAllowance);
            listener.started(earlier, schedule.runsLeft());
            if (schedule.runsLeft() == 0) {
                return earlier;
            }
            file.add(environment);
            for (Optional<Schedule.Slot> slot = schedule.next(); slot.isPresent(); slot = schedule.next()) {
                ResourceLimits limits = limits(slot.get().pairing(), earlier.setup(), schedule);
                RunRecord run = measure(slot.get(), limits, cancellation);
                if (wasInterrupted(run, cancellation)) {
                    break;
                }
                file.add(run);
                schedule.record(run);
                listener.ended(run, schedule.fractionDone());
            }
            BenchResults results = file.results();
            file.addChecks(List.copyOf(BenchChecks.of(results).values()));
            return results;
        }
    }

    /** Returns the suite's setup, less the back ends and settings that Dovetail has gained since the stored one. */
    private Setup setup(Setup stored) {
        List<SolverConfig> configs = new ArrayList<>();
        for (SolverConfig config : suite.configs()) {
            Optional<SolverConfig> before = stored.config(config.label());
            Map<String, String> defaults = new HashMap<>(
                    config.backend() == null
                            ? Map.of()
                            : backends.apply(config.backend()).settings());
            before.ifPresent(
                    earlier -> defaults.keySet().retainAll(earlier.settings().keySet()));
            if (before.isPresent()
                    || stored.backends().isEmpty()
                    || !suite.implied().contains(config.label())) {
                configs.add(config.withDefaults(defaults));
            }
        }
        List<String> labels = configs.stream().map(SolverConfig::label).toList();
        return new Setup(
                suite.name(),
                suite.conditions(),
                configs,
                suite.problems().stream().map(SuiteProblem::describe).toList(),
                suite.pairings().stream()
                        .filter(pairing -> labels.contains(pairing.backend()))
                        .toList());
    }

    private boolean isOnAllowance(Pairing pairing) {
        return pairing.backend().equals(References.SLOW) && suite.implied().contains(References.SLOW);
    }

    /** The slow reference has the whole timeout only if it was named, has finished before, or must settle a dispute. */
    private ResourceLimits limits(Pairing pairing, Setup setup, Schedule schedule) {
        ResourceLimits usual = suite.conditions().limits();
        if (!isOnAllowance(pairing)) {
            return usual;
        }
        List<RunRecord> runs = schedule.runsOn(pairing.task());
        if (runs.stream().anyMatch(run -> run.pairing().equals(pairing)) || BenchChecks.isDisputed(setup, runs)) {
            return usual;
        }
        Stream<Duration> times =
                runs.stream().map(run -> Duration.ofNanos((long) (run.process().wallSeconds() * 1e9)));
        return References.allowance(usual, times, References.LEAST_ALLOWANCE);
    }

    private RunRecord measure(Schedule.Slot slot, ResourceLimits limits, Cancellation cancellation) {
        Conditions conditions = suite.conditions();
        Pairing pairing = slot.pairing();
        Job job = new Job(
                find(suite.problems(), SuiteProblem::name, pairing.task().problem())
                        .datasets(),
                Task.goalNamed(pairing.task().goal()),
                limits,
                conditions.threads(),
                conditions.seed() + slot.repeat() - 1,
                SearchVariant.USUAL,
                cancellation);
        SolverConfig config = find(suite.configs(), SolverConfig::label, pairing.backend());
        try (SolverRunner runner = Objects.requireNonNull(runners.get(pairing.backend()))) {
            Measurement measurement = new Measurement(runner, job);
            if (config.backend() != null) {
                measurement.warmUp(conditions.warmRepeats());
            }
            return measurement.toRecord(slot, config);
        }
    }

    private static boolean wasInterrupted(RunRecord run, Cancellation cancellation) {
        if (run.ending().isFailure()) {
            LockSupport.parkNanos(SIGNAL_NANOS);
        }
        return cancellation.isCancelled() || Thread.currentThread().isInterrupted();
    }

    private static <T> T find(List<T> things, Function<T, String> name, String wanted) {
        return things.stream()
                .filter(thing -> name.apply(thing).equals(wanted))
                .findFirst()
                .orElseThrow();
    }
}
