package dovetail.runner;

import dovetail.formats.export.Export;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.process.ChildProcess;
import dovetail.process.CommandWords;
import dovetail.process.OutputCapture;
import dovetail.process.ResourceUsage;
import dovetail.solver.Goal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A program that is run once for each job, without a shell.
 *
 * <p>It gets the problem on standard input, or as a file where its command has {@code {}}: Curling in the judge's
 * format, cover and tiling problems in Knuth's. It answers with numbers alone.
 */
public final class ExternalRunner implements SolverRunner {
    private static final String FILE = "{}";

    /** The most bytes read from each of the program's two streams. */
    private static final int MOST_OUTPUT = 16 << 20;

    private final String label;
    private final List<String> words;
    private final AnswerReader reader;

    /**
     * Prepares to run a program.
     *
     * @param pattern a regular expression whose first group is the answer, for output in none of the usual forms
     * @throws InputException if the command or the pattern is malformed, or there is no such program
     */
    public ExternalRunner(String label, String command, Optional<String> pattern) {
        this.label = label;
        words = CommandWords.split(command);
        reader = new AnswerReader(pattern);
        if (words.isEmpty()) {
            throw new InputException("the command of " + label + " is empty; write NAME=COMMAND");
        }
        ProgramLookup.checkRunnable(words.get(0));
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean isComparedByCount() {
        return true;
    }

    @Override
    public Reply run(Job job, DatasetSink sink) {
        Optional<String> refusal = refusal(job);
        if (refusal.isPresent()) {
            return Reply.unsupported(refusal.get());
        }
        try {
            Path input = Files.createTempFile("dovetail-", job.kind() == Kind.CURLING ? ".curling" : ".dlx");
            try {
                write(job, input);
                return execute(job, input);
            } catch (InputException tooLarge) {
                return Reply.unsupported(String.valueOf(tooLarge.getMessage()));
            } finally {
                Files.deleteIfExists(input);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the input for " + label + ": " + e.getMessage(), e);
        }
    }

    private Optional<String> refusal(Job job) {
        if (job.kind() != Kind.CURLING && job.datasets().size() > 1) {
            return Optional.of("an external program gets one cover problem in a file, and this is a collection");
        }
        if (job.goal().distinct()) {
            return Optional.of("an external program cannot be asked for --distinct");
        }
        if (reader.readsCost()) {
            return costRefusal(job);
        }
        if (job.goal().mode() == Goal.Mode.CHEAPEST) {
            return Optional.of("an external program cannot be asked for --cheapest");
        }
        for (Problem<?> dataset : job.datasets()) {
            if (dataset instanceof Curling board && board.maxThrows() != Curling.CONTEST_THROWS) {
                return Optional.of("the judge's format has no place for --max-throws " + board.maxThrows());
            }
        }
        return Optional.empty();
    }

    private static Optional<String> costRefusal(Job job) {
        if (!job.goal().equals(Goal.cheapest(1))) {
            return Optional.of("its pattern finds a cost, so it can be asked only for --cheapest 1");
        }
        return job.datasets().get(0) instanceof ExactCover cover && cover.hasMultiplicities()
                ? Optional.of("Knuth's format has no place for costs beside multiplicities")
                : Optional.empty();
    }

    private static void write(Job job, Path input) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(input))) {
            if (job.kind() == Kind.CURLING) {
                ProblemWriter.write(job.datasets(), out);
            } else if (job.goal().mode() == Goal.Mode.CHEAPEST) {
                Export.write(job.datasets().get(0), Export.Format.DLX, out);
            } else {
                Export.writeWithoutCosts(job.datasets().get(0), out);
            }
        }
    }

    private Reply execute(Job job, Path input) {
        List<String> command =
                words.stream().map(word -> word.replace(FILE, input.toString())).toList();
        ProcessBuilder builder = new ProcessBuilder(command);
        if (command.equals(words)) {
            builder.redirectInput(input.toFile());
        }
        try (ChildProcess child = ChildProcess.start(builder)) {
            child.watch(job.limits(), job.cancellation());
            child.process().getOutputStream().close();
            return collect(child, job);
        } catch (IOException e) {
            return new Reply(Ending.CRASH, String.valueOf(e.getMessage()), List.of(), ResourceUsage.NONE);
        }
    }

    private Reply collect(ChildProcess child, Job job) {
        Runnable onOverflow = () -> child.kill(ChildProcess.Kill.OUTPUT);
        OutputCapture out = new OutputCapture(child.process().getInputStream(), MOST_OUTPUT, onOverflow);
        OutputCapture err = new OutputCapture(child.process().getErrorStream(), MOST_OUTPUT, onOverflow);
        int status = child.await();
        ResourceUsage usage = child.usage();
        // What the program left running would hold the pipes open.
        child.close();
        AnswerReader.Output output = new AnswerReader.Output(status, out.text(), err.text());
        return child.killed()
                .map(reason -> Reply.killed(reason, job.limits(), List.of(), usage))
                .orElseGet(() -> reader.read(job, output, usage));
    }
}
