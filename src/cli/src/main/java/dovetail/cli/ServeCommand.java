package dovetail.cli;

import dovetail.model.InputException;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.service.ServicePool;
import dovetail.web.WebServer;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves the page until Ctrl-C. */
@Command(
        name = "serve",
        description = "Open a page on which to draw, solve, play and compare. Only this machine can reach it.",
        footer = {"  dovetail serve", "  dovetail serve --port 8000 --no-open --timeout 10m"})
final class ServeCommand implements Subcommand {
    /** The same port each time keeps links and saved games, which a browser ties to the address. */
    private static final int USUAL_PORT = 7447;

    private static final int LAST_PORT = 65_535;
    private static final int SEARCHES_AT_ONCE = 4;
    private static final int POLL_MILLIS = 100;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port, or 0 for any free one. By default " + USUAL_PORT + ", if that is free.")
    @Nullable
    Integer port;

    @Option(names = "--no-open", description = "Do not open the browser.")
    boolean noOpen;

    @Option(names = "--timeout", paramLabel = "TIME", description = "The most time for one request; 2m by default.")
    Duration timeout = Duration.ofMinutes(2);

    @Override
    public Exit run(Console console) throws IOException, InterruptedException {
        if (port != null && (port < 0 || port > LAST_PORT)) {
            throw new InputException("--port is " + port + "; it must be from 0 to " + LAST_PORT);
        }
        try (ServicePool pool = new ServicePool(WorkerJvm.worker(Commands.SERVE_WORKER), SEARCHES_AT_ONCE, timeout);
                WebServer server = start(pool, console)) {
            console.out().println(server.address());
            console.out().flush();
            console.note("Dovetail is at that address until you press Ctrl-C.");
            if (!noOpen) {
                open(server.address(), console);
            }
            while (!console.cancellation().isCancelled()) {
                Thread.sleep(POLL_MILLIS);
            }
        }
        return Exit.INTERRUPTED;
    }

    private WebServer start(ServicePool pool, Console console) throws IOException {
        try {
            return WebServer.start(port == null ? USUAL_PORT : port, pool);
        } catch (BindException e) {
            if (port != null) {
                throw new InputException("cannot serve on port " + port + " (" + e.getMessage() + "); try --port 0", e);
            }
            console.note("port " + USUAL_PORT + " is taken, so this is another");
            return WebServer.start(0, pool);
        }
    }

    /** {@code java.awt.Desktop} would start a window system, and is missing from headless JDKs. */
    private static void open(URI address, Console console) {
        String system = System.getProperty("os.name", "");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address.toString())
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address.toString());
        try {
            new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            console.note("cannot start " + command.get(0) + "; open the address in a browser yourself");
        }
    }
}
