package dovetail.operations.console;

import dovetail.formats.output.OutputFile;
import dovetail.formats.text.Printable;
import dovetail.model.InputException;
import dovetail.operations.Notes;
import dovetail.operations.print.Printer;
import dovetail.solver.Cancellation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A command's surroundings: its streams and output files, what the terminal can show, and Ctrl-C. */
public final class Console implements Notes {
    private static final String ERASE_LINE = "\r\033[K";

    private final InputStream in;
    private final Printer out;
    private final Printer err;
    private final Terminals terminals;
    private final Cancellation cancellation = new Cancellation();
    private final List<Draft> files = new CopyOnWriteArrayList<>();
    private final FileRoles roles = new FileRoles();
    private boolean foundResults;
    private boolean statusShown;
    private boolean statusAllowed;

    public Console(InputStream in, OutputStream out, OutputStream err, Terminals terminals) {
        this.in = in;
        this.out = new Printer(UncheckedOutputStream.toStandardOutput(out, this));
        this.err = new Printer(err);
        this.terminals = terminals;
    }

    public static Console system() {
        return new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Terminals.detect());
    }

    public InputStream in() {
        return in;
    }

    /** Returns standard output. It is buffered, and flushed when the command ends; a failed write throws. */
    public Printer out() {
        return out;
    }

    /** Returns standard error, for text that is not a {@link #note}. Flush it after use. */
    public Printer err() {
        return err;
    }

    /** Returns a writer to a file that appears, whole, only if the command ends without throwing. */
    public Printer file(Path name) {
        roles.writes(name);
        OutputFile file = OutputFile.open(name);
        Printer printer = new Printer(UncheckedOutputStream.toFile(file));
        files.add(new Draft(name, file, printer));
        return printer;
    }

    /** Notes that the command reads what these arguments name, so that no output may replace it. */
    public void reads(@Nullable String... arguments) {
        for (String argument : arguments) {
            if (argument != null) {
                roles.reads(argument);
            }
        }
    }

    /** Notes the checkpoint, if there is one, so that no output that is opened later may replace it. */
    public void checkpoint(@Nullable Path file) {
        roles.checkpoint(file);
    }

    public boolean isTerminal() {
        return terminals.out();
    }

    /** Returns whether standard output may be coloured. */
    public boolean hasColour() {
        return terminals.out() && terminals.colour();
    }

    /** Returns the cancellation that Ctrl-C sets off. */
    public Cancellation cancellation() {
        return cancellation;
    }

    /** Allows a {@link #status} line until results reach the terminal, and returns whether it would be seen. */
    public synchronized boolean allowStatus() {
        statusAllowed = terminals.err();
        return statusAllowed;
    }

    synchronized void beforeResults() {
        if (terminals.out()) {
            status("");
            statusAllowed = false;
        }
    }

    /** Writes a message to standard error. Control characters, which may come from a user's file, are made visible. */
    @Override
    public synchronized void note(String message) {
        status("");
        for (String line : message.split("\n", -1)) {
            err.println(Printable.of(line));
        }
        err.flush();
    }

    public void error(String message) {
        note("dovetail: " + message);
    }

    /** Shows a line on standard error that the next replaces. The empty line clears it. */
    public synchronized void status(String line) {
        if (line.isEmpty() ? statusShown : statusAllowed) {
            err.print(ERASE_LINE + line);
            err.flush();
            statusShown = !line.isEmpty();
        }
    }

    /** Notes that the output holds a solution or an answer, and so is delivered even if the command is then stopped. */
    public void foundResults() {
        foundResults = true;
    }

    /** Delivers the output of a command that has not thrown. One that was stopped with no result replaces nothing. */
    public void finish(Exit exit) {
        boolean empty = !foundResults && (exit == Exit.STOPPED || cancellation.isCancelled());
        for (Draft draft : files) {
            draft.printer().flush();
            if (empty && draft.file().replacesContent()) {
                note(draft.name() + " is left as it was, since nothing was found before the stop");
            } else {
                draft.file().commit();
            }
            draft.file().close();
        }
        out.flush();
    }

    /** Cleans up after a command that has thrown. */
    public void abandon() {
        discardFiles();
        try {
            out.flush();
        } catch (ClosedPipeException | InputException ignored) {
            // The first failure is the one to report.
        }
    }

    public void discardFiles() {
        for (Draft draft : files) {
            try {
                draft.file().close();
            } catch (InputException ignored) {
                // The failure that led here is the one to report, and a stray draft harms nothing.
            }
        }
    }

    private record Draft(Path name, OutputFile file, Printer printer) {}
}
