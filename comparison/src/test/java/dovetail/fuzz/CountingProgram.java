package dovetail.fuzz;

import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.process.ResourceUsage;
import dovetail.runner.Answer;
import dovetail.runner.DatasetSink;
import dovetail.runner.Ending;
import dovetail.runner.Job;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import dovetail.solver.Goal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongBiFunction;

/** Stands for somebody's program: it starts afresh for each job, and gives numbers alone. */
record CountingProgram(Supplier<Function<Job, List<Answer>>> start) implements SolverRunner {
    static final String LABEL = "mine";

    /** Returns a program that counts covers or tilings. */
    static CountingProgram counting(ToLongBiFunction<Problem<?>, Goal> count) {
        return new CountingProgram(() -> job -> List.of(Answer.ofCount(
                BigInteger.valueOf(count.applyAsLong(job.datasets().get(0), job.goal())))));
    }

    /** Returns a program that plays Curling, with a new player for each file. */
    static CountingProgram playing(Supplier<ToIntFunction<Curling>> programs) {
        return new CountingProgram(() -> {
            ToIntFunction<Curling> program = programs.get();
            return job -> job.datasets().stream()
                    .map(board -> Answer.ofThrows(program.applyAsInt((Curling) board)))
                    .toList();
        });
    }

    @Override
    public String label() {
        return LABEL;
    }

    @Override
    public boolean isComparedByCount() {
        return true;
    }

    @Override
    public Reply run(Job job, DatasetSink sink) {
        if (job.goal().wantsSolutions()) {
            return Reply.unsupported("it only counts");
        }
        try {
            return new Reply(Ending.FINISHED, "", start.get().apply(job), ResourceUsage.NONE);
        } catch (IndexOutOfBoundsException e) {
            return new Reply(Ending.CRASH, e.toString(), List.of(), ResourceUsage.NONE);
        }
    }
}
