package dovetail.formats.solution;

import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Solution;
import dovetail.solver.Outcome;

/**
 * Writes solutions as they are found, in constant memory.
 *
 * <p>A writer buffers, serves one thread at a time, and never closes its stream. A failed write is an
 * {@link java.io.UncheckedIOException}.
 */
public interface SolutionWriter {
    /** Writes a solution of the current problem. */
    void solution(Solution solution);

    /** Writes an assembly with the moves that take it apart, or without them if this writer has no form for those. */
    default void solution(Layout assembly, Disassembly disassembly) {
        solution(assembly);
    }

    /** Writes what there is to say once the search of the current problem has ended. */
    void summary(Outcome outcome);

    /** Passes on all that has been written. */
    void flush();
}
