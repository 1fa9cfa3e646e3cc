package dovetail.operations.console;

import static dovetail.formats.text.FileErrors.reason;

import dovetail.model.InputException;
import dovetail.operations.InvalidSolutionException;
import dovetail.solver.BackendException;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;

/** Turns whatever a command throws into one message and an exit code. */
public final class Failures {
    private Failures() {}

    public static Exit report(Throwable failure, Console console) {
        if (failure instanceof ClosedPipeException) {
            return Exit.ANSWERED;
        }
        if (failure instanceof StoppedException stopped) {
            return stopped(stopped.outcome().status(), console);
        }
        if (failure instanceof OutOfMemoryError) {
            return stopped(Status.MEMORY, console);
        }
        if (failure instanceof InterruptedException) {
            return stopped(Status.INTERRUPT, console);
        }
        if (failure instanceof InvalidSolutionException) {
            console.error(String.valueOf(failure.getMessage()));
            return Exit.CHECK_FAILED;
        }
        if (failure instanceof InputException || failure instanceof InvalidPathException) {
            console.error(String.valueOf(failure.getMessage()));
            return Exit.BAD_INPUT;
        }
        if ((failure instanceof UncheckedIOException ? failure.getCause() : failure) instanceof IOException io) {
            console.error((io instanceof FileSystemException named ? named.getFile() + ": " : "") + reason(io));
            return Exit.BAD_INPUT;
        }
        return failed(failure, console);
    }

    /** Returns how a command ends after a search. If that was stopped, says why and what may help. */
    public static Exit after(Outcome outcome, Console console) {
        if (!outcome.status().isStopped() || outcome.count().signum() > 0) {
            console.foundResults();
        }
        return stopped(outcome.status(), console);
    }

    private static Exit stopped(Status status, Console console) {
        if (status == Status.MEMORY) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            console.error("out of memory in a heap of " + megabytes + " MB; allow more with DOVETAIL_OPTS=-Xmx"
                    + (megabytes / 512 + 1) + "g, or try fewer --threads or another --backend");
        } else if (status == Status.TIMEOUT) {
            console.error("timed out before the answer; allow more with --timeout");
        } else if (status == Status.INTERRUPT) {
            console.error("interrupted");
        }
        return Exit.of(status);
    }

    private static Exit failed(Throwable failure, Console console) {
        console.error(
                failure instanceof BackendException
                        ? String.valueOf(failure.getMessage())
                        : "internal error: " + failure + "; DOVETAIL_OPTS=-Ddovetail.debug=true shows where");
        if (Boolean.getBoolean("dovetail.debug")) {
            failure.printStackTrace(console.err());
            console.err().flush();
        }
        return Exit.BACKEND_FAILED;
    }
}
