package dovetail.cli;

import dovetail.bench.BenchEnvironment;
import dovetail.bench.BenchResults;
import dovetail.bench.Benchmark;
import dovetail.bench.Conditions;
import dovetail.bench.RunRecord;
import dovetail.bench.Suite;
import dovetail.formats.text.Quantities;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.harness.Harness;
import dovetail.report.Report;
import dovetail.solver.Progress;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs a benchmark. Its options prevail over the suite's. */
@Command(
        name = "bench",
        description = "Time back ends on a suite of problems, and cross-check their answers.",
        footer = {
            "  dovetail bench quick --output results",
            "  dovetail bench suite.toml --output results --external mine=./solver"
        })
final class BenchCommand implements Subcommand {
    @Parameters(paramLabel = "SUITE", description = "A TOML file, or a shipped suite: quick, standard or breadth.")
    String source = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder for the results. If it has some already, the benchmark resumes.")
    Path folder = Path.of("");

    @Option(names = "--repeats", paramLabel = "N", description = "Fresh processes for each back end and task.")
    @Nullable
    Integer repeats;

    @Option(names = "--warm", paramLabel = "N", description = "Further searches within each process, timed apart.")
    @Nullable
    Integer warm;

    @Option(names = "--memory", paramLabel = "SIZE", description = "The limit on each run's memory: 512MB, 2GB.")
    @Nullable
    String memory;

    @Mixin
    ParticipantOptions participants = new ParticipantOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Override
    public Exit run(Console console) {
        Harness harness = WorkerCommand.harness();
        Suite suite = harness.suite(source, participants.toParticipants(), console::warn);
        Benchmark bench = harness.benchmark(suite.withConditions(conditions(suite.conditions())));
        BenchEnvironment environment = BenchEnvironment.now(Version.all());
        BenchResults results;
        try (ProgressMeter meter = ProgressMeter.start("bench", console)) {
            results = bench.run(folder, environment, console.cancellation(), new ProgressListener(console, meter));
        }
        Report report = new Report(results);
        ReportCommand.publish(report, folder, console);
        return (report.disagrees() ? Exit.CHECK_FAILED : Exit.ANSWERED)
                .and(report.hasFailures() ? Exit.BACKEND_FAILED : Exit.ANSWERED);
    }

    private Conditions conditions(Conditions suite) {
        return new Conditions(
                limits.timeout(suite.limits().time()).toNanos() / 1e9,
                memory == null ? suite.memoryBytes() : Long.valueOf(Quantities.bytes(memory)),
                Objects.requireNonNullElse(repeats, suite.repeats()),
                Objects.requireNonNullElse(warm, suite.warmRepeats()),
                suite.repeatTimeouts(),
                limits.threads(suite.threads()),
                limits.seed(suite.seed()));
    }

    private record ProgressListener(Console console, Progress progress) implements Benchmark.BenchListener {
        @Override
        public void started(BenchResults earlier, int runsLeft) {
            String resumed = earlier.runs().isEmpty()
                    ? ""
                    : "resuming after " + earlier.runs().size() + " runs; ";
            console.note(resumed + (runsLeft == 0 ? "none is left" : "up to " + runsLeft + " runs to make"));
        }

        @Override
        public void ended(RunRecord run, double fraction) {
            progress.update(fraction);
        }
    }
}
