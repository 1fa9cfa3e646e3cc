package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.harness.Harness;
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
    /** Returns the harness of the installed back ends, whose workers have this JVM's heap, stack size and properties. */
    static Harness harness() {
        List<String> inherited = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> Stream.of("-Xmx", "-Xss", "-XX:MaxRAM", "-D").anyMatch(option::startsWith))
                .toList();
        return Harness.inWorkers(Installed.BACKENDS, WorkerJvm.dovetail(inherited, List.of("worker")));
    }

    @Override
    public Exit run(Console console) {
        Harness.serve(Installed.BACKENDS);
        return Exit.ANSWERED;
    }
}
