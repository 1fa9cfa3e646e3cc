package dovetail.split;

import dovetail.model.Selection;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import dovetail.solver.Goal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What symmetry makes of each solution of one subproblem: under a distinct goal it may be dropped, and under any other
 * it may stand for some of its images too.
 */
final class Orbits {
    private static final int[][] NONE = {};

    /** The permutations of the options whose images a solution is compared with. */
    private final int[][] symmetries;

    /** The permutations that give the other solutions which one stands for. */
    private final int[][] copies;

    /** The least image of each solution so far, if solutions are remembered. */
    private final @Nullable Set<Selection> seen;

    /** All false between calls. */
    private final boolean[] chosen;

    private final boolean[] mapped;

    private Orbits(Encoding encoding, int[][] symmetries, int[][] copies, @Nullable Set<Selection> seen) {
        this.symmetries = symmetries;
        this.copies = copies;
        this.seen = seen;
        chosen = new boolean[symmetries.length == 0 ? 0 : encoding.cover().optionCount()];
        mapped = new boolean[chosen.length];
    }

    /** Keeps the least solution of each orbit, which takes no memory. */
    static Orbits of(Encoding encoding, Subproblem part, Goal goal) {
        if (goal.distinct()) {
            return new Orbits(encoding, permutations(encoding, Group.others(part.symmetries())), NONE, null);
        }
        if (goal.wantsSolutions() && part.weight() > 1) {
            List<Transform> cosets = Group.otherCosets(encoding.symmetries(), part.symmetries());
            return new Orbits(encoding, NONE, permutations(encoding, cosets), null);
        }
        return new Orbits(encoding, NONE, NONE, null);
    }

    /** Keeps the first solution met of each orbit; in a huge search the least may be a very long way off. */
    static Orbits remembering(Encoding encoding, Goal goal) {
        int[][] symmetries = goal.distinct() ? permutations(encoding, Group.others(encoding.symmetries())) : NONE;
        return new Orbits(encoding, symmetries, NONE, new HashSet<>());
    }

    /** Returns whether some solutions are dropped, so that none can be counted unseen. */
    boolean filters() {
        return symmetries.length > 0;
    }

    int[][] copies() {
        return copies;
    }

    /** Returns whether this solution is the one that its orbit counts by. */
    boolean keeps(int[] options, int length) {
        if (symmetries.length == 0) {
            return true;
        }
        return seen == null ? isLeast(options, length) : seen.add(leastImage(options, length));
    }

    static int[] image(int[] permutation, int[] options, int length) {
        int[] image = new int[length];
        for (int i = 0; i < length; i++) {
            image[i] = permutation[options[i]];
        }
        return image;
    }

    private boolean isLeast(int[] options, int length) {
        for (int i = 0; i < length; i++) {
            chosen[options[i]] = true;
        }
        boolean least = true;
        for (int symmetry = 0; least && symmetry < symmetries.length; symmetry++) {
            least = !mapsToLesser(symmetries[symmetry], options, length);
        }
        for (int i = 0; i < length; i++) {
            chosen[options[i]] = false;
        }
        return least;
    }

    private boolean mapsToLesser(int[] permutation, int[] options, int length) {
        int lowestGained = Integer.MAX_VALUE;
        for (int i = 0; i < length; i++) {
            int image = permutation[options[i]];
            mapped[image] = true;
            lowestGained = Math.min(lowestGained, chosen[image] ? Integer.MAX_VALUE : image);
        }
        int lowestLost = Integer.MAX_VALUE;
        for (int i = 0; i < length; i++) {
            lowestLost = Math.min(lowestLost, mapped[options[i]] ? Integer.MAX_VALUE : options[i]);
        }
        for (int i = 0; i < length; i++) {
            mapped[permutation[options[i]]] = false;
        }
        return lowestGained < lowestLost;
    }

    private Selection leastImage(int[] options, int length) {
        int[] least = Selection.ofFirst(options, length).options();
        for (int[] symmetry : symmetries) {
            int[] image = image(symmetry, options, length);
            Arrays.sort(image);
            least = Arrays.compare(image, least) < 0 ? image : least;
        }
        return Selection.of(least);
    }

    private static int[][] permutations(Encoding encoding, List<Transform> symmetries) {
        int[][] permutations = new int[symmetries.size()][];
        for (int i = 0; i < permutations.length; i++) {
            permutations[i] = encoding.optionImages(symmetries.get(i));
        }
        return permutations;
    }
}
