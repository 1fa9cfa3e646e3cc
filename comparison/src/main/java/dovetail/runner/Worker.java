package dovetail.runner;

import dovetail.process.ResourceLimits;
import dovetail.process.ResourceUsage;
import dovetail.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A worker JVM, seen from the harness. It starts with the first job, serves any number of jobs and back ends in turn,
 * and is replaced after a failure. One thread at a time may use it.
 *
 * <p>The first reply from each JVM has the usage of the whole process, its start included. Later ones have the wall
 * time of their job alone, and are the warm repeats of a benchmark.
 */
public final class Worker implements AutoCloseable {
    /** The part of a memory limit that the heap may take. The JVM and native libraries need the rest. */
    private static final double HEAP_SHARE = 0.75;

    private final List<String> command;
    private @Nullable WorkerConnection connection;
    private long memory;

    /**
     * Prepares a worker.
     *
     * @param command a {@code java} command whose main method calls {@link WorkerLoop#serve}
     */
    public Worker(List<String> command) {
        this.command = List.copyOf(command);
    }

    /** Returns a runner for a back end under its own name, with its default settings. */
    public SolverRunner runner(Solver solver) {
        return runner(solver.name(), solver, Map.of());
    }

    /**
     * Returns a runner for a back end that the worker knows by the same name. Closing it closes this worker.
     *
     * @throws InputException if the back end refuses a setting
     */
    public SolverRunner runner(String label, Solver solver, Map<String, String> settings) {
        Solver configured = SearchVariant.USUAL.with(solver.name(), settings).configure(solver);
        return new WorkerRunner(label, this, configured, Map.copyOf(settings));
    }

    /** Ends the JVM, if one is running. The next job starts another. */
    @Override
    public void close() {
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }

    boolean isRunning() {
        return connection != null;
    }

    Reply run(String backend, Map<String, String> settings, Job job, DatasetSink sink) {
        if (connection != null && (!connection.isAlive() || job.limits().memory() != memory)) {
            close();
        }
        WorkerRequest request = connection != null && connection.holds(job.datasets())
                ? WorkerRequest.withoutDatasets(backend, settings, job)
                : WorkerRequest.of(backend, settings, job);
        boolean healthy = false;
        try {
            Reply reply = connect(job.limits().memory()).run(request, job, sink);
            healthy = reply.ending() == Ending.FINISHED
                    || reply.ending() == Ending.UNSUPPORTED
                    || reply.ending() == Ending.TIMEOUT;
            return reply;
        } catch (IOException e) {
            return new Reply(Ending.CRASH, "cannot start a worker: " + e.getMessage(), List.of(), ResourceUsage.NONE);
        } finally {
            if (!healthy) {
                close();
            }
        }
    }

    private WorkerConnection connect(long memory) throws IOException {
        if (connection == null) {
            this.memory = memory;
            connection = new WorkerConnection(withHeap(memory));
        }
        return connection;
    }

    private List<String> withHeap(long memory) {
        if (memory == ResourceLimits.ANY_MEMORY) {
            return command;
        }
        List<String> limited = new ArrayList<>(command);
        limited.removeIf(word -> word.startsWith("-Xmx") || word.startsWith("-Xms") || word.startsWith("-Xmn"));
        limited.add(1, "-Xmx" + Math.max(8, (long) (HEAP_SHARE * (memory >> 20))) + "m");
        return limited;
    }
}
