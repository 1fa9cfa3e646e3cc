package dovetail.reference;

import dovetail.model.Kind;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Keeps the count and the status of one search by a reference. It meets every solution, so a long holds the count. */
public final class ReferenceRun {
    private final Goal goal;
    private final Budget budget;
    private final Consumer<? super Solution> sink;
    private final long began = System.nanoTime();

    /** COMPLETE until there is a reason to stop. */
    private Status status = Status.COMPLETE;

    private long count;
    private long nodes;
    private long buildNanos;
    private int fewestThrows = 1;

    ReferenceRun(Goal goal, Budget budget, Consumer<? super Solution> sink) {
        this.goal = goal;
        this.budget = budget;
        this.sink = sink;
    }

    /** Returns what is wanted. */
    public Goal goal() {
        return goal;
    }

    /** Returns what may be used. */
    public Budget budget() {
        return budget;
    }

    /** Returns whether the search must give up. */
    public boolean isStopped() {
        return status != Status.COMPLETE;
    }

    /** Stops the run, unless it is stopped already. */
    public void stop(Status reason) {
        if (!isStopped()) {
            status = reason;
        }
    }

    /** Stops the run if it is cancelled or out of time. This reads the clock. */
    public void checkBudget() {
        if (budget.isCancelled() || Thread.currentThread().isInterrupted()) {
            stop(Status.INTERRUPT);
        } else if (budget.isOverdue()) {
            stop(Status.TIMEOUT);
        }
    }

    /** Counts a solution, and hands it on if the goal wants it. A run that is stopped takes no more. */
    public void found(Solution solution) {
        checkBudget();
        if (isStopped()) {
            return;
        }
        if (goal.wantsSolutions()) {
            sink.accept(solution);
        }
        countSolution();
    }

    /** Counts a solution that the goal does not want to see. */
    public void countSolution() {
        count++;
        if (count == goal.limit()) {
            stop(Status.LIMIT);
        }
    }

    /** Counts a node. */
    public void countNode() {
        nodes++;
    }

    /** Returns the nodes so far. */
    public long nodes() {
        return nodes;
    }

    /** Records the time until now as build time. The rest is search time. */
    public void built() {
        buildNanos = System.nanoTime() - began;
    }

    /** Records that no Curling route is shorter than this. */
    public void throwsAtLeast(int bound) {
        fewestThrows = bound;
    }

    Outcome outcome(String backend, Kind kind) {
        boolean unsolvable = status == Status.COMPLETE && count == 0;
        return new Outcome(
                backend,
                status,
                BigInteger.valueOf(count),
                kind == Kind.CURLING ? OptionalInt.of(unsolvable ? -1 : fewestThrows) : OptionalInt.empty(),
                Duration.ofNanos(buildNanos),
                Duration.ofNanos(System.nanoTime() - began - buildNanos),
                nodes,
                Map.of());
    }
}
