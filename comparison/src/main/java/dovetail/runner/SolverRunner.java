package dovetail.runner;

/** Something that answers jobs, one at a time. It is not trusted: it may be wrong, fail, or never end. */
public interface SolverRunner extends AutoCloseable {
    /** Returns its name in tables and verdicts. */
    String label();

    /** Returns whether it gives numbers only, so that a cross-check should not ask it to list. */
    boolean isComparedByCount();

    /** Returns whether each of its answers comes from a checked certificate, and so outranks all others. */
    default boolean isCertified() {
        return false;
    }

    /**
     * Does a job, handing solutions to {@code sink} one at a time if the goal wants them. A fault of the back end is an
     * {@link Ending}, not an exception.
     */
    Reply run(Job job, DatasetSink sink);

    /** Does a job for its reply alone. */
    default Reply run(Job job) {
        return run(job, (dataset, solution) -> {});
    }

    /** Ends any process that it keeps between jobs. The next job starts a fresh one. */
    @Override
    default void close() {}
}
