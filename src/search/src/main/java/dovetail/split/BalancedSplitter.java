package dovetail.split;

import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;

/**
 * Split version 2, which makes parts of about equal size for a count.
 *
 * <p>In each round, every leaf that is larger than a part should be gives way to its children, which are sized by
 * probes. Children that leave the same to do are counted once. At the end, small siblings are packed into one part.
 *
 * <p>The result depends on the encoding alone: the probes are seeded, work is counted and not timed, no hash table is
 * read in its own order, and the arithmetic is that which Java defines to the bit. Shards that are counted apart must
 * split alike, so any change in the result needs a new split version.
 */
public final class BalancedSplitter {
    private static final int MOST_LEAVES = 1 << 19;

    /** Every part costs a back end a pass over the entries; one step may add no more entries than this. */
    private static final long STEP_ENTRIES = 200_000_000;

    /** The batches that threads share between two looks at the work and the budget. */
    private static final int BATCHES_AT_ONCE = 64;

    // The work can only be planned roughly. At so many times the plan, the probes end, and then the split.
    private static final int PROBES_END = 2;
    private static final int SPLIT_ENDS = 4;

    /** A leaf below this fraction of a part is cheaper to count again among its siblings than to set up alone. */
    private static final double WORTH_MERGING = 1.0 / 8;

    private final SplitRoots roots;
    private final long mostBranches;
    private final int parts;
    private final Budget budget;
    private final ForkJoinPool pool;
    private List<SplitNode> leaves;
    private LevelSizes levels;
    private double spent;

    private BalancedSplitter(Encoding encoding, int parts, Budget budget, ForkJoinPool pool) {
        this.parts = parts;
        this.budget = budget;
        this.pool = pool;
        roots = SplitRoots.of(encoding);
        mostBranches = Math.min(MOST_LEAVES, STEP_ENTRIES / (encoding.cover().entryCount() + 1));
        leaves = roots.nodes();
        levels = roots.levels();
    }

    /**
     * Returns subproblems whose counts add up to the problem's, largest first. They cannot be used to list solutions.
     *
     * @param parts about how many to make, if that is fewer than suit the search; a stored split has no such bound
     * @param budget the threads to use, and when to give up
     * @throws StoppedException if the budget runs out
     */
    public static List<Subproblem> split(Encoding encoding, int parts, Budget budget) {
        ForkJoinPool pool = new ForkJoinPool(Math.min(budget.threads(), BATCHES_AT_ONCE));
        try {
            return new BalancedSplitter(encoding, parts, budget, pool).split();
        } finally {
            pool.shutdownNow();
        }
    }

    /** Returns the nominal time of the whole search on one thread, from the probes with which a split begins. */
    public static double roughSeconds(Encoding encoding) {
        return SplitRoots.of(encoding).searchCost() / 1e9;
    }

    private List<Subproblem> split() {
        while (true) {
            SplitTarget target = SplitTarget.of(roots, SplitNode.totalSize(leaves), parts);
            List<SplitNode> large = new ArrayList<>();
            List<SplitNode> settled = new ArrayList<>();
            for (SplitNode leaf : leaves) {
                boolean divisible = leaf.branches > 0 && leaf.branches <= mostBranches;
                (divisible && leaf.size() > target.partSize() ? large : settled).add(leaf);
            }
            if (large.isEmpty() || mustEnd(target)) {
                return SiblingGroups.parts(leaves, target.partSize());
            }
            spent += leaves.size();
            leaves = settled;
            divide(SplitBatch.of(large), target);
        }
    }

    private boolean mustEnd(SplitTarget target) {
        return spent > SPLIT_ENDS * target.work() || leaves.size() > MOST_LEAVES;
    }

    /** Adds the batches' children to the leaves or, once the split must end, the batches' own nodes. */
    private void divide(List<SplitBatch> batches, SplitTarget target) {
        Map<Long, SplitNode> byHash = new HashMap<>();
        LevelSizes found = new LevelSizes();
        int next = 0;
        for (; next < batches.size() && !mustEnd(target); next += BATCHES_AT_ONCE) {
            checkBudget();
            int width = spent > PROBES_END * target.work() ? 0 : target.width();
            ProbeWidths widths = ProbeWidths.of(levels, width, target.partSize());
            List<SplitBatch> now = batches.subList(next, Math.min(batches.size(), next + BATCHES_AT_ONCE));
            for (SplitBatch.Divided divided : onThreads(now, batch -> batch.divide(target.partSize(), width, widths))) {
                spent += divided.work();
                found.addAll(divided.levels());
                divided.children().forEach(child -> addLeaf(child, byHash, target));
            }
        }
        for (; next < batches.size(); next++) {
            leaves.addAll(batches.get(next).parents());
        }
        levels = found.isEmpty() ? levels : found;
    }

    private void addLeaf(SplitNode node, Map<Long, SplitNode> byHash, SplitTarget target) {
        SplitNode twin = node.size() > WORTH_MERGING * target.partSize() ? byHash.putIfAbsent(node.hash, node) : null;
        if (twin != null && twin.hasSameCountAs(node)) {
            twin.absorb(node);
        } else {
            leaves.add(node);
        }
    }

    private <T> List<T> onThreads(List<SplitBatch> batches, Function<SplitBatch, T> task) {
        if (batches.size() == 1 || pool.getParallelism() == 1) {
            return batches.stream().map(task).toList();
        }
        return pool.submit(() -> batches.parallelStream().map(task).toList()).join();
    }

    private void checkBudget() {
        if (budget.isCancelled() || budget.isOverdue()) {
            throw new StoppedException(Outcome.empty("none", budget.isCancelled() ? Status.INTERRUPT : Status.TIMEOUT));
        }
    }
}
