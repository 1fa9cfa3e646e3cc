package dovetail.compare;

import dovetail.model.Solution;
import dovetail.process.ResourceUsage;
import dovetail.runner.Answer;
import dovetail.runner.DatasetSink;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A solver that says what a test tells it to, and counts its runs. */
final class ScriptedRunner implements SolverRunner {
    private final String label;
    private final boolean byCount;
    private final Function<Job, Stream<? extends Solution>> solutions;
    private final List<Answer> answers;
    int runs;

    private ScriptedRunner(
            String label, boolean byCount, Function<Job, Stream<? extends Solution>> solutions, List<Answer> answers) {
        this.label = label;
        this.byCount = byCount;
        this.solutions = solutions;
        this.answers = answers;
    }

    /** Returns one that gives these answers, one for each dataset, and no solutions. */
    static ScriptedRunner saying(String label, Answer... answers) {
        return new ScriptedRunner(label, true, job -> Stream.empty(), List.of(answers));
    }

    static ScriptedRunner counting(String label, long count) {
        return saying(label, Answer.ofCount(BigInteger.valueOf(count)));
    }

    /** Returns one that gives this answer and lists these solutions. */
    static ScriptedRunner listing(String label, Answer answer, Supplier<Stream<? extends Solution>> solutions) {
        return new ScriptedRunner(
                label, false, job -> job.goal().wantsSolutions() ? solutions.get() : Stream.empty(), List.of(answer));
    }

    static ScriptedRunner listing(String label, Solution... solutions) {
        return listing(label, Answer.ofCount(BigInteger.valueOf(solutions.length)), () -> Stream.of(solutions));
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean isComparedByCount() {
        return byCount;
    }

    @Override
    public Reply run(Job job, DatasetSink sink) {
        runs++;
        solutions.apply(job).forEach(solution -> sink.accept(0, solution));
        return new Reply(
                answers.stream().allMatch(Answer::exact) ? Ending.FINISHED : Ending.TIMEOUT,
                "",
                answers,
                ResourceUsage.NONE);
    }
}
