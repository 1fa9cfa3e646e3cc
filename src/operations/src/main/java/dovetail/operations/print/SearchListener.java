package dovetail.operations.print;

import dovetail.formats.picture.BoardWeights;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.solution.SolutionWriter;

/**
 * Takes what a search finds: for each dataset a beginning, its solutions and a summary. If the search is stopped while
 * the problem is being read, a summary comes alone.
 */
public interface SearchListener extends SolutionWriter {
    /** Begins one of the problem's datasets, counted from 1. */
    void begin(LoadedProblem loaded, int dataset);

    /** Returns whether it has a use for {@link #refuted}, which may take a search of its own. */
    default boolean wantsWeights() {
        return false;
    }

    /** Takes weights that show the current tiling to have no solution, before its summary. */
    default void refuted(BoardWeights weights) {}

    /** Completes the output, after the last summary. */
    default void close() {
        flush();
    }
}
