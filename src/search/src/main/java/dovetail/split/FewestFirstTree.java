package dovetail.split;

import java.util.List;
import java.util.Random;

/** The search that branches on the item with the fewest options, which suits any problem. */
record FewestFirstTree(OptionMasks masks) implements SearchTree {
    @Override
    public Branching node(Subproblem part) {
        return Branching.of(masks, part);
    }

    @Override
    public SizeProbe probe(ProbeWidths widths, Random random) {
        return new Probe(widths, random);
    }

    @Override
    public Costs costs() {
        long node = 150 + masks.work() / 3;
        return new Costs(
                300 + node,
                node,
                25 + masks.work() / 10,
                2_000_000 + 400L * masks.cover().entryCount(),
                12);
    }

    private static final class Probe extends SizeProbe {
        private List<Branching> level = List.of();

        Probe(ProbeWidths widths, Random random) {
            super(widths, random);
        }

        @Override
        long start(Branching node) {
            level = List.of(node);
            return node.branches();
        }

        @Override
        long descend(long children, int kept) {
            level = TreeSizeSampler.sample(level, children, kept, random);
            long next = 0;
            for (Branching node : level) {
                next += node.branches();
            }
            return next;
        }
    }
}
