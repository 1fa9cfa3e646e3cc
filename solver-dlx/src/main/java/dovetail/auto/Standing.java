package dovetail.auto;

import java.util.HashSet;
import java.util.Set;

/** What a member of a portfolio has spent, and what it has to show for it. */
final class Standing {
    final Method method;
    final double share;
    final long setUp;

    /** The work on each thread, the set-up included. */
    private long spent;

    private double solutions;

    /** The work since the set-up when the latest solution was booked. */
    private long searchedWhenFound;

    private double fraction;
    private double prediction;
    private final Set<Thread> threads = new HashSet<>();

    // Two earlier moments, with the work doubling from one to the next. The pace is taken since the older.
    private long olderSpent;
    private double olderFraction;
    private long newerSpent;
    private double newerFraction;

    Standing(Method method, double share, long setUp) {
        this.method = method;
        this.share = share;
        this.setUp = setUp;
        spent = setUp;
        olderSpent = setUp;
        newerSpent = setUp;
    }

    /** Books the calling thread's work and the results so far. Returns the work as shared among the member's threads. */
    long book(long work, double solutions, double fraction, double prediction) {
        threads.add(Thread.currentThread());
        long each = work / threads.size() + 1;
        spent += each;
        searchedWhenFound = solutions > this.solutions ? searched() : searchedWhenFound;
        this.solutions = Math.min(solutions, Double.MAX_VALUE);
        this.fraction = fraction;
        this.prediction = prediction;
        if (searched() >= 2 * (newerSpent - setUp)) {
            olderSpent = newerSpent;
            olderFraction = newerFraction;
            newerSpent = spent;
            newerFraction = fraction;
        }
        return each;
    }

    long spent() {
        return spent;
    }

    /** Returns the work since the set-up. */
    long searched() {
        return spent - setUp;
    }

    double solutions() {
        return solutions;
    }

    /** Returns whether the member has found a solution in the later half of its search so far. */
    boolean isFinding() {
        return searched() < 2 * searchedWhenFound;
    }

    /** Returns the solutions for each unit of work. All members have the same ones to find, so this compares them. */
    double rate() {
        return solutions / (searched() + 1);
    }

    /** Returns how many threads the member has been seen to use. */
    int width() {
        return Math.max(1, threads.size());
    }

    /**
     * Returns the work that the whole search seems to take: by its recent pace, or by its own prediction if that is less.
     * A search that is stuck, or cannot tell how far it is, has an infinite forecast.
     */
    double forecast() {
        double paced = fraction > olderFraction
                ? searched() + (1 - fraction) * (spent - olderSpent) / (fraction - olderFraction)
                : Double.POSITIVE_INFINITY;
        return Math.min(paced, predicted());
    }

    /**
     * Predictions are often a few times too low, and early paces far too slow. So a search that has overrun its prediction
     * loses it only by degrees, for as long as it finds solutions.
     */
    private double predicted() {
        double predicted = prediction / width();
        if (predicted > searched()) {
            return predicted;
        }
        double overrun = searched() / predicted;
        return isFinding() ? searched() * overrun * overrun : Double.POSITIVE_INFINITY;
    }
}
