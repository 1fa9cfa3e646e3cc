package dovetail.bench;

import dovetail.formats.output.AppendFile;
import dovetail.model.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The results in a benchmark's folder, open for appending. One benchmark at a time can have them open. */
public final class ResultFile implements AutoCloseable {
    /** The file's name in the folder. */
    public static final String NAME = "results.jsonl";

    private final Path path;
    private final AppendFile file;

    private ResultFile(Path path, AppendFile file) {
        this.path = path;
        this.file = file;
    }

    /**
     * Reads the results in a folder, even while a benchmark is adding to them.
     *
     * @throws InputException if there is no such folder, or its results are damaged
     */
    public static BenchResults read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder + " is not a folder; give the --output of a bench command");
        }
        Path file = folder.resolve(NAME);
        try {
            return Files.exists(file) ? ResultLines.parse(file, Files.readAllBytes(file)) : BenchResults.EMPTY;
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + e, e);
        }
    }

    /**
     * Takes the folder for one benchmark, creating it if need be.
     *
     * @throws InputException if it cannot be written, or another benchmark has it
     */
    public static ResultFile open(Path folder) {
        try {
            Files.createDirectories(folder);
            Path path = folder.resolve(NAME);
            return new ResultFile(path, AppendFile.open(path, "results file", "bench"));
        } catch (IOException e) {
            throw new InputException("cannot write in the folder " + folder + ": " + e, e);
        }
    }

    /** Returns what the file holds now. */
    public BenchResults results() {
        return ResultLines.parse(path, content());
    }

    /**
     * Returns the results so far, after dropping a torn last line and recording the setup if they have none.
     *
     * @throws InputException if they are damaged or come from another setup; the file is then left as it was
     */
    public BenchResults resume(Setup setup) {
        byte[] content = content();
        BenchResults earlier = ResultLines.parse(path, content);
        boolean fresh = earlier.equals(BenchResults.EMPTY);
        if (!fresh) {
            checkUnchanged(setup.changesSince(earlier.setup()));
        }
        try {
            file.truncate(ResultLines.wholeLength(content));
        } catch (IOException e) {
            throw failed(e);
        }
        if (fresh) {
            append(ResultLines.SETUP, setup);
        }
        return new BenchResults(setup, earlier.environments(), earlier.runs());
    }

    /** Records that runs are about to be made here. */
    public void add(BenchEnvironment environment) {
        append(ResultLines.ENVIRONMENT, environment);
    }

    /** Records a run. */
    public void add(RunRecord run) {
        append(ResultLines.RUN, run);
    }

    /** Records the cross-check of all runs so far. */
    public void addChecks(List<PairingCheck> checks) {
        append(ResultLines.CHECKS, Map.of("rulings", checks));
    }

    /** Lets other benchmarks have the folder. */
    @Override
    public void close() {
        file.close();
    }

    private byte[] content() {
        try {
            return file.content().readAllBytes();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private void append(String type, Object content) {
        try {
            file.append(ResultLines.line(type, content));
            file.sync();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private void checkUnchanged(List<String> changes) {
        if (!changes.isEmpty()) {
            String others = changes.size() > 1 ? ", and " + (changes.size() - 1) + " more changes" : "";
            throw new InputException(path + " comes from a different benchmark: " + changes.get(0) + others
                    + "; undo the change to resume, or give another --output");
        }
    }

    private InputException failed(IOException cause) {
        return new InputException("cannot update " + path + ": " + cause + "; the same command resumes", cause);
    }
}
