package dovetail.operations.service;

import dovetail.solver.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Passes one answer from a worker to a sink, and gives up on a worker that is late or does not heed a cancellation. */
final class Relay {
    private static final Duration POLL = Duration.ofMillis(10);
    private static final Duration LONGEST_PAUSE = Duration.ofMillis(200);

    /** Shorter than a search waits for its back end, so that no worker is kept in which a back end runs on. */
    private static final Duration TO_HEED_CANCELLATION = Duration.ofSeconds(1);

    /** Longer than a search waits for its back end, so that its lower bound is not lost. */
    private static final Duration BEYOND_LIMIT = Duration.ofSeconds(4);

    private final AnswerSink sink;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean cancelled;
    private boolean sinkFailed;

    Relay(AnswerSink sink) {
        this.sink = sink;
    }

    /** Passes on the answer to the request that the worker has just been sent, and returns whether it can take another. */
    boolean pass(ServiceProcess worker, Duration timeLimit) throws InterruptedException {
        long began = System.nanoTime();
        long giveUp = began + timeLimit.plus(BEYOND_LIMIT).toNanos();
        OptionalLong lastRecord = OptionalLong.empty();
        boolean told = false;
        while (System.nanoTime() - giveUp < 0) {
            if (cancelled && !told) {
                told = true;
                worker.cancel();
                giveUp = System.nanoTime() + TO_HEED_CANCELLATION.toNanos();
            }
            String line = worker.poll(POLL);
            long now = System.nanoTime();
            if (line == null && lastRecord.isPresent() && now - lastRecord.getAsLong() > LONGEST_PAUSE.toNanos()) {
                line = "{\"type\":\"working\",\"seconds\":" + Math.round((now - began) / 1e8) / 10.0 + "}";
            }
            if (line == null) {
                flush();
            } else if (line.equals(ServiceProcess.ENDED)) {
                fail(worker.failure());
                return false;
            } else if (line.equals(ServiceLoop.READY) || line.equals(ServiceLoop.SPENT)) {
                flush();
                return line.equals(ServiceLoop.READY);
            } else {
                lastRecord = OptionalLong.of(now);
                write(line);
            }
        }
        fail(ServiceError.stopped(told ? Status.INTERRUPT : Status.TIMEOUT));
        return false;
    }

    void fail(ServiceError error) {
        write(error.line());
        flush();
    }

    /** Notes that the request is over, and its worker free. */
    void end() {
        ended.countDown();
    }

    /** Cancels the request from another thread, and waits for its end unless its sink holds that up. */
    void cancelAndAwait() throws InterruptedException {
        cancelled = true;
        boolean unused = ended.await(TO_HEED_CANCELLATION.multipliedBy(2).toMillis(), TimeUnit.MILLISECONDS);
    }

    private void write(String line) {
        try {
            if (!sinkFailed) {
                sink.record(line);
            }
        } catch (IOException gone) {
            sinkFailed = cancelled = true;
        }
    }

    private void flush() {
        try {
            if (!sinkFailed) {
                sink.flush();
            }
        } catch (IOException gone) {
            sinkFailed = cancelled = true;
        }
    }
}
