package dovetail.runner;

import dovetail.model.InputException;
import java.io.File;
import java.util.Objects;
import java.util.regex.Pattern;

/** Finds out whether a command can start, so that a typing error is bad usage and not a crash in every run. */
final class ProgramLookup {
    private ProgramLookup() {}

    static void checkRunnable(String program) {
        // Windows has search rules of its own, and reports a missing program when it is run.
        if (File.separatorChar != '/') {
            return;
        }
        File file = new File(program);
        if (program.contains("/")) {
            if (!isRunnable(file)) {
                throw new InputException("cannot run " + program + ": "
                        + (file.exists() ? "it is not an executable file" : "there is no such file"));
            }
        } else if (Pattern.compile(":")
                .splitAsStream(Objects.requireNonNullElse(System.getenv("PATH"), "/bin:/usr/bin"))
                .noneMatch(folder -> isRunnable(new File(folder.isEmpty() ? "." : folder, program)))) {
            throw new InputException("cannot run " + program + ": it is not on the PATH; "
                    + (file.exists() ? "write ./" + program : "give its path"));
        }
    }

    private static boolean isRunnable(File file) {
        return file.isFile() && file.canExecute();
    }
}
