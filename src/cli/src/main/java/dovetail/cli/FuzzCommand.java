package dovetail.cli;

import dovetail.formats.text.Printable;
import dovetail.formats.text.Words;
import dovetail.fuzz.Campaign;
import dovetail.fuzz.CampaignResult;
import dovetail.fuzz.Panel;
import dovetail.generate.ProblemGenerator;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.Backends;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.Printer;
import dovetail.placement.Precheck;
import dovetail.process.ResourceLimits;
import dovetail.runner.Worker;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Cross-checks back ends and external programs on generated problems. */
@Command(
        name = "fuzz",
        description = "Cross-check on random problems, and shrink the first on which a solver is wrong.",
        footer = {
            "  dovetail fuzz --kind tiling --cases 5000",
            "  dovetail fuzz --kind curling --external mine=./a.out --output wrong.curling",
            "  dovetail fuzz --kind cover --external mine=./solver --without colours,multiplicities",
            "",
            "The handwritten back ends and the pre-check take part by default. --output gets the shrunk problem.",
            "The timeout holds for each run, and is 10s by default."
        })
final class FuzzCommand implements Subcommand {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** Each thread has a worker JVM, so by default there are only a few. */
    private static final int USUAL_THREADS = 4;

    /** The back ends that take part only when they are named: one picks among the others, and two are slow. */
    private static final Set<String> ON_REQUEST = Set.of(Backends.AUTO, "choco", "cpsat");

    @Option(names = "--kind", required = true, paramLabel = "KIND", description = "cover, tiling or curling.")
    Kind kind = Kind.COVER;

    @Option(names = "--cases", paramLabel = "N", description = "How many problems to try; 2000 by default.")
    long cases = 2000;

    @Mixin
    ParticipantOptions participants = new ParticipantOptions();

    @Mixin
    GeneratorOptions problems = new GeneratorOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) throws InterruptedException {
        Campaign campaign = new Campaign(
                problems.generator(kind), cases, limits.seed(0), ResourceLimits.of(limits.timeout(TIMEOUT)));
        List<String> usual = usualBackends();
        CounterexampleReport report = new CounterexampleReport(participants, usual, output, console);
        int threads =
                limits.threads(Math.min(USUAL_THREADS, Runtime.getRuntime().availableProcessors()));
        CampaignResult result;
        try (ProgressMeter bar = ProgressMeter.start("fuzzing", console)) {
            result = campaign.run(
                    () -> panel(usual), !participants.externals.isEmpty(), threads, console.cancellation(), bar);
        }
        if (result.counterexample().isPresent()) {
            console.out()
                    .print("Trouble within " + Words.counted(result.cases(), "case") + " of seed " + campaign.seed()
                            + ".\n\n");
            return report.print(result.counterexample().get());
        }
        return summarise(result, campaign, console);
    }

    private List<String> usualBackends() {
        Problem<?> example = ProblemGenerator.of(kind).problem(0, 0);
        Stream<String> handwritten = Installed.BACKENDS.all().stream()
                .filter(solver -> !ON_REQUEST.contains(solver.name()))
                .filter(solver -> solver.refusal(example, Goal.count()).isEmpty())
                .map(Solver::name);
        return Stream.concat(handwritten, kind == Kind.CURLING ? Stream.empty() : Stream.of(Precheck.NAME))
                .toList();
    }

    private Panel panel(List<String> usual) {
        Worker worker = new Worker(WorkerCommand.command());
        return new Panel(participants.runners(usual, () -> worker), ParticipantOptions.references(worker));
    }

    private Exit summarise(CampaignResult result, Campaign campaign, Console console) {
        boolean unanswered = result.answered().values().stream().allMatch(answered -> answered == 0);
        if (unanswered && result.stopped() == 0 && !console.cancellation().isCancelled()) {
            throw new InputException(String.join(", ", result.answered().keySet()) + " answered none of the " + kind
                    + " problems; 'dovetail backends' shows what each back end solves");
        }
        Printer out = console.out();
        out.print("Nothing wrong in " + result.cases() + " " + kind + " cases of seed " + campaign.seed() + ", "
                + result.solvable() + " of them solvable.\n");
        result.answered()
                .forEach((label, answered) -> out.print(Printable.of("  " + label + " answered " + answered) + "\n"));
        if (result.stopped() > 0) {
            console.warn(
                    result.stopped() + " runs met a limit on time or memory, and were checked as lower bounds only");
        }
        return unanswered ? Exit.STOPPED : Exit.ANSWERED;
    }
}
