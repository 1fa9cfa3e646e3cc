package dovetail.operations.print;

import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.solution.SolutionWriter;

/**
 * Takes what a search finds: for each dataset a beginning, its solutions and a summary. If the search is stopped while
 * the problem is being read, a summary comes alone.
 */
public interface SearchListener extends SolutionWriter {
    /** Begins one of the problem's datasets, counted from 1. */
    void begin(LoadedProblem loaded, int dataset);

    /** Completes the output, after the last summary. */
    default void close() {
        flush();
    }
}
