package dovetail.cli;

import dovetail.formats.checkpoint.ShardFiles;
import dovetail.formats.json.JsonSolutions;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.print.Printer;
import dovetail.shard.Scaling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "scaling",
        description = "Simulate a finished count on more cores, from the sizes of the parts in its checkpoint.",
        footer = {
            "  dovetail count queens:15 --checkpoint queens.checkpoint",
            "  dovetail scaling queens.checkpoint --cores 16,100"
        })
final class ScalingCommand implements Subcommand {
    @Parameters(paramLabel = "CHECKPOINT", arity = "1..*", description = "The count's checkpoint, or all its shards'.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--cores",
            paramLabel = "N",
            split = ",",
            description = "The numbers of cores; 100,10000 by default.")
    List<Integer> cores = List.of(100, 10_000);

    @Option(names = "--by", paramLabel = "nodes|time", description = "What measures a part's size; nodes by default.")
    Scaling.Measure measure = Scaling.Measure.NODES;

    @Mixin
    FormatOption format = new FormatOption();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) throws IOException {
        boolean json = format.isJson();
        files.forEach(file -> console.reads(file.toString()));
        Scaling scaling = Scaling.of(ShardFiles.finishedCounts(files), measure);
        List<Scaling.SpeedUp> speedUps = cores.stream().map(scaling::on).toList();
        Printer out = output.open(console);
        if (json) {
            printJson(scaling, speedUps, out);
        } else {
            printText(scaling, speedUps, out);
        }
        return Exit.ANSWERED;
    }

    private void printText(Scaling scaling, List<Scaling.SpeedUp> speedUps, Printer out) {
        out.printf(
                Locale.ROOT,
                "Simulated speed-up, from the measured %s of %,d parts; the largest part limits it to %,.1f.\n",
                measure.name().toLowerCase(Locale.ROOT),
                scaling.parts(),
                scaling.ceiling());
        out.printf(Locale.ROOT, "%10s %12s %12s\n", "cores", "queue", "shards");
        for (Scaling.SpeedUp speedUp : speedUps) {
            out.printf(Locale.ROOT, "%,10d %,12.1f %,12.1f\n", speedUp.cores(), speedUp.queued(), speedUp.sharded());
        }
    }

    private static void printJson(Scaling scaling, List<Scaling.SpeedUp> speedUps, Printer out) {
        JsonSolutions json = new JsonSolutions(out.stream());
        for (Scaling.SpeedUp speedUp : speedUps) {
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("simulated", true);
            fields.put("parts", scaling.parts());
            fields.put("cores", speedUp.cores());
            fields.put("queue", speedUp.queued());
            fields.put("shards", speedUp.sharded());
            json.record("scaling", fields);
        }
        json.flush();
    }
}
