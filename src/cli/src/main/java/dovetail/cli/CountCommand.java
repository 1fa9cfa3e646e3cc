package dovetail.cli;

import dovetail.formats.solution.CurlingAnswers;
import dovetail.model.InputException;
import dovetail.operations.Query;
import dovetail.operations.ShareCount;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.shard.ShareRequest;
import dovetail.solver.Goal;
import dovetail.split.EncodedSolver;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "count",
        description = "Print the number of solutions. For Curling, the number of shortest routes.",
        footer = {
            "  dovetail count pentominoes:6x10 --distinct",
            "  dovetail count katamino:FLNPTUVY --backend choco",
            "  dovetail count queens:18 --timeout 30s --format json",
            "  dovetail count pentominoes:3x4x5 --distinct --checkpoint box.checkpoint"
        })
final class CountCommand implements Subcommand {
    @Mixin
    SearchOptions options = new SearchOptions();

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Record progress in this file. After a crash or a timeout, the same command goes on.")
    @Nullable
    Path checkpoint;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Count share I of N, from 1. 'dovetail merge' adds up the shares' JSON summaries.")
    @Nullable
    String shard;

    @Option(
            names = "--split-version",
            paramLabel = "1|2",
            description = "How to divide the count. 2 makes more even parts, and is the default except with --shard.")
    @Nullable
    Integer splitVersion;

    @Override
    public Exit run(Console console) {
        options.format.format.refuseSvg();
        if (checkpoint != null || shard != null) {
            return countShare(ShareRequest.parse(shard, splitVersion), console);
        }
        if (splitVersion != null) {
            throw new InputException("--split-version goes with --checkpoint or --shard; add one, or leave it out");
        }
        Goal goal = options.refine(Goal.count());
        Query query = options.query(options.backend.solver(), console);
        return options.search(query, goal, options.open(console).listener(goal, CurlingAnswers.Style.JUDGE), console);
    }

    private Exit countShare(ShareRequest share, Console console) {
        if (options.limit != null) {
            throw new InputException("--checkpoint and --shard count every solution; leave out --limit");
        }
        if ("off".equalsIgnoreCase(options.backend.settings.all().get(EncodedSolver.SYMMETRY))) {
            throw new InputException("--checkpoint and --shard always use symmetry; leave out --symmetry off");
        }
        console.checkpoint(checkpoint);
        try (ProgressMeter meter = ProgressMeter.start("counting", console)) {
            Query query = options.query(options.backend.solver(), console).progress(meter);
            ShareCount count = new ShareCount(query, options.distinct.isOn(), share, checkpoint);
            return Failures.after(count.run(options.open(console)), console);
        }
    }
}
