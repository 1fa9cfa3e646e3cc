package dovetail.cli;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.Spelling;
import dovetail.model.InputException;
import java.util.Arrays;
import java.util.Optional;

/** Turns the arguments into a command that is ready to run. */
final class Parser {
    private Parser() {}

    /** Returns the command, or throws an {@link InputException} that says what is wrong with the arguments. */
    static Subcommand parse(String... args) {
        if (args.length == 0) {
            throw new InputException("no command given; try 'dovetail solve katamino:LYTP', or 'dovetail --help'");
        }
        return switch (args[0]) {
            case "--version", "-V", "version" -> new Version();
            case "cds-training" -> new CdsTraining();
            case "--help", "-h", "help" ->
                new Help(args.length == 1 ? Help.overview() : FullParser.commandLine(command(args[1])));
            default -> filled(args[0], Arrays.copyOfRange(args, 1, args.length));
        };
    }

    private static Subcommand filled(String name, String[] args) {
        Subcommand command = command(name);
        boolean ready = args.length == 0
                ? name.equals(Commands.WORKER) || name.equals(Commands.SERVE_WORKER)
                : FastParser.fill(command, args);
        return ready ? command : FullParser.fill(command(name), args);
    }

    private static Subcommand command(String name) {
        Optional<Subcommand> command = Commands.create(name);
        if (command.isPresent()) {
            return command.get();
        }
        if (name.startsWith("-") || BuiltIns.isBuiltIn(name) || name.contains(".")) {
            throw new InputException("a command must come before " + name + ", as in 'dovetail solve katamino:LYTP'");
        }
        throw new InputException("unknown command " + name + "; " + Spelling.advice(name, Commands.NAMES));
    }
}
