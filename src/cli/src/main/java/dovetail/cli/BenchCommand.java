package dovetail.cli;

import dovetail.bench.Bench;
import dovetail.bench.results.Conditions;
import dovetail.bench.results.Contender;
import dovetail.bench.results.Results;
import dovetail.bench.results.RunRecord;
import dovetail.bench.results.Sitting;
import dovetail.bench.suite.Quantities;
import dovetail.bench.suite.Suite;
import dovetail.bench.suite.SuiteReader;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.report.Report;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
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
    @Parameters(paramLabel = "SUITE", description = "A TOML file, or a shipped suite: quick or standard.")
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
    EntrantOptions entrants = new EntrantOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Override
    public Exit run(Console console) {
        Bench bench = new Bench(suite(console), Installed.BACKENDS::named, WorkerCommand.command());
        Sitting sitting = Sitting.now(Version.all());
        Results results;
        try (ProgressMeter meter = ProgressMeter.start("bench", console)) {
            results = bench.run(folder, sitting, console.cancellation(), new Narrator(console, meter));
        }
        Report report = new Report(results);
        ReportCommand.publish(report, folder, console);
        return (report.disagrees() ? Exit.CHECK_FAILED : Exit.ANSWERED)
                .and(report.hasFailures() ? Exit.BACKEND_FAILED : Exit.ANSWERED);
    }

    private Suite suite(Console console) {
        List<String> selection = entrants.backends.stream().map(String::strip).toList();
        Suite suite = new SuiteReader(Installed.BACKENDS.all(), selection, programs()).read(source, console::warn);
        List<Solver> solvers = suite.contenders().stream()
                .flatMap(contender -> Stream.ofNullable(contender.backend()))
                .distinct()
                .map(Installed.BACKENDS::named)
                .toList();
        return suite.withConditions(conditions(suite.conditions()))
                .withSettings(Tuning.share(entrants.settings.all(), solvers));
    }

    private List<Contender> programs() {
        Map<String, String> patterns = entrants.patterns();
        return entrants.commands().entrySet().stream()
                .map(program ->
                        Contender.external(program.getKey(), program.getValue(), patterns.get(program.getKey())))
                .toList();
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

    private record Narrator(Console console, Progress progress) implements Bench.Listener {
        @Override
        public void started(Results earlier, int runsLeft) {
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
