package dovetail.cli;

import dovetail.operations.print.OutputFormat;
import picocli.CommandLine.Option;

/** The option that chooses the form of a command's results. */
final class FormatOption {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json, or svg where there is something to draw.")
    OutputFormat format = OutputFormat.TEXT;

    /** For a command with nothing to draw: returns whether JSON is wanted, and refuses SVG. */
    boolean isJson() {
        return format.refuseSvg() == OutputFormat.JSON;
    }
}
