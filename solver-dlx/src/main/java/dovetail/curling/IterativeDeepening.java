package dovetail.curling;

import dovetail.solver.Run;

/**
 * Looks for routes of 1, 2, 3 ... throws, and follows a throw only if the goal may still be reached in time: by the
 * {@link Relaxation} of its hit, or through one of the older {@link RemovedBlocks}.
 *
 * <p>The recursion is no deeper than {@link dovetail.model.Limit#THROWS}.
 */
final class IterativeDeepening {
    private final MutableBoard board;
    private final Relaxation relaxation;
    private final RemovedBlocks removed;
    private final Run run;
    private final NodeCounter nodes;
    private final int[] path;

    /** The length of the routes looked for; there is no shorter one. */
    private int limit;

    private long visited;
    private boolean arrived;

    /** Whether this pass left out a throw that a higher limit might let in. */
    private boolean cutShort;

    IterativeDeepening(MutableBoard board, Relaxation relaxation, int maxThrows, Run run, NodeCounter nodes) {
        this.board = board;
        this.relaxation = relaxation;
        this.run = run;
        this.nodes = nodes;
        removed = new RemovedBlocks(board, relaxation, maxThrows);
        path = new int[maxThrows];
    }

    /** Returns the least length that a route may still have. */
    int bound() {
        return limit;
    }

    /** Makes passes from this length on, until they have visited so many nodes, and returns whether there is more to do. */
    boolean advance(int from, long mostNodes) {
        for (limit = from; limit <= path.length; limit++) {
            run.throwsAtLeast(limit);
            if (visited > mostNodes) {
                return true;
            }
            // The first throw needs no rating, and the last none beyond what the goal gives.
            relaxation.extendTo(limit - 2);
            cutShort = false;
            boolean finished = explore(board.start(), 0);
            if (!finished || arrived || !cutShort || run.shouldStop()) {
                return false;
            }
        }
        return false;
    }

    /** Searches on from the stone's cell after so many throws, and returns whether to go on. */
    private boolean explore(int stone, int thrown) {
        visited++;
        boolean goOn = nodes.visit();
        for (int direction = 0; goOn && direction < MutableBoard.DIRECTIONS; direction++) {
            int end = board.slide(stone, direction);
            path[thrown] = direction;
            if (end == board.goal()) {
                arrived = true;
                goOn = run.goal().wantsSolutions() ? run.found(MutableBoard.route(path, limit)) : run.add(1);
            } else if (end != MutableBoard.FAILED && relaxation.mayHit(end, direction)) {
                goOn = follow(end, direction, thrown + 1);
            }
        }
        return goOn;
    }

    private boolean follow(int block, int direction, int thrown) {
        int stone = block - board.step(direction);
        int left = relaxation.afterHit(block, direction);
        if (thrown + left > limit && !removed.anyInReach(stone, thrown)) {
            cutShort |= thrown > 1 || left < Relaxation.FAR || !relaxation.isComplete();
            return true;
        }
        int older = removed.size();
        removed.add(block, direction, thrown, limit);
        board.remove(block);
        boolean goOn = explore(stone, thrown);
        board.restore(block);
        removed.truncate(older);
        return goOn;
    }
}
