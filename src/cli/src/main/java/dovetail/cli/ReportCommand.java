package dovetail.cli;

import dovetail.bench.ResultFile;
import dovetail.formats.output.OutputFile;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.report.Report;
import dovetail.report.TableFormat;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reports on a benchmark. */
@Command(
        name = "report",
        description = "Write DIR/report.html from the results of a benchmark, or print their table.",
        footer = {"  dovetail report results", "  dovetail report results --baseline last-week --format markdown"})
final class ReportCommand implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "The --output of a bench command, finished or not.")
    Path folder = Path.of("");

    @Option(names = "--format", paramLabel = "csv|markdown|latex", description = "Print the table, and write no page.")
    @Nullable
    TableFormat format;

    @Option(names = "--baseline", paramLabel = "OTHER", description = "Show what has changed since that benchmark.")
    @Nullable
    Path baseline;

    @Override
    public Exit run(Console console) {
        Report report = new Report(
                ResultFile.read(folder), Optional.ofNullable(baseline).map(ResultFile::read));
        if (format == null) {
            publish(report, folder, console);
        } else {
            console.out().print(report.table(format));
        }
        return Exit.ANSWERED;
    }

    /** Writes the page and prints the verdict. */
    static void publish(Report report, Path folder, Console console) {
        Path page = folder.resolve(Report.PAGE);
        OutputFile.write(page, report.page());
        report.verdict().forEach(console.out()::println);
        console.out().flush();
        console.note("wrote " + page);
    }
}
