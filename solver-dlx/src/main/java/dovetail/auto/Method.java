package dovetail.auto;

import dovetail.solver.Goal;

/**
 * The ways of answering that a portfolio has, with what each costs to set up and its share of the work for each goal.
 * Work is in the units of {@link dovetail.solver.Progress#worked}, about nanoseconds. The set-ups allow for a virtual machine that has yet to compile the code.
 */
enum Method {
    BITSET(40, 2000, 0.35, 0.7, 0),
    DLX(15, 100, 0.35, 0.7, 1),
    LEARN(25, 300, 1, 1, 0.15),
    MEMO(25, 800, 0.1, 0.5, 0),
    WEIGHTS(20, 200, 0.35, 0.35, 0.1),
    /** The back end that was given to {@link AutoSolver#withLateMember}. */
    LATE(400, 2000, 0.25, 0.25, 0.25);

    /** For one solution {@code learn} dives and backtracks too, so where it is the favourite a plain search adds little. */
    private static final double PLAIN_BESIDE_LEARN = 0.4;

    private final long setUpMillis;
    private final long setUpPerEntry;
    private final double forOne;
    private final double forMany;
    private final double forCheapest;

    Method(long setUpMillis, long setUpPerEntry, double forOne, double forMany, double forCheapest) {
        this.setUpMillis = setUpMillis;
        this.setUpPerEntry = setUpPerEntry;
        this.forOne = forOne;
        this.forMany = forMany;
        this.forCheapest = forCheapest;
    }

    /** Returns the work that comes before the search, and that the search does not report. */
    long setUp(int entries) {
        return 1_000_000 * setUpMillis + setUpPerEntry * entries;
    }

    /** Returns the share of the work, which is 0 if the method is of no use for the goal. */
    double share(Goal goal) {
        if (goal.mode() == Goal.Mode.CHEAPEST) {
            return forCheapest;
        }
        return goal.limit() == 1 ? forOne : forMany;
    }

    /** Returns the share of the work where another method is the favourite. */
    double shareBeside(Method favourite, Goal goal) {
        boolean plain = this == BITSET || this == DLX || this == MEMO;
        return plain && favourite == LEARN && goal.limit() == 1 ? PLAIN_BESIDE_LEARN * share(goal) : share(goal);
    }

    /** Returns whether the method can meet the goal only by showing that there is no solution. */
    boolean onlyRefutes(Goal goal) {
        if (goal.mode() == Goal.Mode.CHEAPEST) {
            return this != DLX && this != LATE;
        }
        return this == WEIGHTS || (this == LATE && goal.limit() > 1);
    }
}
