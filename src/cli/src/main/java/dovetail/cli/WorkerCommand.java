package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.placement.Precheck;
import dovetail.runner.PrecheckSolver;
import dovetail.runner.WorkerLoop;
import dovetail.solver.Solver;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** The process in which the harness runs back ends. */
@Command(
        name = "worker",
        hidden = true,
        description = "Do the jobs on standard input. It is started by compare, fuzz and bench.",
        footer = "  dovetail worker < jobs.jsonl")
final class WorkerCommand implements Subcommand {
    /** Returns the command that starts a worker with this JVM's heap, stack size and properties. */
    static List<String> command() {
        List<String> inherited = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> Stream.of("-Xmx", "-Xss", "-XX:MaxRAM", "-D").anyMatch(option::startsWith))
                .toList();
        return WorkerJvm.dovetail(inherited, List.of("worker"));
    }

    /** Returns a back end that a worker knows: one of the list, or the pre-check. */
    static Solver backend(String name) {
        return name.equalsIgnoreCase(Precheck.NAME) ? new PrecheckSolver() : Installed.BACKENDS.named(name);
    }

    @Override
    public Exit run(Console console) {
        WorkerLoop.serve(WorkerCommand::backend);
        return Exit.ANSWERED;
    }
}
