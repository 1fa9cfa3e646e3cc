package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.console.InterruptHook;
import java.io.IOException;

/** The entry point of the {@code dovetail} command. */
public final class Main {
    private Main() {}

    /** Runs one command, and ends the process with its exit code. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        if (Main.class.getClassLoader() == ClassLoader.getSystemClassLoader() && EscapedClassPath.isNeeded()) {
            EscapedClassPath.runMain(Main.class.getName(), args);
            return;
        }
        Console console = Console.system();
        InterruptHook hook = InterruptHook.install(console);
        Exit exit;
        try {
            exit = run(console, args);
        } finally {
            hook.commandEnded();
        }
        System.exit(exit.code());
    }

    static Exit run(Console console, String... args) {
        Exit exit;
        try {
            exit = Parser.parse(args).run(console);
            console.finish(exit);
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            console.abandon();
            exit = Failures.report(e, console);
        }
        return console.cancellation().isCancelled() ? Exit.INTERRUPTED : exit;
    }
}
