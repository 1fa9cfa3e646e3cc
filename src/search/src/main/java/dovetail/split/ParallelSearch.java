package dovetail.split;

import dovetail.backend.Throwables;
import dovetail.placement.Encoding;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The threads that take a run's subproblems from one list until none is left. The caller is one of them. */
final class ParallelSearch implements Runnable {
    /** About what a thread's residual and its engine's lists take. Only as many threads start as memory allows. */
    private static final long BYTES_PER_ENTRY = 48;

    /** Breaking a symmetry leaves a first subproblem that forces nothing, with about this many times the work of all the others. */
    private static final int BULK = 3;

    private final Run run;
    private final Encoding encoding;
    private final Engine engine;
    private final List<Subproblem> parts;
    private final boolean few;
    private final @Nullable Consumer<Splittable.Tally> finished;
    private final int threads;

    /** A guess at the first subproblem's size, where each other has 1. */
    private final int firstSize;

    private final AtomicInteger next = new AtomicInteger();
    private double partsDone;
    private @Nullable Throwable failure;

    /** With {@code few}, there is one subproblem, and distinct solutions are told apart by remembering them. */
    ParallelSearch(
            Run run,
            Encoding encoding,
            Engine engine,
            List<Subproblem> parts,
            boolean few,
            @Nullable Consumer<Splittable.Tally> finished) {
        this.run = run;
        this.encoding = encoding;
        this.engine = engine;
        this.parts = parts;
        this.few = few;
        this.finished = finished;
        firstSize = !parts.isEmpty() && parts.get(0).forced().isEmpty() ? BULK * parts.size() : 1;
        long bytesPerThread =
                engine.tableBytes() + BYTES_PER_ENTRY * encoding.cover().entryCount();
        long affordable = run.budget().memory() / Math.max(1, bytesPerThread);
        threads = (int) Math.max(1, Math.min(affordable, Math.min(run.budget().threads(), parts.size())));
    }

    /** Searches every subproblem, and throws what any thread threw. */
    void work() {
        run.built();
        List<Thread> workers = new ArrayList<>();
        try {
            for (int i = 1; i < threads; i++) {
                Thread worker = new Thread(this, "dovetail-search-" + i);
                worker.setDaemon(true);
                workers.add(worker);
                worker.start();
            }
        } catch (OutOfMemoryError noMoreThreads) {
            // Those that did start share the parts.
        }
        run();
        for (Thread worker : workers) {
            await(worker);
        }
        Throwables.rethrow(failure);
    }

    @Override
    public void run() {
        try {
            for (int i = next.getAndIncrement(); i < parts.size() && !run.shouldStop(); i = next.getAndIncrement()) {
                search(i);
            }
        } catch (OutOfMemoryError e) {
            run.stop(Status.MEMORY);
        } catch (Throwable e) {
            fail(e);
        }
    }

    /** Adds to the fraction that is done of the subproblem at this index. */
    synchronized void advance(int index, double more) {
        partsDone += index == 0 ? more * firstSize : more;
        run.budget().progress().update(Math.min(1, partsDone / (parts.size() - 1 + firstSize)));
    }

    /** Records one thread's time as its share of the time on the clock. */
    void addBuildTime(long nanos) {
        run.addBuildTime(nanos / threads);
    }

    private void search(int index) {
        long began = System.nanoTime();
        Subproblem part = parts.get(index);
        Orbits orbits = few ? Orbits.remembering(encoding, run.goal()) : Orbits.of(encoding, part, run.goal());
        PartCollector collector = new PartCollector(this, run, encoding, index, part, orbits);
        addBuildTime(System.nanoTime() - began);
        boolean whole;
        try {
            if (!engine.searchDirectly(part, collector)) {
                engine.search(collector.useResidual(), collector);
            }
        } finally {
            whole = collector.close();
        }
        if (whole && finished != null) {
            Duration time = Duration.ofNanos(System.nanoTime() - began);
            synchronized (this) {
                if (failure == null) {
                    finished.accept(new Splittable.Tally(index, collector.count(), collector.nodes(), time));
                }
            }
        }
    }

    private synchronized void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
        run.stop(Status.INTERRUPT);
    }

    private void await(Thread worker) {
        boolean interrupted = false;
        while (worker.isAlive()) {
            try {
                worker.join();
            } catch (InterruptedException e) {
                interrupted = true;
                run.stop(Status.INTERRUPT);
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
