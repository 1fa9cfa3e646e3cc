package dovetail.split;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Guesses the size of a search without a back end, by stochastic enumeration: it goes down the tree level
 * by level, and keeps a random sample of each level's nodes to stand for them all. The others take the place of dead
 * ends, so it reaches solutions that single random paths would hardly ever meet. The mean of many guesses tends to the truth.
 */
public final class TreeSizeSampler {
    /** The number of levels that the work is shared among. */
    private static final int USUAL_DEPTH = 64;

    private final OptionMasks masks;
    private final List<Subproblem> parts;

    /**
     * One guess.
     *
     * @param nodes the size of the tree in which the {@link Splitter} works
     * @param solutions the count of all solutions, weights included
     * @param whole whether it reached the bottom of the tree; if not, both figures are too low
     */
    public record Guess(double nodes, double solutions, boolean whole) {}

    /** Prepares to guess the size of these subproblems together. */
    public TreeSizeSampler(ExactCover cover, List<Subproblem> parts) {
        this(new OptionMasks(cover), parts);
    }

    TreeSizeSampler(OptionMasks masks, List<Subproblem> parts) {
        this.masks = masks;
        this.parts = List.copyOf(parts);
    }

    /**
     * Makes one guess, which depends on the arguments alone.
     *
     * @param width the most nodes to keep of each level; a large problem gets fewer
     * @param work about the most word operations to spend
     */
    public Guess guess(int width, long work, Random random) {
        long affordable = work / masks.work();
        int kept = (int) Math.max(1, Math.min(width, affordable / USUAL_DEPTH));
        List<Branching> level = new ArrayList<>();
        for (Subproblem part : parts) {
            level.add(Branching.of(masks, part));
        }
        double scale = 1;
        double nodes = 0;
        double solutions = 0;
        while (!level.isEmpty() && affordable >= 0) {
            long children = 0;
            for (Branching node : level) {
                children += node.branches();
                solutions += node.isSolved() ? scale * node.part().weight() : 0;
            }
            nodes += scale * level.size();
            level = sample(level, children, Math.min(kept, children), random);
            scale *= level.isEmpty() ? 1 : (double) children / level.size();
            affordable -= level.size();
        }
        return new Guess(nodes, solutions, level.isEmpty());
    }

    /** Takes {@code size} of a level's children at even steps from a random start, so each has the same chance. */
    static List<Branching> sample(List<Branching> level, long children, long size, Random random) {
        List<Branching> sample = new ArrayList<>();
        // Positions count in units of 1/size of a child.
        long position = (long) (random.nextDouble() * children);
        for (Branching node : level) {
            for (; position < node.branches() * size; position += children) {
                sample.add(node.child((int) (position / size)));
            }
            position -= node.branches() * size;
        }
        return sample;
    }
}
