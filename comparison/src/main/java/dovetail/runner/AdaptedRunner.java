package dovetail.runner;

import java.util.Optional;
import java.util.function.Function;

/**
 * A solver that gets each job in another form, or not at all.
 *
 * @param adapter returns a job with the same answers, or nothing if the solver is to skip it
 */
public record AdaptedRunner(SolverRunner runner, Function<Job, Optional<Job>> adapter) implements SolverRunner {
    @Override
    public String label() {
        return runner.label();
    }

    @Override
    public boolean isComparedByCount() {
        return runner.isComparedByCount();
    }

    @Override
    public Reply run(Job job, DatasetSink sink) {
        return adapter.apply(job)
                .map(adapted -> runner.run(adapted, sink))
                .orElseGet(() -> Reply.unsupported("it is not asked this unless it is named"));
    }

    @Override
    public void close() {
        runner.close();
    }
}
