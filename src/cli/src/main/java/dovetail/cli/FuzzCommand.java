package dovetail.cli;

import dovetail.formats.text.Printable;
import dovetail.formats.text.Words;
import dovetail.fuzz.Campaign;
import dovetail.fuzz.CampaignResult;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.harness.Harness;
import dovetail.operations.harness.Participants;
import dovetail.operations.print.Printer;
import dovetail.process.ResourceLimits;
import java.time.Duration;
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
            "The handwritten back ends, auto, the references and the pre-check take part by default.",
            "--output gets the shrunk problem.",
            "The timeout holds for each run, and is 10s by default."
        })
final class FuzzCommand implements Subcommand {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** Each thread has a worker JVM, so by default there are only a few. */
    private static final int USUAL_THREADS = 4;

    @Option(names = "--kind", required = true, paramLabel = "KIND", description = "cover, tiling or curling.")
    Kind kind = Kind.COVER;

    @Option(names = "--cases", paramLabel = "N", description = "How many problems to try; 2000 by default.")
    long cases = 2000;

    @Option(names = "--certify", description = "Also prove and check each case, and hold every solver to that answer.")
    boolean certify;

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
        Harness harness = WorkerCommand.harness();
        Participants chosen = participants.toParticipants().withCertify(certify);
        CounterexampleReport report =
                new CounterexampleReport(participants, harness.fuzzedBackends(chosen, kind), output, console);
        int threads =
                limits.threads(Math.min(USUAL_THREADS, Runtime.getRuntime().availableProcessors()));
        CampaignResult result;
        try (ProgressMeter bar = ProgressMeter.start("fuzzing", console)) {
            result = harness.fuzz(chosen, campaign, threads, console.cancellation(), bar);
        }
        result.warnings().forEach(console::warn);
        if (result.counterexample().isPresent()) {
            console.out()
                    .print("Trouble within " + Words.counted(result.cases(), "case") + " of seed " + campaign.seed()
                            + ".\n\n");
            return report.print(result.counterexample().get());
        }
        return summarise(result, campaign, console);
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
