package dovetail.runner;

import dovetail.solver.Solver;
import java.util.Map;
import java.util.Optional;

/** A back end that runs in a {@link Worker}. The harness's own copy of it is only asked what it supports. */
record WorkerRunner(String label, Worker worker, Solver solver, Map<String, String> settings) implements SolverRunner {
    @Override
    public boolean isComparedByCount() {
        return solver.isComparedByCount();
    }

    @Override
    public Reply run(Job job, DatasetSink sink) {
        Optional<String> refusal = worker.isRunning() ? Optional.empty() : earlyRefusal(job);
        return refusal.map(Reply::unsupported).orElseGet(() -> worker.run(solver.name(), settings, job, sink));
    }

    @Override
    public void close() {
        worker.close();
    }

    /** Saves starting a JVM only to be refused. */
    private Optional<String> earlyRefusal(Job job) {
        try {
            return job.refusal(solver);
        } catch (RuntimeException | LinkageError e) {
            // The worker meets the same failure, and reports it as the back end's.
            return Optional.empty();
        }
    }
}
