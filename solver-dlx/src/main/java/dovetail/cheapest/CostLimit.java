package dovetail.cheapest;

import dovetail.backend.CheapestSolutions;
import dovetail.model.Selection;

/** What one pass of a search may keep: solutions within a ceiling that also beat those found so far. */
public final class CostLimit {
    private final CheapestSolutions cheapest;
    private final long ceiling;
    private final long step;
    private long leastCutOff = Long.MAX_VALUE;
    private boolean cutOff;
    private boolean proof;

    /** Creates a limit for a problem whose costs are all multiples of {@code step}, as the ceiling is. */
    CostLimit(CheapestSolutions cheapest, long ceiling, long step) {
        this.cheapest = cheapest;
        this.ceiling = ceiling;
        this.step = step;
    }

    /** Returns the limit of a proof that no solution costs {@code highest} or less. */
    static CostLimit ofProof(long highest) {
        CostLimit limit = new CostLimit(new CheapestSolutions(1), highest, 1);
        limit.proof = true;
        return limit;
    }

    /** Returns whether solutions that cost at least this much are wanted. A search drops a node only on this word. */
    public boolean admits(long bound) {
        if (bound > useful()) {
            return false;
        }
        if (bound > ceiling) {
            cutOff = true;
            leastCutOff = Math.min(leastCutOff, bound);
        }
        return bound <= ceiling;
    }

    /** Takes a solution. One above the ceiling is welcome too, as it may bound a later pass. */
    public void offer(long cost, Selection selection) {
        if (proof && cost <= ceiling) {
            throw new IllegalStateException("a solution costs only " + cost);
        }
        cheapest.offer(cost, selection);
    }

    /** Notes that a search dropped nodes whose bounds it knows only to be above the {@link #highest}. */
    void noteCutOff() {
        if (ceiling < useful()) {
            admits(ceiling + 1);
        }
    }

    /** Returns the highest bound that is admitted now. */
    long highest() {
        return Math.min(ceiling, useful());
    }

    /** Returns the most that a solution may cost and improve on those found. */
    long useful() {
        return cheapest.isFull() ? cheapest.ceiling() + 1 - step : Long.MAX_VALUE;
    }

    /** Returns whether the ceiling has hidden nothing that is still wanted. */
    boolean hidNothing() {
        return !cutOff || leastCutOff > useful();
    }

    /** Returns the least bound that the ceiling turned away. */
    long leastCutOff() {
        return leastCutOff;
    }
}
