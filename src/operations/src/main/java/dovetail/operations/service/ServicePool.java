package dovetail.operations.service;

import dovetail.model.InputException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Has requests answered by worker JVMs, a bounded number at once and each within a time limit. Workers are kept warm
 * between requests. One that runs out of memory or time, crashes or ignores a cancellation is killed and replaced, and
 * the caller's JVM never reads a problem. Threads may share a pool.
 */
public final class ServicePool implements AutoCloseable {
    /** This many workers are started before they are needed. */
    private static final int KEPT_WARM = 2;

    /** How long a request waits for a free worker, before it is refused. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final List<String> command;
    private final int mostAtOnce;
    private final Duration timeLimit;
    private final Semaphore slots;
    private final Map<String, Relay> lanes = new ConcurrentHashMap<>();
    private final Set<ServiceProcess> workers = new HashSet<>();

    /** The last to be used comes first, since it is the warmest. */
    private final Deque<ServiceProcess> idle = new ArrayDeque<>();

    private boolean closed;

    /**
     * Starts the first workers.
     *
     * @param command a {@code java} command whose main method calls {@link ServiceLoop#serve}
     */
    public ServicePool(List<String> command, int mostAtOnce, Duration timeLimit) throws IOException {
        if (mostAtOnce < 1 || timeLimit.toMillis() < 1) {
            throw new InputException("the time limit and the number of searches at once must be more than 0");
        }
        this.command = List.copyOf(command);
        this.mostAtOnce = mostAtOnce;
        this.timeLimit = Collections.min(List.of(timeLimit, Duration.ofDays(365)));
        slots = new Semaphore(mostAtOnce, true);
        replenish();
    }

    /** Returns the time that one request may take. */
    public Duration timeLimit() {
        return timeLimit;
    }

    /**
     * Hands over the records that {@link Service#answer} writes. Once the first has come, a {@code working} record fills
     * each pause, so that a sink whose reader has gone finds out.
     *
     * @param lane unless it is empty, the request cancels an earlier one with the same lane
     */
    public void ask(String route, byte[] body, String lane, AnswerSink sink) throws InterruptedException {
        if (route.isEmpty()) {
            throw new InputException("the route is empty; use one of " + Service.ROUTES);
        }
        Relay relay = new Relay(sink);
        Relay earlier = lane.isEmpty() ? null : lanes.put(lane, relay);
        try {
            if (earlier != null) {
                // Waiting for it frees its worker, which is warmer than a new one.
                earlier.cancelAndAwait();
            }
            if (!slots.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                relay.fail(new ServiceError(
                        ServiceError.Cause.BUSY,
                        "too many searches are running; the limit is " + mostAtOnce + " at once"));
                return;
            }
            try {
                run(route, body, relay);
            } finally {
                slots.release();
            }
        } finally {
            lanes.remove(lane, relay);
            relay.end();
        }
    }

    /** Kills all workers. A request that is under way ends with an error. */
    @Override
    public synchronized void close() {
        closed = true;
        workers.forEach(ServiceProcess::close);
        workers.clear();
        idle.clear();
    }

    private void run(String route, byte[] body, Relay relay) throws InterruptedException {
        ServiceProcess worker;
        try {
            worker = take();
        } catch (IOException e) {
            relay.fail(new ServiceError(ServiceError.Cause.FAILURE, "cannot start a worker: " + e.getMessage()));
            return;
        }
        boolean fit = false;
        try {
            worker.send(route, body, timeLimit);
            fit = relay.pass(worker, timeLimit);
        } finally {
            giveBack(worker, fit);
        }
    }

    private synchronized ServiceProcess take() throws IOException {
        if (closed) {
            throw new IOException("the pool is closed");
        }
        while (!idle.isEmpty() && !idle.element().isAlive()) {
            retire(idle.pop());
        }
        return idle.isEmpty() ? start() : idle.pop();
    }

    private synchronized void giveBack(ServiceProcess worker, boolean fit) {
        if (fit && !closed) {
            idle.push(worker);
            return;
        }
        retire(worker);
        try {
            replenish();
        } catch (IOException e) {
            // The next request tries again, and reports it.
        }
    }

    private synchronized void replenish() throws IOException {
        while (!closed && workers.size() < Math.min(KEPT_WARM, mostAtOnce)) {
            idle.add(start());
        }
    }

    private ServiceProcess start() throws IOException {
        ServiceProcess worker = new ServiceProcess(command);
        workers.add(worker);
        return worker;
    }

    private void retire(ServiceProcess worker) {
        worker.close();
        workers.remove(worker);
    }
}
