package dovetail.cheapest;

/** A search that offers a {@link CostLimit} every solution that it admits. It runs in short steps. */
public interface BoundedSearch {
    /** Starts a pass from the root, and abandons any that is under way. */
    void begin(CostLimit limit);

    /** Does about a node's work, and returns whether the pass has ended. */
    boolean step();

    /** Returns a cost that no solution is below, from the root alone. */
    long rootBound();

    /** Returns the work of all passes so far, in units of about a nanosecond. */
    long work();

    /** Returns the nodes of all passes so far. */
    long nodes();
}
