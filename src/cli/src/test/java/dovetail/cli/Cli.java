package dovetail.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Terminals;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Runs the command line for tests: in this JVM, or as a process where signals and pipes matter. */
final class Cli {
    /** The root of the project. */
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    /** What a command did. */
    record Result(int exit, String out, String err) {
        List<String> lines() {
            return out.lines().toList();
        }
    }

    private Cli() {}

    static Result run(String... args) {
        return pipe("", args);
    }

    /** Runs a command with this text on standard input. */
    static Result pipe(String input, String... args) {
        return run(new ByteArrayInputStream(input.getBytes(UTF_8)), Terminals.NONE, args);
    }

    /** Runs a command as if on a colour terminal. */
    static Result onTerminal(String... args) {
        return run(InputStream.nullInputStream(), new Terminals(true, true, true), args);
    }

    static Result run(InputStream in, Terminals terminals, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Exit exit = Main.run(new Console(in, out, err, terminals), args);
        return new Result(exit.code(), out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Returns a builder for the command as a process with a heap of 256 MB. */
    static ProcessBuilder process(String... args) {
        return new ProcessBuilder(WorkerJvm.dovetail(List.of("-Xmx256m"), List.of(args)));
    }

    static String example(String name) {
        return ROOT.resolve("examples").resolve(name).toString();
    }
}
