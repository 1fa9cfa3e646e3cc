package dovetail.solver;

import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Solution;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Keeps the count, the times and the status of one search for a back end.
 *
 * <p>The first reason to stop is kept, and a run that has one is never {@link Status#COMPLETE}. A search therefore
 * cannot pass off a partial count as exact, provided that it gives up only when told to. Threads may share a run.
 */
public final class Run {
    private final String backend;
    private final Goal goal;
    private final Budget budget;
    private final Consumer<? super Solution> sink;
    private final Thread caller = Thread.currentThread();
    private final long began = System.nanoTime();
    private final Map<String, Long> counters = new HashMap<>();

    /** COMPLETE until there is a reason to stop. */
    private volatile Status status = Status.COMPLETE;

    private BigInteger counted = BigInteger.ZERO;
    private long listed;
    private long nodes;
    private long buildNanos;
    private OptionalInt throwCount;

    private Run(String backend, Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        this.backend = backend;
        this.goal = goal;
        this.budget = budget;
        this.sink = sink;
        throwCount = problem.kind() == Kind.CURLING ? OptionalInt.of(1) : OptionalInt.empty();
    }

    /**
     * Does what {@link Solver#solve} promises, with {@code search} as the back end's part.
     *
     * @throws InputException if the solver refuses
     */
    public static Outcome execute(
            Solver solver,
            Problem<?> problem,
            Goal goal,
            Budget budget,
            Consumer<? super Solution> sink,
            Consumer<Run> search) {
        checkSupported(solver, problem, goal);
        Run run = new Run(solver.name(), problem, goal, budget, sink);
        try {
            if (!run.shouldStop()) {
                search.accept(run);
            }
        } catch (OutOfMemoryError e) {
            run.stop(Status.MEMORY);
        }
        return run.outcome();
    }

    static void checkSupported(Solver solver, Problem<?> problem, Goal goal) {
        Optional<String> mismatch = goal.mismatch(problem);
        if (mismatch.isPresent()) {
            throw new InputException(mismatch.get());
        }
        Optional<String> refusal = solver.refusal(problem, goal);
        if (refusal.isPresent()) {
            throw new InputException(solver.name() + " cannot do this: " + refusal.get());
        }
    }

    /** Returns what is wanted. */
    public Goal goal() {
        return goal;
    }

    /** Returns what may be used. */
    public Budget budget() {
        return budget;
    }

    /** Returns whether the search must give up now. It reads the clock, so ask every few thousand nodes. */
    public boolean shouldStop() {
        if (status == Status.COMPLETE) {
            if (budget.isCancelled() || caller.isInterrupted()) {
                stop(Status.INTERRUPT);
            } else if (budget.isOverdue()) {
                stop(Status.TIMEOUT);
            }
        }
        return status != Status.COMPLETE;
    }

    /** Records a reason to stop that the back end saw for itself, such as a full table. */
    public synchronized void stop(Status reason) {
        if (status == Status.COMPLETE) {
            status = reason;
        }
    }

    /** Counts a solution, and hands it on if the goal wants it. Returns whether to go on. */
    public synchronized boolean found(Solution solution) {
        if (shouldStop()) {
            return false;
        }
        if (goal.wantsSolutions()) {
            deliver(solution);
        }
        listed++;
        return belowLimit();
    }

    /** Counts solutions unseen, which suits a goal that wants none. Returns whether to go on. */
    public boolean add(long solutions) {
        return add(BigInteger.valueOf(solutions));
    }

    /** Counts solutions unseen, which suits a goal that wants none. Returns whether to go on. */
    public synchronized boolean add(BigInteger solutions) {
        counted = counted.add(solutions);
        return belowLimit();
    }

    /** Adds to the number of nodes. */
    public synchronized void addNodes(long more) {
        nodes += more;
    }

    /** Adds to one of the back end's own statistics. */
    public synchronized void addCounter(String name, long more) {
        counters.put(name, counters.getOrDefault(name, 0L) + more);
    }

    /** Records all the time until now as build time. The rest is search time. */
    public synchronized void built() {
        buildNanos = System.nanoTime() - began;
    }

    /** Records this much of the run's time as build time, for a model that is built after the search has begun. */
    public synchronized void addBuildTime(long nanos) {
        buildNanos += nanos;
    }

    /**
     * Records that no Curling route is shorter than this. Say it of a route's length before reporting the route: the
     * last bound is the answer if the run has a solution.
     */
    public synchronized void throwsAtLeast(int bound) {
        throwCount = OptionalInt.of(Math.max(bound, throwCount.orElse(1)));
    }

    /** A sink that throws ends the run at once, so that no other thread calls it while the exception is on its way. */
    private void deliver(Solution solution) {
        try {
            sink.accept(solution);
        } catch (Throwable thrown) {
            stop(thrown instanceof OutOfMemoryError ? Status.MEMORY : Status.INTERRUPT);
            throw thrown;
        }
    }

    private boolean belowLimit() {
        if (goal.isLimited() && count().compareTo(BigInteger.valueOf(goal.limit())) >= 0) {
            stop(Status.LIMIT);
        }
        return status == Status.COMPLETE;
    }

    /** Adds the nodes, the counters and the build time of a search that was made on this run's behalf. */
    public synchronized void addStatistics(Outcome part) {
        nodes += part.nodes();
        buildNanos += part.build().toNanos();
        for (Map.Entry<String, Long> counter : part.counters().entrySet()) {
            addCounter(counter.getKey(), counter.getValue());
        }
    }

    /** Returns the number of solutions so far. */
    public synchronized BigInteger count() {
        return counted.add(BigInteger.valueOf(listed));
    }

    private synchronized Outcome outcome() {
        long elapsed = System.nanoTime() - began;
        BigInteger count = goal.isLimited() ? count().min(BigInteger.valueOf(goal.limit())) : count();
        boolean noRoute = throwCount.isPresent() && status == Status.COMPLETE && count.signum() == 0;
        return new Outcome(
                backend,
                status,
                count,
                noRoute ? OptionalInt.of(-1) : throwCount,
                Duration.ofNanos(buildNanos),
                Duration.ofNanos(Math.max(0, elapsed - buildNanos)),
                nodes,
                counters);
    }
}
