package dovetail.cli;

import dovetail.catalog.BuiltIns;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Prints the help of one command, or the overview of all. */
final class Help implements Subcommand {
    private static final int WIDTH = 100;

    private final CommandLine line;

    Help(CommandLine line) {
        this.line = line;
    }

    /** Returns picocli's model of the whole command line. */
    static CommandLine overview() {
        CommandSpec spec = CommandSpec.create()
                .name("dovetail")
                .addOption(OptionSpec.builder("-h", "--help")
                        .description("Show this help; after a command, its options and examples.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .description("Show the versions of Dovetail, its solver libraries and Java.")
                        .build());
        spec.usageMessage()
                .customSynopsis("dovetail COMMAND [ARGUMENTS]")
                .description(
                        "Solves tilings, exact cover problems and Curling 2.0, with back ends that check one another.",
                        "",
                        "A PROBLEM is a file (.toml, .dlx, .xmpuzzle, .curling, a Sudoku or a 0/1 matrix), - for standard",
                        "input, or a built-in such as:",
                        "  " + String.join("  ", BuiltIns.EXAMPLES.subList(0, 4)),
                        "  " + String.join("  ", BuiltIns.EXAMPLES.subList(4, BuiltIns.EXAMPLES.size())),
                        "  steiner:9  quasigroup:30x12  crew:40x1500  (docs/families.md has them all)")
                .commandListHeading("%nCommands:%n")
                .footer(
                        "  dovetail solve katamino:LYTP",
                        "  dovetail count pentominoes:6x10 --distinct",
                        "  dovetail compare katamino:LYTPWZVN");
        CommandLine overview = new CommandLine(spec);
        for (String name : Commands.NAMES) {
            overview.addSubcommand(
                    name, FullParser.commandLine(Commands.create(name).orElseThrow()));
        }
        return overview;
    }

    @Override
    public Exit run(Console console) {
        CommandSpec spec = line.getCommandSpec();
        if (spec.subcommands().isEmpty()) {
            spec.name("dovetail " + spec.name());
        }
        spec.usageMessage()
                .width(WIDTH)
                .longOptionsMaxWidth(24)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .parameterListHeading("%n")
                .optionListHeading("%nOptions:%n")
                .footerHeading("%nExamples:%n");
        line.usage(console.out(), console.hasColour() ? Ansi.ON : Ansi.OFF);
        return Exit.ANSWERED;
    }
}
