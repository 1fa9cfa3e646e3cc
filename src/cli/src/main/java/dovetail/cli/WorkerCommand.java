package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.harness.Harness;
import picocli.CommandLine.Command;

/** The process in which the harness runs back ends. */
@Command(
        name = "worker",
        hidden = true,
        description = "Do the jobs on standard input. It is started by compare, fuzz and bench.",
        footer = "  dovetail worker < jobs.jsonl")
final class WorkerCommand implements Subcommand {
    /** Returns the harness of the installed back ends. */
    static Harness harness() {
        return Harness.inWorkers(Installed.BACKENDS, WorkerJvm.worker(Commands.WORKER));
    }

    @Override
    public Exit run(Console console) {
        Harness.serve(Installed.BACKENDS);
        return Exit.ANSWERED;
    }
}
