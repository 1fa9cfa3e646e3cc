package dovetail.curling;

import dovetail.solver.Run;

/**
 * Breadth-first search for Curling, over states of the stone's position and the set of removed blocks. It counts
 * routes without visiting each, and stops when its states outgrow the budget's memory.
 */
public final class BfsSolver extends CurlingSolver {
    /** Creates the back end. */
    public BfsSolver() {}

    @Override
    public String name() {
        return "bfs";
    }

    @Override
    public String description() {
        return "breadth-first search over the stone's position and the set of removed blocks";
    }

    @Override
    void search(MutableBoard rink, int maxThrows, Run run, NodeCounter nodes) {
        new BreadthFirst(rink, run, nodes).search(maxThrows);
    }
}
