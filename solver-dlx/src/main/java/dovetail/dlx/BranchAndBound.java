package dovetail.dlx;

import dovetail.backend.CheapestSolutions;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.util.Arrays;

/**
 * The search for the cheapest solutions. It drops a node whose solutions cannot beat those found so far.
 *
 * <p>A node's lower bound is the cost of its options plus the {@linkplain DualBound prices} of the items still needed. Beyond
 * that, each item that is still needed costs at least the least share among its options, which heads its list.
 *
 * <p>A costly first solution would let almost every node pass. So each pass also has a ceiling on the cost, which starts
 * at the root's bound and rises until enough are found or nothing is cut off.
 */
final class BranchAndBound {
    private final Run run;
    private final ExactCover whole;
    private final Residual residual;
    private final DualBound duals;
    private final SearchState state;
    private final Links links;
    private final SearchPath path;
    private final CheapestSolutions cheapest;
    private final IntStack options = new IntStack();

    /** The lower bound at each depth of the path. At a solution it is the cost. */
    private long[] lowerBounds = new long[64];

    private long ceiling;

    /** The least bound that was above the ceiling in this pass, or the ceiling if there was none. */
    private long nextCeiling;

    BranchAndBound(Run run, ExactCover cover, BranchingRule branching) {
        this.run = run;
        whole = cover;
        residual = Residual.of(cover);
        duals = DualBound.of(residual.cover());
        state = new SearchState(residual.cover(), duals.cheapestFirst(), branching);
        links = state.links();
        path = new SearchPath(state);
        cheapest = new CheapestSolutions(run.goal().limit());
        lowerBounds[0] = duals.leastCost();
        run.built();
    }

    /** Hands over the solutions at the end, since only then are they known to be the cheapest. */
    void search() {
        ceiling = lowerBounds[0];
        boolean goOn = pass();
        while (goOn && !cheapest.isFull() && nextCeiling > ceiling) {
            long rise = Math.min((ceiling - lowerBounds[0]) / 2, Long.MAX_VALUE - ceiling);
            ceiling = Math.max(nextCeiling, ceiling + rise);
            goOn = pass();
        }
        run.addNodes(path.takeNodes());
        run.addCounter(DlxSolver.UPDATES, links.updates());
        if (goOn) {
            for (Selection selection : cheapest.cheapestFirst()) {
                run.found(selection);
            }
        }
    }

    /** Looks for solutions that cost no more than the ceiling, and returns whether it was not stopped. */
    private boolean pass() {
        cheapest.clear();
        nextCeiling = ceiling;
        do {
            path.countNode();
            if (path.isReportDue()) {
                run.addNodes(path.takeNodes());
                if (run.shouldStop()) {
                    return false;
                }
            }
            updateLowerBound();
            if (isPromising() && path.branch() == SearchPath.SOLVED) {
                keepSolution();
                if (cheapest.bytes() > run.budget().memory()) {
                    run.stop(Status.MEMORY);
                    return false;
                }
            }
        } while (path.next());
        return true;
    }

    private boolean admits(long bound) {
        if (bound > ceiling) {
            nextCeiling = nextCeiling == ceiling ? bound : Math.min(nextCeiling, bound);
            return false;
        }
        return bound <= cheapest.ceiling();
    }

    private void updateLowerBound() {
        int depth = path.depth();
        if (depth == lowerBounds.length) {
            lowerBounds = Arrays.copyOf(lowerBounds, 2 * depth);
        }
        if (depth > 0) {
            lowerBounds[depth] = lowerBounds[depth - 1] + rise(path.last());
        }
    }

    private boolean isPromising() {
        long lowerBound = lowerBounds[path.depth()];
        return admits(lowerBound) && admitsShares(lowerBound);
    }

    /** Returns the reduced cost of the level's option, and the price of each of its items that had enough already. */
    private long rise(Level level) {
        if (!level.hasOption()) {
            return 0;
        }
        long rise = duals.reducedCost(links.option(level.node()));
        int node = level.node();
        do {
            int item = links.item(node);
            if (duals.price(item) > 0 && state.need(item) < 0) {
                rise += duals.price(item);
            }
            node = links.next(node);
        } while (node != level.node());
        return rise;
    }

    /** Reads a bounded number of items, which weakens the bound on a huge problem but keeps each node cheap. */
    private boolean admitsShares(long lowerBound) {
        long bound = lowerBound;
        int item = state.firstOpen();
        for (int read = 0; item != SearchState.NONE && read < SearchState.SCANNED_ITEMS; read++) {
            if (state.branches(item) <= 0) {
                return false;
            }
            if (state.need(item) > 0) {
                bound += state.need(item) * duals.share(links.option(links.down(Links.header(item))));
            }
            item = state.nextOpen(item);
        }
        return admits(bound);
    }

    private void keepSolution() {
        path.listOptions(options);
        int[] originals = new int[options.size()];
        Arrays.setAll(originals, i -> residual.originalOption(options.values()[i]));
        Selection selection = Selection.of(originals);
        cheapest.offer(whole.cost(selection), selection);
    }
}
