package dovetail.curling;

import dovetail.solver.Run;
import java.util.Arrays;

/**
 * A* with every state kept, so that each is expanded once, however many routes lead to it and however far the answer
 * lies above the first bound. States wait in buckets, by a lower bound on the length of a route through them.
 */
final class BestFirst {
    private static final int NONE = -1;

    private final MutableBoard board;
    private final Relaxation relaxation;
    private final Run run;
    private final NodeCounter nodes;
    private final StateGraph graph;

    /** The buckets are linked stacks: the top state of each, and the state under each state, or {@code NONE}. */
    private final int[] tops;

    private int[] below = {NONE};

    /** The removed blocks of the state that is being expanded. */
    private final int[] removed;

    /** No route is shorter. */
    private int bound;

    private boolean arrived;
    private boolean stopped;
    private boolean full;

    BestFirst(
            MutableBoard board,
            Relaxation relaxation,
            int bound,
            int maxThrows,
            long memory,
            Run run,
            NodeCounter nodes) {
        this.board = board;
        this.relaxation = relaxation;
        this.bound = bound;
        this.run = run;
        this.nodes = nodes;
        graph = new StateGraph(board, memory);
        removed = new int[maxThrows];
        tops = new int[maxThrows + 1];
        Arrays.fill(tops, NONE);
        tops[bound] = StateGraph.START;
    }

    /** Returns whether the states have outgrown the memory, so that nothing has been or will be reported. */
    boolean isFull() {
        return full;
    }

    /** Returns the least length that a route may still have. */
    int bound() {
        return bound;
    }

    /** Expands up to so many states, and returns whether there is more to do. */
    boolean advance(long states) {
        relaxation.extendTo(removed.length);
        for (long i = 0; i < states && !stopped && !full; i++) {
            if (arrived && (tops[bound] == NONE || run.goal().limit() == 1)) {
                graph.report(run, bound);
                return false;
            } else if (tops[bound] != NONE) {
                expandNext();
            } else if (bound < removed.length) {
                run.throwsAtLeast(++bound);
            } else {
                return false;
            }
        }
        return !stopped && !full;
    }

    private void expandNext() {
        stopped = !nodes.visit();
        full = !graph.makeRoom();
        if (full) {
            return;
        }
        int state = tops[bound];
        tops[bound] = below[state];
        int thrown = graph.removedBlocks(state, removed);
        for (int i = 0; i < thrown; i++) {
            board.remove(removed[i]);
        }
        for (int direction = 0; direction < MutableBoard.DIRECTIONS; direction++) {
            int end = board.slide(graph.stone(state), direction);
            if (end == board.goal()) {
                arrived = true;
                graph.addThrowToGoal(state, direction);
            } else if (end != MutableBoard.FAILED && relaxation.mayHit(end, direction)) {
                follow(state, thrown, direction, end);
            }
        }
        for (int i = 0; i < thrown; i++) {
            board.restore(removed[i]);
        }
    }

    private void follow(int from, int thrown, int direction, int block) {
        int length = Math.max(bound, thrown + 1 + throwsLeft(block, direction, thrown));
        if (length <= (arrived ? bound : removed.length) && graph.addThrow(from, thrown, direction, block)) {
            int state = graph.size() - 1;
            if (state == below.length) {
                below = Arrays.copyOf(below, 2 * state);
            }
            below[state] = tops[length];
            tops[length] = state;
        }
    }

    /** Returns a lower bound on the throws after a hit: by its relaxation, or through one of the older gaps. */
    private int throwsLeft(int block, int direction, int older) {
        int stone = block - board.step(direction);
        int left = relaxation.afterHit(block, direction);
        for (int i = 0; i < older && older + 1 + left > bound; i++) {
            for (int crossing = 0; crossing < MutableBoard.DIRECTIONS; crossing++) {
                int after = relaxation.afterCrossing(removed[i], crossing);
                if (after + 1 < left) {
                    left = Math.min(left, after + board.throwsToCross(stone, removed[i], crossing));
                }
            }
        }
        return left;
    }
}
