package dovetail.solver;

import java.math.BigInteger;

/** Hears how far a search is. Calls are frequent and come from the search's threads, so they must be quick. */
@FunctionalInterface
public interface Progress {
    /** Ignores what it hears. */
    Progress NONE = new Progress() {
        @Override
        public void update(double fraction) {}
    };

    /** Receives the estimated fraction of the work that is done, from 0 to 1. */
    void update(double fraction);

    /**
     * Receives a true lower bound on the count, from a search that has one before its end. Bounds may come from several
     * searches at once, so keep the greatest.
     */
    default void counted(BigInteger atLeast) {}

    /**
     * Receives the work done since the last call, and may keep the search waiting: that is how searches take turns. A
     * unit is meant to take about a nanosecond, but work is counted in steps and never read from a clock, so it is the
     * same in every run. A search calls this every millisecond or so, holding no lock.
     */
    default void worked(long work) {}

    /** Receives the argument by which the problem has no solution, where one was found without a search. */
    default void refuted(String argument) {}
}
