package dovetail.runner;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.jr.ob.JSON;
import dovetail.model.Problem;
import dovetail.process.ResourceLimits;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A job and the back end that is to do it, as one line of JSON for a worker. Jackson jr binds it, since Jackson Databind
 * takes longer to start than the rest of a worker.
 *
 * @param variant the job's, with the back end's own settings added
 * @param datasets the job's, or none if they are those of the worker's last job
 */
record WorkerRequest(
        String backend,
        Goal goal,
        long nanos,
        long memory,
        int threads,
        long seed,
        SearchVariant variant,
        List<ProblemData> datasets) {
    WorkerRequest {
        datasets = List.copyOf(datasets);
    }

    static WorkerRequest of(String backend, Map<String, String> settings, Job job) {
        return of(backend, settings, job, job.datasets());
    }

    /** Returns the request to a worker that holds the job's datasets already. */
    static WorkerRequest withoutDatasets(String backend, Map<String, String> settings, Job job) {
        return of(backend, settings, job, List.of());
    }

    private static WorkerRequest of(String backend, Map<String, String> settings, Job job, List<Problem<?>> sent) {
        return new WorkerRequest(
                backend,
                job.goal(),
                job.limits().time().toNanos(),
                job.limits().memory(),
                job.threads(),
                job.seed(),
                job.variant().with(backend, settings),
                sent.stream().map(ProblemData::of).toList());
    }

    /** Reads the request at which the parser stands. */
    static WorkerRequest read(JsonParser in) throws IOException {
        return JSON.std.beanFrom(WorkerRequest.class, in);
    }

    void write(JsonGenerator out) throws IOException {
        JSON.std.write(this, out);
        out.writeRaw('\n');
        out.flush();
    }

    List<Problem<?>> problems() {
        List<Problem<?>> problems = new ArrayList<>();
        for (ProblemData dataset : datasets) {
            problems.add(dataset.toProblem());
        }
        return problems;
    }

    Job toJob(List<Problem<?>> problems) {
        ResourceLimits limits = new ResourceLimits(Duration.ofNanos(nanos), memory);
        return new Job(problems, goal, limits, threads, seed, variant, new Cancellation());
    }
}
