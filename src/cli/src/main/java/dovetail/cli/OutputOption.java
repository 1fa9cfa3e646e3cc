package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.print.OutputFormat;
import dovetail.operations.print.Printer;
import dovetail.operations.print.ResultOutput;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that sends a command's results to a file. */
final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file. If the command fails, an earlier file stays whole.")
    @Nullable
    Path file;

    /** Returns the writer for results. Open it before long work, so that a bad name fails early, and never close it. */
    Printer open(Console console) {
        return isStandardOutput() ? console.out() : console.file(Objects.requireNonNull(file));
    }

    /** Does what {@link #open(Console)} does, for results in this format. */
    ResultOutput open(Console console, OutputFormat format) {
        return new ResultOutput(open(console).stream(), format, hasColour(console));
    }

    /** Returns the file, unless results go to standard output. */
    Optional<Path> named() {
        return isStandardOutput() ? Optional.empty() : Optional.ofNullable(file);
    }

    boolean hasColour(Console console) {
        return isStandardOutput() && console.hasColour();
    }

    private boolean isStandardOutput() {
        return file == null || isStandardOutput(file);
    }

    static boolean isStandardOutput(Path file) {
        return file.toString().equals("-") || file.toString().equals("/dev/stdout");
    }
}
