package dovetail.split;

/**
 * Takes what an {@link Engine} finds in one subproblem. Calls come one at a time, except {@link #shouldStop}, which any
 * thread may ask at any moment.
 */
public interface Collector {
    /** Returns whether each solution must go to {@link #found}. If not, {@link #add} will do. */
    boolean wantsSolutions();

    /** Takes a solution: the first {@code length} options, numbered as in what is searched. Returns whether to go on. */
    boolean found(int[] options, int length);

    /** Takes solutions unseen, which is allowed unless it {@link #wantsSolutions}. Returns whether to go on. */
    boolean add(long solutions);

    /**
     * Takes the nodes visited since the last call, and a guess at the fraction of this subproblem that is done (0 if
     * there is none). Returns whether to go on. Call it every millisecond or so, and at the end.
     */
    boolean visited(long nodes, double fraction);

    /** Takes work for {@link dovetail.solver.Progress#worked}, and may wait. Call it just before {@link #visited}. */
    default void worked(long work) {}

    /** Returns whether the search must give up now. */
    boolean shouldStop();

    /** Adds to one of the back end's own statistics. */
    void addCounter(String name, long more);

    /** Records time that the engine spent building its model, and not searching. */
    void addBuildTime(long nanos);
}
