package dovetail.split;

import dovetail.model.ExactCover;
import dovetail.placement.Encoding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/**
 * Divides subproblems into more, always dividing the one with the most options left, and drops those that plainly have no
 * solution.
 *
 * <p>The result depends on the arguments alone. Shards that are counted apart must split alike, so any change in what
 * {@link #split(Encoding)} returns needs a new split version.
 */
public final class Splitter {
    private static final long SEED = 1;
    private static final int FEWEST_PARTS = 256;
    private static final int MOST_PARTS = 1 << 18;
    private static final double GROWTH = 2.0 / 3;
    private static final int THINNING = 64;
    private static final int SAMPLE_WIDTH = 512;

    // Bounds in word operations, of which a core does some hundred million a second.
    private static final long SAMPLE_WORK = 200_000_000;
    private static final long SPLIT_WORK = 2_000_000_000;
    private static final long FORCED_WORK = 10_000_000;

    /** Every part costs a back end a pass over the entries; one step may add no more entries than this. */
    private static final long STEP_ENTRIES = 200_000_000;

    private final OptionMasks masks;
    private final PriorityQueue<Sized> open = new PriorityQueue<>();
    private final List<Sized> settled = new ArrayList<>();
    private int serial;

    /** A subproblem, the options that it has left, and its place among equals. The largest sorts first. */
    private record Sized(Subproblem part, int options, int serial) implements Comparable<Sized> {
        @Override
        public int compareTo(Sized other) {
            return options != other.options ? other.options - options : serial - other.serial;
        }
    }

    private Splitter(OptionMasks masks) {
        this.masks = masks;
    }

    /**
     * Returns split version 1, largest part first. Symmetry is broken, and the
     * number of parts grows more slowly than the search, so that a longer count has both more parts to
     * share out and less overhead in each.
     */
    public static List<Subproblem> split(Encoding encoding) {
        OptionMasks masks = new OptionMasks(encoding.cover());
        List<Subproblem> roots = SymmetryBreaking.parts(encoding);
        TreeSizeSampler.Guess size =
                new TreeSizeSampler(masks, roots).guess(SAMPLE_WIDTH, SAMPLE_WORK, new Random(SEED));
        double wanted = Math.max(FEWEST_PARTS, Math.min(MOST_PARTS, StrictMath.pow(size.nodes(), GROWTH) / THINNING));
        return new Splitter(masks).divide(roots, (int) Math.min(wanted, (double) SPLIT_WORK / masks.work() / 2));
    }

    /** Divides subproblems until there are {@code target} or dividing is not worth its cost. The largest come first. */
    public static List<Subproblem> split(ExactCover cover, List<Subproblem> parts, int target) {
        return parts.size() >= target ? parts : new Splitter(new OptionMasks(cover)).divide(parts, target);
    }

    private List<Subproblem> divide(List<Subproblem> parts, int target) {
        for (Subproblem part : parts) {
            add(Branching.of(masks, part));
        }
        // Forced moves divide nothing, so a problem made of them must not be followed to its end.
        long steps = 4L * target + FORCED_WORK / masks.work();
        while (steps > 0 && !open.isEmpty() && open.size() + settled.size() < target) {
            Branching largest = Branching.of(masks, open.remove().part());
            for (int branch = 0; branch < largest.branches(); branch++) {
                add(largest.child(branch));
            }
            steps -= largest.branches();
        }
        settled.addAll(open);
        Collections.sort(settled);
        List<Subproblem> result = new ArrayList<>(settled.size());
        for (Sized sized : settled) {
            result.add(sized.part());
        }
        return result;
    }

    private void add(Branching node) {
        if (!node.isDead()) {
            boolean tooWide = (long) node.branches() * masks.cover().entryCount() > STEP_ENTRIES;
            (node.isSolved() || tooWide ? settled : open).add(new Sized(node.part(), node.optionsLeft(), serial++));
        }
    }
}
