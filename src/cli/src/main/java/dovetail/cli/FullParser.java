package dovetail.cli;

import dovetail.catalog.Spelling;
import dovetail.formats.text.Quantities;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.operations.print.OutputFormat;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads any command line with picocli, which takes the syntax from the annotations of the command's class. */
final class FullParser {
    private FullParser() {}

    /** Returns picocli's model of a command, with the conventions that all commands share. */
    static CommandLine commandLine(Subcommand command) {
        // Each of these spares picocli a search for classes that no command needs.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine line = new CommandLine(command)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .registerConverter(Duration.class, FullParser::duration)
                .registerConverter(OutputFormat.class, text -> choice(text, OutputFormat.values()))
                .registerConverter(Kind.class, text -> choice(text, Kind.values()));
        if (line.getCommandSpec().findOption("--help") == null) {
            line.getCommandSpec()
                    .addOption(OptionSpec.builder("-h", "--help")
                            .usageHelp(true)
                            .description("Show this help.")
                            .build());
        }
        return line;
    }

    /** Returns the command with its options filled in, or its help if that is asked for. */
    static Subcommand fill(Subcommand command, String[] args) {
        CommandLine line = commandLine(command);
        try {
            return line.parseArgs(args).isUsageHelpRequested() ? new Help(line) : command;
        } catch (ParameterException e) {
            throw new InputException(explain(e, line), e);
        }
    }

    private static <T> T choice(String text, T[] values) {
        List<String> names = Stream.of(values).map(Object::toString).toList();
        int index = names.indexOf(text.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new TypeConversionException("'" + text + "' is not one of " + String.join(", ", names));
        }
        return values[index];
    }

    private static Duration duration(String text) {
        try {
            return Quantities.duration(text);
        } catch (InputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    private static String explain(ParameterException error, CommandLine line) {
        String remedy = "see 'dovetail " + line.getCommandName() + " --help'";
        if (error instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            String typed = unmatched.getUnmatched().get(0).split("=", -1)[0];
            Optional<String> meant =
                    Spelling.nearest(typed, line.getCommandSpec().optionsMap().keySet());
            return "unknown option " + typed + "; "
                    + meant.map(name -> "did you mean " + name + "?").orElse(remedy);
        }
        String message = String.valueOf(error.getMessage())
                .replaceFirst("^Error: ", "")
                .replaceFirst("is not (a long|an int)$", "is not a whole number, or is too large");
        return Character.toLowerCase(message.charAt(0)) + message.substring(1) + "; " + remedy;
    }
}
