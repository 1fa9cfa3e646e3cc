package dovetail.cli;

import dovetail.formats.json.JsonSolutions;
import dovetail.formats.output.OutputFile;
import dovetail.formats.text.Words;
import dovetail.operations.AtlasCertificates;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.print.Printer;
import dovetail.puzzles.Atlas;
import dovetail.solver.Budget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "atlas",
        description = "Count the tilings of every set of 3 to 12 pentominoes on its KATAMINO board.",
        footer = {
            "  dovetail atlas --booklet-rules -o atlas.tsv",
            "  dovetail atlas --columns 4 --backend dlx",
            "  dovetail atlas --certify certificates"
        })
final class AtlasCommand implements Subcommand {
    /** The forms of the table. Its text is TSV. */
    enum Table {
        TSV,
        TEXT,
        JSON
    }

    @Option(names = "--booklet-rules", description = "The I may not stand upright across the five rows.")
    boolean bookletRules;

    @Option(
            names = "--columns",
            paramLabel = "N",
            split = ",",
            description = "Only the sets of N pieces, on 5 rows by N columns. Several may be given: 3,4,5.")
    List<Integer> columns = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "tsv (the default) or json.")
    Table format = Table.TSV;

    @Option(
            names = "--certify",
            paramLabel = "DIR",
            arity = "0..1",
            description = "Prove and check each set that has no tiling. With a folder, keep the certificates there.")
    @Nullable
    String certify;

    @Mixin
    BackendOptions backend = new BackendOptions();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) {
        Budget budget = limits.start(console);
        Printer out = output.open(console);
        List<Integer> widths = columns.isEmpty() ? Atlas.ALL_COLUMNS : columns;
        if (certify != null && !certify.isEmpty()) {
            OutputFile.createFolder(Path.of(certify));
        }
        Atlas atlas;
        try (ProgressMeter meter = ProgressMeter.start("counting", console)) {
            atlas = Atlas.of(widths, bookletRules, backend.solver(), budget.withProgress(meter));
        }
        if (certify != null && !atlas.outcome().status().isStopped()) {
            certify(atlas, certify, budget, console);
        }
        if (format == Table.JSON) {
            writeJson(atlas, new JsonSolutions(out.stream()));
        } else {
            writeTsv(atlas, out);
        }
        return Failures.after(atlas.outcome(), console);
    }

    private void certify(Atlas atlas, String folder, Budget budget, Console console) {
        try (ProgressMeter meter = ProgressMeter.start("certifying", console)) {
            Optional<Path> kept = folder.isEmpty() ? Optional.empty() : Optional.of(Path.of(folder));
            int sets =
                    AtlasCertificates.certify(atlas, bookletRules, backend.solver(), budget.withProgress(meter), kept);
            console.note("proved and checked " + Words.counted(sets, "set") + " without a tiling");
        }
    }

    private static void writeTsv(Atlas atlas, Printer out) {
        out.println("columns\tpieces\tsolutions\tdistinct");
        for (Atlas.Entry entry : atlas.entries()) {
            String tab = entry.exact() ? "\t" : "\t>= ";
            out.println(entry.columns() + "\t" + entry.pieces() + tab + entry.solutions() + tab + entry.distinct());
        }
        out.flush();
    }

    private void writeJson(Atlas atlas, JsonSolutions out) {
        for (Atlas.Entry entry : atlas.entries()) {
            String bound = entry.exact() ? "" : "AtLeast";
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("columns", entry.columns());
            fields.put("pieces", entry.pieces());
            fields.put("solutions" + bound, Long.toString(entry.solutions()));
            fields.put("distinct" + bound, Long.toString(entry.distinct()));
            out.record("set", fields);
        }
        out.summary(atlas.outcome(), Map.of("bookletRules", bookletRules));
        out.flush();
    }
}
