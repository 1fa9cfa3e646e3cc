package dovetail.cheapest;

import dovetail.cheapest.StrongBranching.Choice;
import dovetail.linear.DualSimplex;
import dovetail.linear.DualSimplex.Result;
import dovetail.linear.LinearRelaxation;
import dovetail.linear.SimplexBasis;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first branch and bound that solves the linear relaxation at every node, from its parent's basis. The prices
 * close the node, or put out the options whose reduced costs are too high. A small subtree is left to the
 * {@link MaskSearch}.
 */
public final class SimplexSearch implements BoundedSearch {
    private static final int PIVOTS_PER_STEP = 16;

    /** A node is split as it stands after this many pivots for each row and column, in case they go in circles. */
    private static final int MOST_PIVOTS = 10;

    private static final long MOST_SAVED_BYTES = 1 << 26;
    private static final int BYTES_PER_ENTRY = 12;
    private static final int BYTES_PER_OPTION = 90;

    private final LinearRelaxation relaxation;
    private final PartialSelection state;
    private final DualSimplex simplex;
    private final IntegerPrices prices;
    private final FractionalCover fractions;
    private final StrongBranching branching;
    private final SubtreeHandoff handoff;
    private final int rootLiveCount;
    private final List<Fork> forks = new ArrayList<>();

    /** The basis at each depth, as far as memory allows. Deeper forks go on from whatever basis is left. */
    private final List<SimplexBasis> bases = new ArrayList<>();

    private final long mostBases;
    private CostLimit limit = CostLimit.ofProof(-1);
    private @Nullable BoundLog log;
    private Phase phase = Phase.NEW;
    private long pivotsLeft;

    /** Whether this pass has put out options for their cost, after which a bound holds for this pass alone. */
    private boolean fixedAtRoot;

    private long rootBound;
    private long nodes;
    private long work;

    /** How far the current node is. */
    private enum Phase {
        /** Its problem must be loaded. */
        NEW,
        /** The simplex method runs until the bound passes the limit. */
        SOLVING,
        /** The simplex method runs to the end: at the root, and where stopping early proved too little. */
        FINISHING
    }

    /** A node on the path, and whether its second answer is still to come. */
    private record Fork(Choice choice, int liveCount, double bound, boolean pending) {}

    /** Prepares a search that takes about {@code memory} bytes at most, which must be at least {@link #bytes}. */
    public SimplexSearch(LinearRelaxation relaxation, long memory) {
        this.relaxation = relaxation;
        state = new PartialSelection(relaxation);
        simplex = new DualSimplex(relaxation);
        prices = new IntegerPrices(relaxation, state);
        fractions = new FractionalCover(relaxation, state);
        branching = new StrongBranching(state, simplex);
        handoff = new SubtreeHandoff(relaxation, state, prices);
        rootLiveCount = state.liveCount();
        mostBases =
                1 + Math.min(memory - bytes(relaxation), MOST_SAVED_BYTES) / SimplexBasis.bytes(relaxation.rowCount());
    }

    /** Returns the least memory that a search takes. It grows with the square of the number of rows. */
    public static long bytes(LinearRelaxation relaxation) {
        return 2 * SimplexBasis.bytes(relaxation.rowCount())
                + (long) BYTES_PER_ENTRY * relaxation.cover().entryCount()
                + (long) BYTES_PER_OPTION * relaxation.columnCount();
    }

    @Override
    public void begin(CostLimit limit) {
        this.limit = limit;
        log = null;
        fixedAtRoot = false;
        restoreBasis(0);
        forks.clear();
        state.undo(rootLiveCount);
        enterNode();
    }

    /**
     * Starts a pass that reports why no solution costs {@code highest} or less. If one does, {@link #step} throws
     * {@link IllegalStateException} on meeting it.
     */
    public void beginProof(long highest, BoundLog log) {
        begin(CostLimit.ofProof(highest));
        this.log = log;
    }

    @Override
    public boolean step() {
        boolean open = phase == Phase.NEW ? load() : solve();
        return !open && !backtrack();
    }

    @Override
    public long rootBound() {
        return rootBound;
    }

    @Override
    public long work() {
        return work + state.work() + simplex.work() + prices.work() + fractions.work() + handoff.work();
    }

    @Override
    public long nodes() {
        return nodes + handoff.nodes();
    }

    /** Returns the pivots of all passes so far. */
    public long pivots() {
        return simplex.pivots();
    }

    private void enterNode() {
        nodes++;
        phase = Phase.NEW;
    }

    /** Returns whether the node is still open. */
    private boolean load() {
        if (!state.propagate(log)) {
            return false;
        }
        if (state.liveCount() == 0) {
            state.offerSolution(limit, log);
            return false;
        }
        state.loadInto(simplex);
        phase = forks.isEmpty() ? Phase.FINISHING : Phase.SOLVING;
        pivotsLeft = (long) MOST_PIVOTS * (relaxation.rowCount() + state.liveCount());
        return true;
    }

    /** Returns whether the node is still open, or has been split. */
    private boolean solve() {
        double cutoff = phase == Phase.SOLVING ? (double) (limit.highest() - state.cost()) : Double.POSITIVE_INFINITY;
        Result result = simplex.solve(cutoff, PIVOTS_PER_STEP);
        pivotsLeft -= PIVOTS_PER_STEP;
        if (result == Result.UNFINISHED && pivotsLeft > 0) {
            return true;
        }
        if (result == Result.INFEASIBLE && prices.refutes(simplex.ray(), log)) {
            return false;
        }
        if (result == Result.ABOVE_CUTOFF) {
            phase = Phase.FINISHING;
            return isPromising();
        }
        fractions.read(simplex);
        fractions.offerIfWhole(limit);
        return isPromising() && fixAndSplit();
    }

    private boolean isPromising() {
        long bound = prices.bound(simplex.prices());
        if (forks.isEmpty() && !fixedAtRoot) {
            rootBound = Math.max(rootBound, bound);
        }
        if (limit.admits(bound)) {
            return true;
        }
        if (log != null) {
            log.closed(prices.byItem(), prices.denominator());
        }
        return false;
    }

    private boolean fixAndSplit() {
        double bound = (double) state.cost() + simplex.objective();
        prices.fix(limit, log);
        fixedAtRoot = true;
        if (state.isForced()) {
            phase = Phase.NEW;
            return true;
        }
        if (handoff.finishes(limit, simplex.work() / nodes, log)) {
            return false;
        }
        if (state.liveCount() == 0 || !fractions.isLive()) {
            phase = Phase.NEW;
        } else {
            split(bound);
        }
        return true;
    }

    private void split(double bound) {
        int depth = forks.size();
        if (depth > 0) {
            branching.observe(bound - forks.get(depth - 1).bound());
        }
        // Bounds are rounded up, so any fraction above the limit closes a node.
        double closing = (double) limit.highest() + 0.5;
        boolean saved = saveBasis(depth);
        List<Split> candidates = fractions.splits(saved ? branching.candidatesFor(closing - bound) : 1);
        Choice choice = candidates.size() == 1
                ? new Choice(candidates.get(0), true)
                : branching.choose(candidates, bases.get(depth), bound, closing);
        if (log != null) {
            log.split(choice.split(), choice.first());
        }
        forks.add(new Fork(choice, state.liveCount(), bound, true));
        state.take(choice.split(), choice.first());
        enterNode();
    }

    /** Goes to the next answer that is pending, and returns whether there is one. */
    private boolean backtrack() {
        while (!forks.isEmpty()) {
            Fork fork = forks.remove(forks.size() - 1);
            if (fork.pending()) {
                restoreBasis(forks.size());
                forks.add(new Fork(fork.choice(), fork.liveCount(), fork.bound(), false));
                state.undo(fork.liveCount());
                state.take(fork.choice().split(), !fork.choice().first());
                enterNode();
                return true;
            }
        }
        return false;
    }

    private boolean saveBasis(int depth) {
        if (depth >= mostBases) {
            return false;
        }
        if (depth == bases.size()) {
            bases.add(new SimplexBasis(relaxation.rowCount()));
        }
        copy(simplex.basis(), bases.get(depth));
        return true;
    }

    private void restoreBasis(int depth) {
        if (depth < bases.size()) {
            copy(bases.get(depth), simplex.basis());
        }
    }

    private void copy(SimplexBasis from, SimplexBasis to) {
        to.copy(from);
        work += (long) relaxation.rowCount() * relaxation.rowCount() / 2;
    }
}
