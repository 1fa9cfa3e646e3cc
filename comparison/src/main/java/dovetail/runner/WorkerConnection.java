package dovetail.runner;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.jr.ob.JSON;
import dovetail.formats.json.JsonRecord;
import dovetail.formats.json.JsonRecords;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.process.ChildProcess;
import dovetail.process.OutputCapture;
import dovetail.process.ResourceUsage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The pipes to and from one worker process. Reads and writes block; the monitor ends them by killing the process. */
final class WorkerConnection implements AutoCloseable {
    private static final JsonFactory JSON = new JsonFactory();

    /** The time to start a JVM on a busy machine. It does not count against a job. */
    private static final Duration START = Duration.ofSeconds(60);

    /** The time beyond its limit in which a back end must notice the limit and report; a twentieth of it is added. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private static final int KEPT_ERRORS = 64 << 10;

    private final ChildProcess child;
    private final JsonGenerator requests;
    private final WorkerOutput records;
    private final OutputCapture errors;

    /** The datasets of the last job, which the worker keeps. */
    private List<Problem<?>> held = List.of();

    WorkerConnection(List<String> command) throws IOException {
        child = ChildProcess.start(new ProcessBuilder(command));
        requests = JSON.createGenerator(child.process().getOutputStream()).setRootValueSeparator(null);
        records = new WorkerOutput(child.process().getInputStream());
        errors = new OutputCapture(child.process().getErrorStream(), KEPT_ERRORS, () -> {});
    }

    boolean isAlive() {
        return child.killed().isEmpty() && child.process().isAlive();
    }

    /** Returns whether the last job had this very list. Equal problems are not enough, or a fault in equality would hide. */
    @SuppressWarnings("ReferenceEquality")
    boolean holds(List<Problem<?>> datasets) {
        return datasets == held;
    }

    Reply run(WorkerRequest request, Job job, DatasetSink sink) {
        boolean fresh = held.isEmpty();
        held = job.datasets();
        long began = System.nanoTime();
        Supplier<ResourceUsage> usage = () -> fresh ? child.usage() : ResourceUsage.since(began);
        List<Answer> answers = new ArrayList<>();
        try {
            if (fresh) {
                child.watch(job.limits().withTime(START), job.cancellation());
                receive(WorkerLoop.READY, job, sink, answers);
            }
            Duration time = job.limits().time();
            child.watch(job.limits().withTime(time.plus(GRACE).plusMillis(time.toMillis() / 20)), job.cancellation());
            send(request);
            Map<String, Object> done = receive(WorkerLoop.DONE, job, sink, answers);
            Ending ending = Ending.valueOf(String.valueOf(done.get(WorkerLoop.ENDING)));
            if (ending == Ending.FINISHED && answers.size() < job.datasets().size()) {
                throw new InputException("it has no summary for dataset " + (answers.size() + 1));
            }
            return new Reply(ending, String.valueOf(done.get(WorkerLoop.DETAIL)), answers, usage.get())
                    .checkedAgainst(job);
        } catch (IOException ended) {
            return afterExit(job, answers, usage);
        } catch (InputException garbled) {
            return new Reply(Ending.UNREADABLE, "the worker's output: " + garbled.getMessage(), List.of(), usage.get());
        } finally {
            child.liftLimits();
        }
    }

    @Override
    public void close() {
        child.close();
        child.process().destroy();
    }

    private void send(WorkerRequest request) {
        try {
            request.write(requests);
        } catch (IOException ended) {
            // The worker has stopped reading, and its output says why.
        }
    }

    /** Takes in solutions and summaries up to the record of this type, and returns that record's fields. */
    private Map<String, Object> receive(String type, Job job, DatasetSink sink, List<Answer> answers)
            throws IOException {
        while (true) {
            JsonRecord record = JsonRecords.parse(records.next());
            if (record instanceof JsonRecord.Other other) {
                if (other.type().equals(type)) {
                    return other.fields();
                }
            } else if (answers.size() == job.datasets().size()) {
                throw new InputException("a record follows the last summary");
            } else if (record instanceof JsonRecord.Found found) {
                sink.accept(answers.size(), found.solution());
            } else if (record instanceof JsonRecord.Summary summary) {
                answers.add(Answer.of(summary.outcome()));
            }
        }
    }

    private Reply afterExit(Job job, List<Answer> answers, Supplier<ResourceUsage> measure) {
        int status = child.await();
        ResourceUsage usage = measure.get();
        Optional<ChildProcess.Kill> killed = child.killed();
        if (killed.isPresent()) {
            return Reply.killed(killed.get(), job.limits(), answers, usage);
        }
        child.close();
        String said = OutputCapture.excerpt(errors.text().isBlank() ? records.strayText() : errors.text());
        String detail = "the worker ended with exit status " + status + (said.isEmpty() ? "" : ": " + said);
        return new Reply(Ending.CRASH, detail, answers, usage);
    }
}
