package dovetail.backtrack;

import dovetail.model.Placement;

/** Watches a {@link BacktrackSolver} at work. Calls come from the thread that called it, which waits for each. */
public interface StepListener {
    /** Hears that a piece is put on the board. It may be taken back at once, if it leaves a gap that nothing fills. */
    void put(Placement placement);

    /** Hears that the piece put last, of those still on the board, is taken back. */
    void takenBack(Placement placement);
}
