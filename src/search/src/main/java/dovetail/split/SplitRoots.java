package dovetail.split;

import dovetail.placement.Encoding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Where a split starts: the subproblems that symmetry leaves, sized in one way of searching.
 *
 * @param levels what their probes found
 * @param height how far below them the mean node lies
 */
record SplitRoots(List<SplitNode> nodes, LevelSizes levels, SearchTree.Costs costs, double height) {
    /** What the probes may cost on each level, in nominal nanoseconds. */
    private static final long WORK_PER_LEVEL = 1_000_000;

    /** Parts that are made in order can cost another search dear, so that way must look this many times quicker. */
    private static final int IN_ORDER_MARGIN = 3;

    private static final int MOST_WIDTH = 1024;
    private static final long SEED = 2;

    /** Sizes the subproblems in each way of searching, and returns the way that looks quicker. */
    static SplitRoots of(Encoding encoding) {
        OptionMasks masks = new OptionMasks(encoding.cover());
        List<Subproblem> parts = SymmetryBreaking.parts(encoding);
        SearchTree fewestFirst = new FewestFirstTree(masks);
        SplitRoots best = sized(parts, parts.stream().map(part -> fewestFirst).toList());
        Optional<InOrderTables> tables = InOrderTables.of(masks.cover());
        if (tables.isEmpty()) {
            return best;
        }
        SplitRoots inOrder = sized(
                parts,
                parts.stream()
                        .<SearchTree>map(part -> new InOrderTree(masks, tables.get(), part))
                        .toList());
        return IN_ORDER_MARGIN * inOrder.searchCost() < best.searchCost() ? inOrder : best;
    }

    private static SplitRoots sized(List<Subproblem> parts, List<SearchTree> trees) {
        SearchTree.Costs costs = trees.get(0).costs();
        int width = (int) Math.max(1, Math.min(MOST_WIDTH, WORK_PER_LEVEL / costs.probe() / parts.size()));
        Random random = new Random(SEED);
        List<SplitNode> nodes = new ArrayList<>();
        LevelSizes levels = new LevelSizes();
        for (int i = 0; i < parts.size(); i++) {
            Branching node = trees.get(i).node(parts.get(i));
            if (!node.isDead()) {
                SizeProbe probe = trees.get(i).probe(ProbeWidths.fixed(width), random);
                nodes.add(new SplitNode(trees.get(i), null, 0, node, probe.nodes(node)));
                levels.addAll(probe.levels());
            }
        }
        return new SplitRoots(nodes, levels, costs, levels.meanDepth());
    }

    /** Returns what the whole search would take, in nominal nanoseconds. */
    double searchCost() {
        return SplitNode.totalSize(nodes) * costs.search();
    }
}
