package dovetail.dlx;

import java.util.ArrayList;
import java.util.List;

/** A place in the search tree, with the way there on the heap, so that no depth overflows the stack. */
final class SearchPath {
    /** What {@link #branch} returns at a solution. */
    static final int SOLVED = -1;

    /** Deeper levels add too little to the fraction done to be worth reading. */
    private static final int PROGRESS_LEVELS = 64;

    private static final int NODE_WORK = 400;
    private static final int UPDATE_WORK = 5;

    /** About a millisecond. */
    private static final int REPORT_WORK = 1 << 20;

    private final SearchState state;
    private final IntStack committed = new IntStack();
    private final IntStack removed = new IntStack();
    private final List<Level> levels = new ArrayList<>();
    private int depth;
    private int item;
    private long unreportedNodes;
    private long reportedUpdates;

    SearchPath(SearchState state) {
        this.state = state;
    }

    int depth() {
        return depth;
    }

    /** Returns the level whose branch led here. */
    Level last() {
        return levels.get(depth - 1);
    }

    /** Chooses an item here, and returns its number of branches: 0 at a dead end, or {@link #SOLVED}. */
    int branch() {
        item = state.chooseItem();
        if (item == SearchState.NONE) {
            return SOLVED;
        }
        int branches = state.branches(item);
        if (branches <= 0) {
            return 0;
        }
        if (depth == levels.size()) {
            levels.add(new Level(state, committed, removed));
        }
        levels.get(depth++).begin(item, branches);
        return branches;
    }

    /** Returns the item that {@link #branch} chose last. */
    int item() {
        return item;
    }

    /** Goes to the next node in depth-first order, and returns whether there is one. */
    boolean next() {
        for (; depth > 0; depth--) {
            Level level = last();
            if (level.taken() > 0) {
                level.leave();
            }
            if (level.taken() < level.branches()) {
                level.advance();
                level.enter();
                return true;
            }
            level.end();
        }
        return false;
    }

    /** Enters one of the branches, counted from 0, that {@link #branch} has just found. */
    void descend(int branch) {
        for (int i = 0; i <= branch; i++) {
            last().advance();
        }
        last().enter();
    }

    /** Goes back to the root from a leaf. */
    void rewind() {
        for (; depth > 0; depth--) {
            last().leave();
            last().end();
        }
    }

    /** Replaces the contents of {@code options} by the options chosen on the way here. */
    void listOptions(IntStack options) {
        options.clear();
        for (int i = 0; i < depth; i++) {
            Level level = levels.get(i);
            if (level.hasOption()) {
                options.push(state.links().option(level.node()));
            }
        }
    }

    void countNode() {
        unreportedNodes++;
    }

    /** Returns whether enough work has been done since {@link #takeNodes} for another report. */
    boolean isReportDue() {
        return unreportedWork() >= REPORT_WORK;
    }

    /** Returns the work since {@link #takeNodes}, in about nanoseconds. */
    long unreportedWork() {
        return unreportedNodes * NODE_WORK + (state.links().updates() - reportedUpdates) * UPDATE_WORK;
    }

    /** Returns the nodes visited since the last call. */
    long takeNodes() {
        long nodes = unreportedNodes;
        unreportedNodes = 0;
        reportedUpdates = state.links().updates();
        return nodes;
    }

    /** Returns the share of the tree that lies before this node, supposing that all branches are equally large. */
    double fractionDone() {
        double done = 0;
        double share = 1;
        for (int i = 0; i < Math.min(depth, PROGRESS_LEVELS); i++) {
            share /= levels.get(i).branches();
            done += share * (levels.get(i).taken() - 1);
        }
        return done;
    }
}
