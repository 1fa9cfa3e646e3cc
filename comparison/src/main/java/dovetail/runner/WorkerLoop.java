package dovetail.runner;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.jr.ob.JSON;
import dovetail.formats.json.JsonSolutions;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.process.ResourceLimits;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** The main loop of a worker process: it does the jobs on its standard input until that ends, or its parent does. */
public final class WorkerLoop {
    static final String READY = "ready";
    static final String DONE = "done";
    static final String ENDING = "ending";
    static final String DETAIL = "detail";

    private static final long PARENT_CHECK_NANOS = 200_000_000;

    private final Function<String, Solver> backends;
    private final JsonSolutions out;
    private List<Problem<?>> datasets = List.of();

    private WorkerLoop(Function<String, Solver> backends, JsonSolutions out) {
        this.backends = backends;
        this.out = out;
    }

    /**
     * Turns this process into a worker. From now on {@link System#out} leads to standard error.
     *
     * @param backends returns the back end with a name
     * @throws InputException if standard input holds something other than jobs
     */
    public static void serve(Function<String, Solver> backends) {
        System.setOut(System.err);
        Thread watcher = new Thread(WorkerLoop::endWithParent, "dovetail-parent");
        watcher.setDaemon(true);
        watcher.start();
        new WorkerLoop(backends, new JsonSolutions(new AtomicLineStream(new FileOutputStream(FileDescriptor.out))))
                .serve();
    }

    /** Loads the classes that read a job, so that a class-data archive can hold them. */
    public static void loadRequestClasses(Problem<?> example) throws IOException {
        Job job = Job.of(List.of(example), Goal.count(), ResourceLimits.of(Duration.ZERO));
        byte[] line = JSON.std.asBytes(WorkerRequest.of("", Map.of(), job));
        try (JsonParser in = new JsonFactory().createParser(line)) {
            WorkerRequest request = WorkerRequest.read(in);
            request.toJob(request.problems());
        }
    }

    private void serve() {
        send(READY, Map.of());
        try (JsonParser in = new JsonFactory().createParser(System.in)) {
            while (in.nextToken() != null) {
                Reply reply = answer(unpack(WorkerRequest.read(in)));
                send(DONE, Map.of(ENDING, reply.ending().name(), DETAIL, reply.detail()));
            }
        } catch (IOException e) {
            throw new InputException("standard input is not a job; a worker is started by compare, fuzz and bench", e);
        } catch (OutOfMemoryError e) {
            send(DONE, Map.of(ENDING, Ending.MEMORY.name(), DETAIL, "the problem does not fit in the heap"));
        }
    }

    /** The request is dropped before the search, which may need the memory of a large problem's second copy. */
    private Map.Entry<Solver, Job> unpack(WorkerRequest request) {
        if (!request.datasets().isEmpty()) {
            // The heap may have no room for the old problems beside the new.
            datasets = List.of();
            datasets = request.problems();
        }
        return Map.entry(backends.apply(request.backend()), request.toJob(datasets));
    }

    private Reply answer(Map.Entry<Solver, Job> work) {
        Job job = work.getValue();
        AtomicInteger answered = new AtomicInteger();
        out.problem(datasets.get(0), 1);
        return new LocalRunner(work.getKey()).run(job, (dataset, solution) -> out.solution(solution), outcome -> {
            out.summary(outcome);
            int next = answered.incrementAndGet();
            if (next < datasets.size()) {
                // Sent now, so that it survives a crash on the next dataset.
                out.flush();
                out.problem(datasets.get(next), next + 1);
            }
        });
    }

    private void send(String type, Map<String, String> fields) {
        out.record(type, fields);
        out.flush();
    }

    /** An orphan is given another parent, or none. Halting does not wait for a search that is stuck. */
    private static void endWithParent() {
        long parent = parent();
        while (parent() == parent) {
            LockSupport.parkNanos(PARENT_CHECK_NANOS);
        }
        Runtime.getRuntime().halt(1);
    }

    private static long parent() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        return parent.isPresent() ? parent.get().pid() : -1;
    }
}
