package dovetail.operations.optimum;

import dovetail.model.Problem;

/** The problems whose solutions are those of one problem that are at least so good. */
interface SizeBounds {
    /** Returns a size that no solution beats, for a reason that takes no search. */
    int ideal();

    /** Returns the problem of the solutions whose size is this or better. It is no better than the {@link #ideal}. */
    Problem<?> atLeastAsGoodAs(int size);
}
