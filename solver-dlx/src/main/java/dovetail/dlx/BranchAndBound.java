package dovetail.dlx;

import dovetail.cheapest.BoundedSearch;
import dovetail.cheapest.CostLimit;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.model.Selection;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound on Dancing Links, with prices that are set once. Its nodes are cheap and its memory is linear.
 *
 * <p>A node's lower bound is the cost of its options plus the {@linkplain DualBound prices} of the items still needed.
 * Beyond that, each item that is still needed costs at least the least share among its options, which heads its list.
 */
final class BranchAndBound implements BoundedSearch {
    private static final int UPDATE_WORK = 4;
    private static final int NODE_WORK = 50;
    private static final int ITEM_WORK = 5;

    private final ExactCover whole;
    private final Residual residual;
    private final DualBound duals;
    private final SearchState state;
    private final Links links;
    private final SearchPath path;
    private final IntStack options = new IntStack();

    /** The lower bound at each depth of the path. At a solution it is the cost. */
    private long[] lowerBounds = new long[64];

    private @Nullable CostLimit pass;
    private long nodes;
    private long itemsRead;

    BranchAndBound(ExactCover cover, BranchingRule branching) {
        whole = cover;
        residual = Residual.of(cover);
        duals = DualBound.of(residual.cover());
        state = new SearchState(residual.cover(), duals.cheapestFirst(), branching);
        links = state.links();
        path = new SearchPath(state);
        lowerBounds[0] = duals.leastCost();
    }

    @Override
    public void begin(CostLimit limit) {
        pass = limit;
        path.rewind();
    }

    @Override
    public boolean step() {
        CostLimit limit = Objects.requireNonNull(pass);
        nodes++;
        updateLowerBound();
        if (isPromising(limit) && path.branch() == SearchPath.SOLVED) {
            keepSolution(limit);
        }
        return !path.next();
    }

    @Override
    public long rootBound() {
        return lowerBounds[0];
    }

    @Override
    public long work() {
        return UPDATE_WORK * links.updates() + NODE_WORK * nodes + ITEM_WORK * itemsRead;
    }

    @Override
    public long nodes() {
        return nodes;
    }

    long updates() {
        return links.updates();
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

    private boolean isPromising(CostLimit limit) {
        long lowerBound = lowerBounds[path.depth()];
        return limit.admits(lowerBound) && admitsShares(limit, lowerBound);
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
    private boolean admitsShares(CostLimit limit, long lowerBound) {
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
            itemsRead++;
        }
        return limit.admits(bound);
    }

    private void keepSolution(CostLimit limit) {
        path.listOptions(options);
        int[] originals = new int[options.size()];
        Arrays.setAll(originals, i -> residual.originalOption(options.values()[i]));
        itemsRead += 4L * originals.length;
        Selection selection = Selection.of(originals);
        limit.offer(whole.cost(selection), selection);
    }
}
