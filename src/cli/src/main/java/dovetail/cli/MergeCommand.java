package dovetail.cli;

import dovetail.formats.checkpoint.ShardFiles;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.shard.Merge;
import dovetail.shard.ShardResult;
import dovetail.solver.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "merge",
        description = "Add up the shards of a count, and refuse missing, repeated or mismatched ones.",
        footer = {
            "  dovetail count queens:14 --shard 1/2 --format json -o 1.json",
            "  dovetail count queens:14 --shard 2/2 --format json -o 2.json",
            "  dovetail merge 1.json 2.json"
        })
final class MergeCommand implements Subcommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "The shards' JSON summaries or their checkpoints; - for standard input.")
    List<String> files = new ArrayList<>();

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) throws IOException {
        format.format.refuseSvg();
        List<ShardResult> shards = new ArrayList<>();
        for (String file : files) {
            console.reads(file);
            shards.addAll(
                    file.equals("-")
                            ? ShardFiles.read("standard input", console.in())
                            : ShardFiles.read(Path.of(file)));
        }
        Outcome sum = Merge.sum(shards);
        output.open(console, format.format).count(sum, shards.get(0).label().whole());
        console.foundResults();
        for (ShardResult shard : shards) {
            if (shard.outcome().status().isStopped()) {
                console.error(shard.source() + ": shard " + shard.label().shard()
                        + " is not finished, so the sum is a lower bound; run its count again");
            }
        }
        return sum.status().isStopped() ? Exit.STOPPED : Exit.ANSWERED;
    }
}
