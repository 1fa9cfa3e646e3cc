package dovetail.cli;

import dovetail.formats.output.OutputFile;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes the random problems that {@code fuzz} tries. */
@Command(
        name = "generate",
        description = "Write random problems, most of them solvable.",
        footer = {
            "  dovetail generate curling --size 20x20 --density 0.3 --cases 1000 --seed 1",
            "  dovetail generate cover --without colours,costs --cases 50 --seed 1 --output covers",
            "",
            "Curling boards share one file. Several covers or tilings get a file each, in the folder that --output names."
        })
final class GenerateCommand implements Subcommand {
    @Parameters(paramLabel = "KIND", description = "cover, tiling or curling.")
    Kind kind = Kind.CURLING;

    @Option(names = "--cases", paramLabel = "N", description = "How many problems; 1 by default.")
    int cases = 1;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same problems; 0 by default.")
    long seed;

    @Mixin
    GeneratorOptions problems = new GeneratorOptions();

    @Mixin
    OutputOption output = new OutputOption();

    @Override
    public Exit run(Console console) throws IOException, InterruptedException {
        List<Problem<?>> series = problems.generator(kind).problems(seed, cases, console.cancellation());
        try {
            if (kind == Kind.CURLING || cases == 1) {
                ProblemWriter.write(series, output.open(console).stream());
            } else {
                writeFiles(series);
            }
        } catch (CancellationException e) {
            throw new InterruptedException();
        }
        return Exit.ANSWERED;
    }

    private void writeFiles(List<Problem<?>> series) throws IOException {
        Path folder = output.named()
                .orElseThrow(() -> new InputException("a file holds one " + kind + " problem; for --cases " + cases
                        + " give --output FOLDER, and each gets a file there"));
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder + " is a file; for several " + kind + " problems --output names a folder");
        }
        Files.createDirectories(folder);
        String pattern = "%s-%0" + Integer.toString(cases).length() + "d%s";
        for (int i = 0; i < cases; i++) {
            String name = String.format(Locale.ROOT, pattern, kind, i + 1, ProblemWriter.extension(kind));
            OutputFile.write(folder.resolve(name), ProblemWriter.text(series.get(i)));
        }
    }
}
