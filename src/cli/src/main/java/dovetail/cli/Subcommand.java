package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import java.io.IOException;

/** One command of the command line: a picocli class whose options have been filled in when it is run. */
interface Subcommand {
    /** Does the work. Errors are thrown, and {@link Failures} turns each into one message and an exit code. */
    Exit run(Console console) throws IOException, InterruptedException;
}
