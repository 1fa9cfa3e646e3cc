package dovetail.cheapest;

/**
 * Hears why no solution costs as little as some limit: a tree of splits, root first, with the reason for each step.
 * Items and options have the problem's own numbers.
 *
 * <p>At a node, each option is chosen, out or <em>live</em>. Options that are not usable are out from the start, and
 * choosing an option puts out those that no longer fit. An item's <em>need</em> and <em>room</em> are its bounds less
 * the chosen options that hold it, the need being at least 0.
 *
 * <p>Prices are whole numbers, one for each item, over a common denominator {@code d}. A live option's <em>reduced
 * cost</em> is {@code d} times its cost less the prices of its items, where entries with colours count as they do in a
 * {@link dovetail.weights.Weighting}. The <em>bound</em> is the sum of
 *
 * <ul>
 *   <li>{@code d} times the cost of the chosen options,
 *   <li>each positive price times its item's need, and each negative price times its item's room, and
 *   <li>the negative reduced costs.
 * </ul>
 *
 * <p>No solution below the node costs less than the bound over {@code d}. With {@code d} = 0, a positive bound shows
 * that there is none at all.
 */
public interface BoundLog {
    /** The node splits. The subtree for the answer {@code first} follows, and then that for the other answer. */
    void split(Split split, boolean first);

    /**
     * The node splits on an item. A subtree follows for each live option that leaves enough after it, which is chosen there
     * and out in the later ones. So there is one if the item has no option to spare, and none if it has too few.
     */
    void branched(int item);

    /** These options are out: the bound plus the reduced cost of each is more than {@code d} times the limit. */
    void fixed(int[] options, long[] prices, long denominator);

    /** The node is closed: its bound is more than {@code d} times the limit. */
    void closed(long[] prices, long denominator);

    /**
     * These prices hold for the whole subtree, whose live options are these, in order of reduced cost. What the bound
     * leaves of the limit is an allowance. Each choice spends its reduced cost, and puts out what costs more than is left.
     */
    void allowance(int[] options, long[] prices, long denominator);

    /** The node is closed: the items in need cost more than the allowance, each at its share of its cheapest option. */
    void exceeded();
}
