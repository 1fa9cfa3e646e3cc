package dovetail.split;

/**
 * How finely to split a search, and what to spend on that.
 *
 * @param partSize the most nodes that a part should have
 * @param work what the split may cost, in nominal nanoseconds
 * @param width the usual width of a probe that this allows, or 0 if it allows none
 */
record SplitTarget(double partSize, double work, int width) {
    // The search is this many times as large as a part may be. There are up to twice as many parts.
    private static final int FEWEST_SHARES = 256;
    private static final int MOST_SHARES = 1 << 16;

    private static final double LEAST_WORK = 2e7;
    private static final double MOST_WORK = 1e10;

    /** The shares and the work go by the search up to this long, and then by its square root: each shard repeats them. */
    private static final double SHORT_SEARCH = 1.6e10;

    private static final double WORK_FRACTION = 0.2;

    /** Probes are made wider than they need be, up to the most, while they cost this fraction of the search. */
    private static final double NEGLIGIBLE = 0.002;

    private static final int MOST_WIDTH = 256;

    // About what each share takes: the children that are made, and the times that each of its levels is probed.
    private static final int CHILDREN_PER_SHARE = 8;
    private static final double PASSES = 3;

    /** Returns the target for a search of so many nodes. The number of shares goes by its size, up to {@code parts}. */
    static SplitTarget of(SplitRoots roots, double nodes, int parts) {
        SearchTree.Costs costs = roots.costs();
        double search = nodes * costs.search();
        double scale = Math.min(search, Math.sqrt(search * SHORT_SEARCH));
        double work = clamp(WORK_FRACTION * scale, LEAST_WORK, MOST_WORK);
        double affordable = Math.max(FEWEST_SHARES, work / (CHILDREN_PER_SHARE * costs.branch()));
        double shares = Math.min(parts, clamp(scale / costs.part(), FEWEST_SHARES, Math.min(MOST_SHARES, affordable)));
        double perWidth = shares * PASSES * roots.height() * costs.probe();
        double wanted = clamp(NEGLIGIBLE * search / perWidth, costs.width(), MOST_WIDTH);
        return new SplitTarget(nodes / shares, work, (int) Math.min(wanted, work / perWidth));
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
