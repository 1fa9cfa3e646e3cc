package dovetail.operations.harness;

import dovetail.bench.Benchmark;
import dovetail.bench.SolverConfig;
import dovetail.bench.Suite;
import dovetail.bench.SuiteReader;
import dovetail.compare.CompareVerdict;
import dovetail.compare.CrossCheck;
import dovetail.fuzz.Campaign;
import dovetail.fuzz.CampaignResult;
import dovetail.generate.Feature;
import dovetail.generate.ProblemGenerator;
import dovetail.judge.References;
import dovetail.judge.SolverResult;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.Backends;
import dovetail.placement.Precheck;
import dovetail.runner.AdaptedRunner;
import dovetail.runner.ExternalRunner;
import dovetail.runner.Job;
import dovetail.runner.LocalRunner;
import dovetail.runner.PrecheckSolver;
import dovetail.runner.SolverRunner;
import dovetail.runner.Worker;
import dovetail.runner.WorkerLoop;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Compares, fuzzes and benchmarks a list of back ends.
 *
 * <pre>{@code
 * Job job = Job.of(List.of(problem), Goal.count(), ResourceLimits.of(Duration.ofSeconds(60)));
 * CompareVerdict verdict = Harness.inProcess(Backends.handwritten()).compare(Participants.of(), job, System.out::println);
 * }</pre>
 */
public final class Harness {
    private static final String NONE = "none";

    /** The back ends that are fuzzed only when they are named, since they are slow. */
    private static final Set<String> FUZZED_ON_REQUEST = Set.of("choco", "cpsat");

    /** It is fuzzed on the cheapest covers in any case, since no handwritten back end relies on a residual's costs. */
    private static final String FUZZED_ON_COSTS = "choco";

    /** The settings that fuzzing varies, in every back end that has them. */
    private static final Map<String, List<String>> VARIED = Map.of(
            "symmetry", List.of("on", "off"),
            "orbits", List.of("always", "always", "off"),
            "simplify", List.of("on", "off"),
            "small", List.of("on", "off"),
            "favourite", List.of("auto", "learn", "memo", "weights"),
            "kernel", List.of("sweep", "matrix"),
            "branching", List.of("fewest", "first"));

    /** Fuzzing runs thousands of cases, and those of a given size may all be too hard for the slow reference. */
    private static final Duration LEAST_FUZZ_ALLOWANCE = Duration.ofMillis(20);

    private final Backends backends;
    private final Optional<List<String>> workerCommand;

    private Harness(Backends backends, Optional<List<String>> workerCommand) {
        this.backends = backends;
        this.workerCommand = workerCommand;
    }

    /** Returns a harness that runs back ends in this JVM, where one that ignores its budget cannot be stopped. */
    public static Harness inProcess(Backends backends) {
        return new Harness(backends, Optional.empty());
    }

    /**
     * Returns a harness that runs back ends in workers.
     *
     * @param command a {@code java} command whose main method calls {@link #serve} with the same back ends
     */
    public static Harness inWorkers(Backends backends, List<String> command) {
        return new Harness(backends, Optional.of(List.copyOf(command)));
    }

    /** Turns this process into a worker, until its standard input ends. */
    public static void serve(Backends backends) {
        WorkerLoop.serve(inProcess(backends)::backend);
    }

    /** Compares the participants on one job, and hands over each one's result as soon as it has run. */
    public CompareVerdict compare(Participants participants, Job job, Consumer<SolverResult> listener) {
        try (CrossCheck check = crossCheck(participants)) {
            return check.runIsolated(job, listener);
        }
    }

    /**
     * Returns a cross-check for any number of jobs. The caller closes it.
     *
     * @throws InputException if a back end, a setting or a program is unknown
     */
    public CrossCheck crossCheck(Participants participants) {
        CrossCheck check = crossCheck(participants, comparedBackends(participants), List.of());
        return participants.backends().isEmpty() ? check.withAllowance(References.LEAST_ALLOWANCE) : check;
    }

    /** Returns the names of the back ends that a comparison runs: by default, all but {@code auto}. */
    public List<String> comparedBackends(Participants participants) {
        return chosen(participants, backends.names().stream().filter(name -> !name.equals(Backends.AUTO)));
    }

    /** Returns the names of the back ends that are fuzzed: by default, the handwritten ones, {@code auto} and the pre-check. */
    public List<String> fuzzedBackends(Participants participants, Kind kind) {
        Problem<?> example = ProblemGenerator.of(kind).problem(0, 0);
        Stream<String> handwritten = backends.all().stream()
                .filter(solver -> !FUZZED_ON_REQUEST.contains(solver.name()))
                .filter(solver -> solver.refusal(example, Goal.count()).isEmpty())
                .map(Solver::name);
        List<String> names = chosen(
                participants,
                Stream.concat(handwritten, kind == Kind.CURLING ? Stream.empty() : Stream.of(Precheck.NAME)));
        return participants.certify() && names.stream().noneMatch(References.CERTIFICATE::equalsIgnoreCase)
                ? Stream.concat(names.stream(), Stream.of(References.CERTIFICATE))
                        .toList()
                : names;
    }

    /** Runs a campaign, with this many cases under way at once. */
    public CampaignResult fuzz(
            Participants participants, Campaign campaign, int threads, Cancellation cancellation, Progress progress)
            throws InterruptedException {
        List<String> names = fuzzedBackends(participants, campaign.generator().kind());
        boolean asksCosts = campaign.generator().kind() == Kind.COVER
                && !campaign.generator().without().contains(Feature.COSTS)
                && participants.commands().isEmpty();
        List<Solver> costsOnly =
                backends
                        .find(FUZZED_ON_COSTS)
                        .filter(solver -> asksCosts && participants.backends().isEmpty())
                        .stream()
                        .toList();
        // Only problems of the generator's own sizes are sure to be quick in any order of search.
        boolean quick = campaign.generator().size().isEmpty();
        Supplier<CrossCheck> checks = () -> {
            CrossCheck check = crossCheck(participants, names, costsOnly);
            return quick || !participants.backends().isEmpty() ? check : check.withAllowance(LEAST_FUZZ_ALLOWANCE);
        };
        Campaign.Questions questions = new Campaign.Questions(
                !participants.commands().isEmpty(), quick ? variedSettings(participants, names) : Map.of());
        return campaign.run(checks, questions, threads, cancellation, progress);
    }

    /**
     * Reads a shipped suite or a suite file. The participants' back ends replace its general list, and their programs are
     * entered for every problem.
     */
    public Suite suite(String source, Participants participants, Consumer<String> warnings) {
        List<SolverConfig> programs = participants.commands().entrySet().stream()
                .map(each -> SolverConfig.external(
                        each.getKey(), each.getValue(), participants.patterns().get(each.getKey())))
                .toList();
        Suite suite = new SuiteReader(backends.all(), participants.backends(), programs).read(source, warnings);
        List<Solver> solvers = suite.configs().stream()
                .flatMap(config -> Stream.ofNullable(config.backend()))
                .distinct()
                .map(backends::named)
                .toList();
        return suite.withSettings(SharedSettings.share(participants.settings(), solvers));
    }

    /** Prepares a benchmark. It times whole processes, so the harness must be one {@link #inWorkers}. */
    public Benchmark benchmark(Suite suite) {
        List<String> command =
                workerCommand.orElseThrow(() -> new IllegalStateException("a benchmark needs Harness.inWorkers"));
        return new Benchmark(suite, backends::named, command);
    }

    /** A program hides a usual back end of the same name. */
    private static List<String> chosen(Participants participants, Stream<String> usual) {
        Stream<String> names = participants.backends().isEmpty()
                ? usual.filter(name -> !participants.commands().containsKey(name))
                : participants.backends().stream().filter(name -> !name.equalsIgnoreCase(NONE));
        return names.toList();
    }

    private CrossCheck crossCheck(Participants participants, List<String> names, List<Solver> costsOnly) {
        Optional<Worker> worker = workerCommand.map(Worker::new);
        List<Solver> solvers = solvers(names);
        Map<String, Map<String, String>> settings = SharedSettings.share(participants.settings(), solvers);
        List<SolverRunner> runners = new ArrayList<>();
        solvers.forEach(solver -> runners.add(runner(worker, solver, settings.getOrDefault(solver.name(), Map.of()))));
        if (solvers.size() < names.size()) {
            runners.add(new CertificateRunner());
        }
        costsOnly.forEach(solver -> runners.add(new AdaptedRunner(
                runner(worker, solver, Map.of()),
                job -> Optional.of(job).filter(each -> each.goal().mode() == Goal.Mode.CHEAPEST))));
        participants
                .commands()
                .forEach((name, command) -> runners.add(new ExternalRunner(
                        name,
                        command,
                        Optional.ofNullable(participants.patterns().get(name)))));
        if (runners.isEmpty()) {
            throw new InputException("no back end takes part; give --backends or --external");
        }
        Stream<SolverRunner> references =
                backends.all().stream().filter(Solver::isReference).map(solver -> runner(worker, solver, Map.of()));
        Stream<SolverRunner> certificate = participants.certify() ? Stream.of(new CertificateRunner()) : Stream.empty();
        return new CrossCheck(runners, Stream.concat(references, certificate).toList());
    }

    private static SolverRunner runner(Optional<Worker> worker, Solver solver, Map<String, String> settings) {
        return worker.map(each -> each.runner(solver.name(), solver, settings))
                .orElseGet(() -> new LocalRunner(solver, settings));
    }

    /** Returns the values to try for each setting that the user has not fixed, keyed {@code BACKEND.KEY}. */
    private Map<String, List<String>> variedSettings(Participants participants, List<String> names) {
        List<Solver> solvers = solvers(names);
        Map<String, Map<String, String>> fixed = SharedSettings.share(participants.settings(), solvers);
        Map<String, List<String>> varied = new HashMap<>();
        for (Solver solver : solvers) {
            VARIED.forEach((key, values) -> {
                if (solver.settings().containsKey(key)
                        && !fixed.getOrDefault(solver.name(), Map.of()).containsKey(key)) {
                    // A value that is refused must fail here, and not pass as a skipped case.
                    values.forEach(value -> solver.withSetting(key, value));
                    varied.put(solver.name() + "." + key, values);
                }
            });
        }
        return varied;
    }

    /** Returns the back ends with these names. A certificate may be named among them, and is none. */
    private List<Solver> solvers(List<String> names) {
        return names.stream()
                .filter(name -> !name.equalsIgnoreCase(References.CERTIFICATE))
                .map(this::backend)
                .toList();
    }

    private Solver backend(String name) {
        return name.equalsIgnoreCase(Precheck.NAME) ? new PrecheckSolver() : backends.named(name);
    }
}
