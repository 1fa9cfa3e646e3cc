package dovetail.shard;

import dovetail.model.InputException;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Status;
import dovetail.split.Splittable;
import dovetail.split.Splittable.Tally;
import dovetail.split.Subproblem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Records which parts of a {@link SharePlan} are counted, each exactly once, and what they came to. Not thread-safe. */
public final class PartCounts {
    private final SharePlan plan;
    private final BitSet done = new BitSet();
    private final List<Tally> tallies = new ArrayList<>();
    private BigInteger count = BigInteger.ZERO;

    /** Starts with no part counted. */
    public PartCounts(SharePlan plan) {
        this.plan = plan;
    }

    /** Returns the plan. */
    public SharePlan plan() {
        return plan;
    }

    /** Returns the tallies so far, each with its part's place in the plan. The list is a view. */
    public List<Tally> tallies() {
        return Collections.unmodifiableList(tallies);
    }

    /** Returns the sum of the tallies. */
    public BigInteger count() {
        return count;
    }

    /** Returns whether every part is counted. */
    public boolean isComplete() {
        return tallies.size() == plan.parts().size();
    }

    /** Returns the fraction of the parts that is counted. */
    public double fractionDone() {
        return isComplete() ? 1 : (double) tallies.size() / plan.parts().size();
    }

    /**
     * Checks that the plan was made for this problem.
     *
     * @throws InputException if not
     */
    public void checkQuestion(CountingProblem problem) {
        if (!problem.hash().equals(plan.label().hash())) {
            throw new InputException("the plan belongs to another problem or goal");
        }
    }

    /** Returns the places of the parts that are still to count, in the plan's order. */
    public List<Integer> remaining() {
        List<Integer> remaining = new ArrayList<>();
        for (int i = done.nextClearBit(0); i < plan.parts().size(); i = done.nextClearBit(i + 1)) {
            remaining.add(i);
        }
        return remaining;
    }

    /**
     * Enters the tally of the part at {@code tally.index()} in the plan.
     *
     * @throws IllegalArgumentException if there is no such part, or it has a tally already
     */
    public void enter(Tally tally) {
        int index = tally.index();
        if (index < 0 || index >= plan.parts().size() || done.get(index)) {
            throw new IllegalArgumentException("part " + (index + 1) + " is unknown, or counted twice");
        }
        done.set(index);
        tallies.add(tally);
        count = count.add(tally.count());
    }

    /**
     * Counts the remaining parts until the budget runs out, and hands each new tally to {@code finished}.
     *
     * <p>The outcome's count and the progress cover the whole plan, earlier tallies included; its nodes and times cover
     * this call alone.
     *
     * @throws InputException if the plan was made for another problem
     */
    public Outcome countRemaining(CountingProblem problem, Splittable solver, Budget budget, Consumer<Tally> finished) {
        checkQuestion(problem);
        if (isComplete()) {
            String backend = problem.whyUnsolvable().isPresent() ? Precheck.NAME : solver.name();
            return outcome(backend, Status.COMPLETE, Duration.ZERO, 0);
        }
        List<Integer> places = scattered(remaining());
        List<Subproblem> parts = new ArrayList<>();
        for (int place : places) {
            parts.add(plan.parts().get(place));
        }
        BigInteger before = count;
        double left = 1 - fractionDone();
        Progress overall = fraction -> budget.progress().update(1 - left * (1 - fraction));
        overall.update(0);
        Outcome now = solver.count(problem.problem(), problem.distinct(), parts, budget.withProgress(overall), t -> {
            Tally tally = new Tally(places.get(t.index()), t.count(), t.nodes(), t.time());
            enter(tally);
            finished.accept(tally);
        });
        return new Outcome(
                now.backend(),
                status(now.status()),
                isComplete() ? count : before.add(now.count()),
                OptionalInt.empty(),
                now.build(),
                now.search(),
                now.nodes(),
                now.counters());
    }

    /** Returns the counts so far as an outcome: complete if every part is counted, otherwise stopped for this reason. */
    public Outcome outcome(String backend, Status reason, Duration search, long nodes) {
        return new Outcome(backend, status(reason), count, OptionalInt.empty(), Duration.ZERO, search, nodes, Map.of());
    }

    private Status status(Status reason) {
        if (!isComplete() && !reason.isStopped()) {
            throw new IllegalStateException("the back end left parts uncounted and gave no reason");
        }
        return isComplete() ? Status.COMPLETE : reason;
    }

    /**
     * Orders places by their reversed bits. Large and small parts then come evenly mixed, so that the fraction of the
     * parts that is done is also the fraction of the work.
     */
    private static List<Integer> scattered(List<Integer> places) {
        List<Integer> scattered = new ArrayList<>(places);
        scattered.sort((a, b) -> Integer.compareUnsigned(Integer.reverse(a), Integer.reverse(b)));
        return scattered;
    }
}
