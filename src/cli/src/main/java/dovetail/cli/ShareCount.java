package dovetail.cli;

import dovetail.formats.checkpoint.ShardFiles;
import dovetail.formats.checkpoint.Share;
import dovetail.formats.json.JsonSolutions;
import dovetail.formats.solution.TextSolutions;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.print.Printer;
import dovetail.shard.CountingProblem;
import dovetail.shard.PartCounts;
import dovetail.shard.Shard;
import dovetail.shard.ShareLabel;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.StoppedException;
import dovetail.split.EncodedSolver;
import dovetail.split.Splittable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code count} does when it has a checkpoint or a shard. */
final class ShareCount {
    /** How long the split and the back end get to notice a deadline or Ctrl-C. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final SearchOptions options;
    private final @Nullable Path checkpoint;
    private final Shard shard;
    private final Console console;

    /** Known once the count is planned. */
    private volatile @Nullable ShareLabel label;

    ShareCount(SearchOptions options, ShareOptions shares, Console console) {
        this.options = options;
        this.console = console;
        checkpoint = shares.checkpoint;
        shard = shares.shard == null ? Shard.WHOLE : Shard.parse(shares.shard);
    }

    Exit run() throws IOException {
        Budget budget = options.limits.start(console);
        boolean json = options.format.isJson();
        Splittable solver = solver();
        Share.checkApart(checkpoint, options.output.file);
        Printer out = options.output.open(console);
        Outcome outcome;
        try (ProgressMeter meter = ProgressMeter.start("counting", console)) {
            Problem<?> problem =
                    options.problem.load(options.source, console, budget).get(0);
            outcome = new DeadlineTask<Outcome>() {
                @Override
                Outcome work() throws IOException {
                    return count(problem, solver, budget.withProgress(meter));
                }
            }.await(budget, GRACE);
        } catch (StoppedException e) {
            outcome = e.outcome();
        }
        print(outcome, json, out);
        Statistics statistics = new Statistics();
        statistics.add(outcome);
        statistics.report(solver.name(), console);
        return Failures.stopped(outcome.status(), console);
    }

    private Splittable solver() {
        if (options.limit != null) {
            throw new InputException("--checkpoint and --shard count every solution; leave out --limit");
        }
        if ("off".equalsIgnoreCase(options.backend.settings.all().get(EncodedSolver.SYMMETRY))) {
            throw new InputException("--checkpoint and --shard always use symmetry; leave out --symmetry off");
        }
        Solver solver = options.backend.solver();
        if (solver instanceof Splittable splittable) {
            return splittable;
        }
        throw new InputException(solver.name() + " cannot split a count, as --checkpoint and --shard need;"
                + " leave out --backend, or use bitset or dlx");
    }

    private Outcome count(Problem<?> problem, Splittable solver, Budget budget) throws IOException {
        CountingProblem question = new CountingProblem(problem, options.distinct);
        question.checkSupportedBy(solver);
        try (Share share = Share.open(question, shard, checkpoint)) {
            PartCounts ledger = share.counts();
            label = ledger.plan().label();
            question.whyUnsolvable().ifPresent(reason -> console.note("no solution: " + reason));
            if (share.wasCutOff()) {
                console.note(checkpoint + " was cut off; going on from its last whole record");
            }
            if (!ledger.tallies().isEmpty()) {
                console.note("resuming: " + standing(ledger));
            }
            Outcome outcome = ledger.countRemaining(question, solver, budget, share::save);
            if (checkpoint != null && !ledger.isComplete()) {
                console.note(standing(ledger) + "; the same command goes on from there");
            }
            return outcome;
        }
    }

    private String standing(PartCounts ledger) {
        return checkpoint + " has " + ledger.tallies().size() + " of "
                + ledger.plan().parts().size() + " parts counted";
    }

    private void print(Outcome outcome, boolean json, Printer out) {
        ShareLabel known = label;
        if (json) {
            JsonSolutions summary = new JsonSolutions(out.stream());
            summary.summary(outcome, known == null ? Map.of() : ShardFiles.fields(known));
            summary.flush();
            return;
        }
        out.println(TextSolutions.count(outcome));
        if (shard.total() > 1) {
            console.note("this is the count of shard " + shard + " alone; 'dovetail merge' adds up the shards'"
                    + " checkpoints or --format json summaries");
        }
    }
}
