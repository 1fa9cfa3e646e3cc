package dovetail.cli;

import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.service.Service;
import dovetail.operations.service.ServiceLoop;
import java.io.IOException;
import picocli.CommandLine.Command;

/** The process in which the page's requests are answered. */
@Command(
        name = "serve-worker",
        hidden = true,
        description = "Answer the requests on standard input. It is started by serve.",
        footer = "  dovetail serve")
final class ServeWorkerCommand implements Subcommand {
    @Override
    public Exit run(Console console) throws IOException, InterruptedException {
        ServiceLoop.serve(new Service(Installed.BACKENDS, WorkerCommand.harness()));
        return Exit.ANSWERED;
    }
}
