package dovetail.split;

import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Residual;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A share of a search: the solutions of an {@link Encoding} that hold every forced option and no forbidden one.
 *
 * <p>Its count of all solutions is {@code weight} times the number of those. Its count of distinct solutions is the
 * number of those that no member of {@code symmetries} maps to a lesser one; of two sets of options, the lesser holds
 * the lowest option in which they differ. Either count depends on this value and the encoding alone.
 *
 * @param forced the numbers of the options that are chosen
 * @param forbidden the numbers of the options that are not
 * @param weight how many solutions of the whole problem each solution here stands for
 * @param symmetries the symmetries that the choices have not broken, as in {@link Encoding#symmetries}
 * @param copies how many subproblems with the same count this one is counted for, itself included. Either count is
 *     multiplied by it. The others' solutions cannot be had from this one's, so it is 1 wherever solutions are listed
 */
public record Subproblem(
        List<Integer> forced, List<Integer> forbidden, int weight, long symmetries, BigInteger copies) {
    /** Copies the choices. */
    public Subproblem {
        forced = List.copyOf(forced);
        forbidden = List.copyOf(forbidden);
        if (weight < 1) {
            throw new InputException("a subproblem has the weight " + weight + "; it must be at least 1");
        }
        if (copies.signum() < 1) {
            throw new InputException("a subproblem has " + copies + " copies; it must have at least 1");
        }
    }

    /** Creates a subproblem that is counted for itself alone. */
    public Subproblem(List<Integer> forced, List<Integer> forbidden, int weight, long symmetries) {
        this(forced, forbidden, weight, symmetries, BigInteger.ONE);
    }

    /** Returns the whole problem, with these symmetries unbroken. */
    public static Subproblem whole(long symmetries) {
        return new Subproblem(List.of(), List.of(), 1, symmetries);
    }

    /** Returns what is left to decide. */
    public Residual residual(ExactCover cover) {
        return Residual.of(cover, toArray(forced), toArray(forbidden));
    }

    /** Returns the part of this subproblem that makes these further choices. */
    Subproblem with(List<Integer> alsoForced, List<Integer> alsoForbidden) {
        return new Subproblem(join(forced, alsoForced), join(forbidden, alsoForbidden), weight, symmetries, copies);
    }

    /** Returns the same subproblem, counted so many times. */
    public Subproblem withCopies(BigInteger times) {
        return new Subproblem(forced, forbidden, weight, symmetries, times);
    }

    static int[] toArray(List<Integer> options) {
        int[] array = new int[options.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = options.get(i);
        }
        return array;
    }

    private static List<Integer> join(List<Integer> first, List<Integer> second) {
        if (second.isEmpty()) {
            return first;
        }
        List<Integer> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
