package dovetail.split;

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

    /** About how many times the work of all the other subproblems is in one that forces nothing. */
    private static final int BULK = 3;

    private final Run run;
    private final Encoding encoding;
    private final Engine engine;
    private final List<Subproblem> parts;
    private final boolean few;
    private final @Nullable Consumer<Splittable.Tally> finished;
    private final int threads;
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
        long bytesPerThread =
                engine.tableBytes() + BYTES_PER_ENTRY * encoding.cover().entryCount();
        long affordable = run.budget().memory() / Math.max(1, bytesPerThread);
        threads = (int) Math.max(1, Math.min(affordable, Math.min(run.budget().threads(), parts.size())));
    }

    /** Prepares to count these parts, each divided into about so many subproblems. */
    static ParallelSearch counting(Run run, Encoding encoding, Engine engine, List<CountedPart> counted, int each) {
        List<Subproblem> parts = new ArrayList<>();
        for (CountedPart whole : counted) {
            parts.addAll(Splitter.split(encoding.cover(), List.of(whole.part().withCopies(whole.copies())), each));
        }
        return new ParallelSearch(run, encoding, engine, parts, false, null);
    }

    /** Searches every subproblem, and throws what any thread threw. */
    void work() {
        run.built();
        List<Thread> workers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            Thread worker = new Thread(this, "dovetail-search-" + i);
            worker.setDaemon(true);
            worker.start();
            workers.add(worker);
        }
        run();
        for (Thread worker : workers) {
            await(worker);
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    @Override
    public void run() {
        try {
            for (int i = next.getAndIncrement(); i < parts.size() && !run.shouldStop(); i = next.getAndIncrement()) {
                search(i);
            }
        } catch (OutOfMemoryError e) {
            run.stop(Status.MEMORY);
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    /** Adds to the fraction of a subproblem that is done. */
    synchronized void advance(Subproblem part, double more) {
        partsDone += more * size(part);
        run.budget().progress().update(Math.min(1, partsDone / (parts.size() - 1 + size(parts.get(0)))));
    }

    /**
     * Guesses a subproblem's size. Breaking a symmetry leaves a first one that forces nothing, and has most of the work,
     * beside many small ones.
     */
    private int size(Subproblem part) {
        return part.forced().isEmpty() && part.equals(parts.get(0)) ? BULK * parts.size() : 1;
    }

    /** Records one thread's time as its share of the time on the clock. */
    void addBuildTime(long nanos) {
        run.addBuildTime(nanos / threads);
    }

    private void search(int index) {
        long began = System.nanoTime();
        Subproblem part = parts.get(index);
        Orbits orbits = few ? Orbits.remembering(encoding, run.goal()) : Orbits.of(encoding, part, run.goal());
        PartCollector collector = new PartCollector(this, run, encoding, part, orbits);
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
