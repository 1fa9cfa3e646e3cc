package dovetail.dlx;

import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.util.Arrays;

/**
 * The search for the cheapest solutions. It drops a node whose solutions cannot beat the {@link Shortlist}.
 *
 * <p>A node's <em>floor</em> is the cost of its options plus the {@linkplain DualBound taxes} that are still due. Beyond
 * that, each item that is still needed costs at least the least share among its options, which heads its list.
 *
 * <p>A dear first solution would let almost every node pass. So each pass also has a ceiling on the cost, which starts
 * at the root's floor and rises until the shortlist fills or nothing is cut off.
 */
final class BranchAndBound {
    private final Run run;
    private final ExactCover whole;
    private final Residual residual;
    private final DualBound prices;
    private final SearchState matrix;
    private final Links links;
    private final SearchPath walk;
    private final Shortlist shortlist;
    private final IntStack options = new IntStack();

    /** The floor at each depth of the walk. At a solution it is the cost. */
    private long[] floors = new long[64];

    private long ceiling;

    /** The least bound that was above the ceiling in this pass, or the ceiling if there was none. */
    private long nextCeiling;

    BranchAndBound(Run run, ExactCover cover, BranchingRule branching) {
        this.run = run;
        whole = cover;
        residual = Residual.of(cover);
        prices = DualBound.of(residual.cover());
        matrix = new SearchState(residual.cover(), prices.cheapestFirst(), branching);
        links = matrix.links();
        walk = new SearchPath(matrix);
        shortlist = new Shortlist(run.goal().limit());
        floors[0] = prices.leastCost();
        run.built();
    }

    /** Hands over the solutions at the end, since only then are they known to be the cheapest. */
    void search() {
        ceiling = floors[0];
        boolean goOn = pass();
        while (goOn && !shortlist.isFull() && nextCeiling > ceiling) {
            long rise = Math.min((ceiling - floors[0]) / 2, Long.MAX_VALUE - ceiling);
            ceiling = Math.max(nextCeiling, ceiling + rise);
            goOn = pass();
        }
        run.addNodes(walk.takeNodes());
        run.addCounter(DlxSolver.UPDATES, links.updates());
        if (goOn) {
            for (Selection selection : shortlist.cheapestFirst()) {
                run.found(selection);
            }
        }
    }

    /** Looks for solutions that cost no more than the ceiling, and returns whether it was not stopped. */
    private boolean pass() {
        shortlist.clear();
        nextCeiling = ceiling;
        boolean goOn;
        do {
            goOn = (!walk.visit() || report())
                    && (!isPromising() || walk.branch() != SearchPath.SOLVED || keepSolution());
        } while (goOn && walk.next());
        return goOn;
    }

    private boolean admits(long bound) {
        if (bound > ceiling) {
            nextCeiling = nextCeiling == ceiling ? bound : Math.min(nextCeiling, bound);
            return false;
        }
        return shortlist.admits(bound);
    }

    private boolean report() {
        run.addNodes(walk.takeNodes());
        return !run.shouldStop();
    }

    private boolean isPromising() {
        int depth = walk.depth();
        if (depth == floors.length) {
            floors = Arrays.copyOf(floors, 2 * depth);
        }
        if (depth > 0) {
            floors[depth] = floors[depth - 1] + rise(walk.last());
        }
        return admits(floors[depth]) && admitsShares(floors[depth]);
    }

    /** Returns the net cost of the level's option, and the tax on each of its items that had enough already. */
    private long rise(Level level) {
        if (!level.hasOption()) {
            return 0;
        }
        long rise = prices.net(links.option(level.node()));
        int node = level.node();
        do {
            int item = links.item(node);
            if (prices.tax(item) > 0 && matrix.need(item) < 0) {
                rise += prices.tax(item);
            }
            node = links.next(node);
        } while (node != level.node());
        return rise;
    }

    /** Reads a bounded number of items, which weakens the bound on a huge problem but keeps each node cheap. */
    private boolean admitsShares(long floor) {
        long bound = floor;
        int item = matrix.firstOpen();
        for (int read = 0; item != SearchState.NONE && read < SearchState.SCANNED_ITEMS; read++) {
            if (matrix.branches(item) <= 0) {
                return false;
            }
            if (matrix.need(item) > 0) {
                bound += matrix.need(item) * prices.share(links.option(links.down(Links.header(item))));
            }
            item = matrix.nextOpen(item);
        }
        return admits(bound);
    }

    private boolean keepSolution() {
        walk.listOptions(options);
        int[] originals = new int[options.size()];
        Arrays.setAll(originals, i -> residual.originalOption(options.values()[i]));
        Selection selection = Selection.of(originals);
        shortlist.add(whole.cost(selection), selection);
        if (shortlist.bytes() > run.budget().memory()) {
            run.stop(Status.MEMORY);
            return false;
        }
        return true;
    }
}
