package dovetail.cli;

import dovetail.compare.CompareVerdict;
import dovetail.compare.CrossCheck;
import dovetail.compare.VerdictJson;
import dovetail.compare.VerdictText;
import dovetail.formats.text.Printable;
import dovetail.fuzz.CounterexampleSearch;
import dovetail.fuzz.FailureSignature;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.harness.ComparedProblem;
import dovetail.operations.harness.Harness;
import dovetail.operations.harness.Participants;
import dovetail.operations.print.Printer;
import dovetail.process.ResourceLimits;
import dovetail.runner.Job;
import dovetail.runner.SearchVariant;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Cross-checks back ends and external programs on the user's problems. */
@Command(
        name = "compare",
        description = "Run every back end, check each solution, and say whether they agree.",
        footer = {
            "  dovetail compare katamino:LYTPWZVN examples/rinks.curling",
            "  dovetail compare queens:8 --backends dlx --external 'mine=./solver {}'",
            "",
            "The timeout holds for each run, and is 60s by default."
        })
final class CompareCommand implements Subcommand {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    @Parameters(paramLabel = "PROBLEM", arity = "1..*", description = ProblemOptions.PROBLEM)
    List<String> sources = new ArrayList<>();

    @Mixin
    DistinctOptions distinct = new DistinctOptions();

    @Option(names = "--cheapest", paramLabel = "K", description = "Compare the costs of the K cheapest solutions.")
    @Nullable
    Long cheapest;

    @Option(names = "--limit", paramLabel = "N", description = "Ask for N solutions only, and check those.")
    @Nullable
    Long limit;

    @Option(names = "--count-limit", paramLabel = "N", description = "Count up to N solutions, and list none.")
    @Nullable
    Long countLimit;

    @Option(names = "--shrink", description = "Reduce a problem that shows a fault; --output gets the result.")
    boolean shrink;

    @Option(names = "--certify", description = "Settle by a checked certificate what no reference can.")
    boolean certify;

    @Option(names = "--strict", description = "Fail if a back end hangs, as when one crashes.")
    boolean strict;

    @Option(
            names = "--parts",
            paramLabel = "N",
            description = "Split each search into about N parts, however short it is.")
    @Nullable
    Integer parts;

    @Option(names = "--shards", paramLabel = "N", description = "Count in N shards, each interrupted once and resumed.")
    @Nullable
    Integer shards;

    @Mixin
    ParticipantOptions participants = new ParticipantOptions();

    @Mixin
    ObjectiveOptions objective = new ObjectiveOptions();

    @Mixin
    ProblemOptions problem = new ProblemOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Mixin
    FormatOption format = new FormatOption();

    @Override
    public Exit run(Console console) {
        boolean json = format.isJson();
        if (shrink && json) {
            throw new InputException("--shrink reports in text; leave out --format json");
        }
        Harness harness = WorkerCommand.harness();
        Participants chosen = participants.toParticipants().withCertify(certify);
        try (CrossCheck all = harness.crossCheck(chosen)) {
            List<Question> questions =
                    sources.stream().map(source -> question(source, console)).toList();
            Optional<CounterexampleReport> report = shrink
                    ? Optional.of(
                            new CounterexampleReport(participants, harness.comparedBackends(chosen), output, console))
                    : Optional.empty();
            Printer out = shrink ? console.out() : output.open(console);
            Exit exit = Exit.ANSWERED;
            for (int i = 0; i < sources.size() && exit != Exit.INTERRUPTED; i++) {
                Job job = questions.get(i).job();
                CrossCheck check = all.withReduction(questions.get(i).problem()::reduced);
                CompareVerdict verdict =
                        compare(check, sources.get(i), job, console).withStrict(strict);
                if (json) {
                    VerdictJson.write(sources.get(i), job, verdict, out.stream());
                } else {
                    out.print((i > 0 ? "\n" : "") + VerdictText.of(sources.get(i), job, verdict));
                    out.flush();
                }
                verdict.entries().forEach(entry -> entry.warning().ifPresent(console::warn));
                if (verdict.finished() > 0 || verdict.disagrees()) {
                    console.foundResults();
                }
                exit = exit.and(exit(verdict));
                if (report.isPresent()
                        && exit != Exit.INTERRUPTED
                        && FailureSignature.in(verdict).isPresent()) {
                    out.println();
                    return exit.and(report.get()
                            .print(CounterexampleSearch.of(check, job, verdict).orElseThrow()));
                }
            }
            return exit;
        }
    }

    private record Question(ComparedProblem problem, Job job) {}

    private Question question(String source, Console console) {
        Budget budget = limits.untimed(console);
        Goal goal = goal().withDistinct(distinct.isOn());
        Query query = problem.query(source, console, budget).distinctBy(distinct.by);
        ComparedProblem compared = new ComparedProblem(
                objective.isGiven() ? objective.apply(query).timeout(limits.timeout(TIMEOUT)) : query);
        List<Problem<?>> datasets = compared.datasets();
        goal.mismatch(datasets.get(0)).ifPresent(reason -> {
            throw new InputException(reason).at(source);
        });
        ResourceLimits eachRun = ResourceLimits.of(limits.timeout(TIMEOUT));
        return new Question(
                compared,
                new Job(datasets, goal, eachRun, budget.threads(), budget.seed(), variant(), console.cancellation()));
    }

    private SearchVariant variant() {
        return new SearchVariant(numberOf("parts", parts), numberOf("shards", shards), Map.of());
    }

    /** Returns 0 for an option that is not given. */
    private static int numberOf(String things, @Nullable Integer given) {
        if (given != null && given < 1) {
            throw new InputException("the number of " + things + " is " + given + "; it must be at least 1");
        }
        return given == null ? 0 : given;
    }

    private Goal goal() {
        if (countLimit != null) {
            if (cheapest != null || limit != null) {
                throw new InputException("--count-limit N lists no solution; leave out --limit and --cheapest");
            }
            return Goal.count().withLimit(countLimit);
        }
        if (cheapest != null && limit != null) {
            throw new InputException("--cheapest K sets the limit itself; leave out --limit");
        }
        if (cheapest != null) {
            return Goal.cheapest(cheapest);
        }
        return limit == null ? Goal.count() : Goal.all().withLimit(limit);
    }

    private static CompareVerdict compare(CrossCheck check, String source, Job job, Console console) {
        try (ProgressMeter bar = ProgressMeter.start("comparing " + Printable.of(source), console)) {
            AtomicInteger done = new AtomicInteger();
            return check.runIsolated(
                    job,
                    result -> bar.update(Math.min(
                            1, done.incrementAndGet() / (double) check.labels().size())));
        }
    }

    private static Exit exit(CompareVerdict verdict) {
        return switch (verdict.conclusion()) {
            case INTERRUPTED -> Exit.INTERRUPTED;
            case DISAGREE -> Exit.CHECK_FAILED;
            case FAILED -> Exit.BACKEND_FAILED;
            case INCONCLUSIVE -> Exit.STOPPED;
            case AGREE -> Exit.ANSWERED;
        };
    }
}
