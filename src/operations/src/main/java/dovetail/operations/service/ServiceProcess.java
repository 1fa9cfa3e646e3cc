package dovetail.operations.service;

import dovetail.solver.Status;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A worker JVM that runs a {@link ServiceLoop}, seen from its pool. One thread at a time may use it, and any may close it. */
final class ServiceProcess implements AutoCloseable {
    /** The exit status of a worker whose heap is too full for it to say so. */
    static final int OUT_OF_MEMORY = 3;

    /** Stands for the end of the worker's output, and is no record. */
    static final String ENDED = "";

    private static final int WAITING_RECORDS = 64;

    private final Process process;
    private final DataOutputStream requests;
    private final BlockingQueue<String> records = new ArrayBlockingQueue<>(WAITING_RECORDS);
    private final Thread reader = new Thread(this::read, "dovetail-answers");

    ServiceProcess(List<String> command) throws IOException {
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = new DataOutputStream(process.getOutputStream());
        reader.setDaemon(true);
        reader.start();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void send(String route, byte[] body, Duration limit) {
        try {
            requests.writeUTF(route);
            requests.writeLong(limit.toMillis());
            requests.writeInt(body.length);
            requests.write(body);
            requests.flush();
        } catch (IOException ended) {
            // The end of its output says so.
        }
    }

    void cancel() {
        try {
            requests.writeUTF("");
            requests.flush();
        } catch (IOException ended) {
            // Then there is nothing left to cancel.
        }
    }

    /** Returns the next record or {@link #ENDED}, or null if neither comes in time. */
    @Nullable
    String poll(Duration patience) throws InterruptedException {
        return records.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Returns the error for a worker whose output has ended. */
    ServiceError failure() throws InterruptedException {
        process.waitFor(1, TimeUnit.SECONDS);
        int status = process.destroyForcibly().waitFor();
        return status == OUT_OF_MEMORY
                ? ServiceError.stopped(Status.MEMORY)
                : new ServiceError(ServiceError.Cause.FAILURE, "the search's process ended with exit status " + status);
    }

    /** Kills the worker. Any workers of its own end when they see that. */
    @Override
    public void close() {
        process.destroyForcibly();
        reader.interrupt();
        records.clear();
        records.offer(ENDED);
    }

    /** The JVM and native libraries may write to standard output too, and a worker may die in mid-record. */
    private void read() {
        try {
            try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    if (line.startsWith("{\"type\":") && line.endsWith("}")) {
                        records.put(line);
                    }
                }
            } catch (IOException | OutOfMemoryError unreadable) {
                process.destroyForcibly();
            }
            records.put(ENDED);
        } catch (InterruptedException closed) {
            // No one waits for more.
        }
    }
}
