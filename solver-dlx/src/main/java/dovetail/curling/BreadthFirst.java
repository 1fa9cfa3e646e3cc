package dovetail.curling;

import dovetail.solver.Run;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.util.Arrays;

/** Builds one {@link Layer} from the last until a throw reaches the goal. Of older layers it keeps only the throws. */
final class BreadthFirst {
    private final MutableBoard board;
    private final Run run;
    private final NodeCounter nodes;
    private final RouteGraph graph = new RouteGraph();

    /** Where each throw from the current state ends. */
    private final int[] ends = new int[MutableBoard.DIRECTIONS];

    private boolean arrived;
    private boolean stopped;

    BreadthFirst(MutableBoard board, Run run, NodeCounter nodes) {
        this.board = board;
        this.run = run;
        this.nodes = nodes;
    }

    void search(int maxThrows) {
        Layer layer = new Layer(0, Long.MAX_VALUE);
        layer.add(new int[] {board.start()});
        for (int thrown = 0; thrown < maxThrows && layer.size() > 0 && !arrived && !stopped; thrown++) {
            run.throwsAtLeast(thrown + 1);
            layer = expand(layer, thrown, thrown + 1 == maxThrows);
        }
        if (arrived && !stopped) {
            BigInteger routes = graph.trim();
            if (run.goal().wantsSolutions()) {
                graph.list(run);
            } else {
                run.add(routes);
            }
        }
    }

    /** Makes every throw from the layer, and returns the next, which is of use only if the search goes on. */
    private Layer expand(Layer layer, int thrown, boolean last) {
        int[] targets = new int[MutableBoard.DIRECTIONS * layer.size()];
        Arrays.fill(targets, RouteGraph.NOWHERE);
        graph.add(targets);
        Layer next = new Layer(thrown + 1, run.budget().memory() - graph.bytes() - layer.bytes());
        int[] state = new int[thrown + 1];
        int[] successor = new int[thrown + 2];
        // A full layer does not end the pass: the goal may yet be one throw from this one.
        boolean full = false;
        for (int number = 0; number < layer.size() && !stopped; number++) {
            stopped = !nodes.visit();
            layer.read(number, state);
            slideFrom(state);
            for (int direction = 0; direction < MutableBoard.DIRECTIONS; direction++) {
                int place = number * MutableBoard.DIRECTIONS + direction;
                if (ends[direction] == board.goal()) {
                    targets[place] = RouteGraph.GOAL;
                    arrived = true;
                } else if (ends[direction] != MutableBoard.FAILED && !arrived && !last && !full) {
                    writeSuccessor(state, direction, successor);
                    targets[place] = next.add(successor);
                    full = targets[place] == Layer.FULL;
                }
            }
        }
        if (full && !arrived && !stopped) {
            run.throwsAtLeast(thrown + 2);
            run.stop(Status.MEMORY);
            stopped = true;
        }
        return next;
    }

    private void slideFrom(int[] state) {
        for (int i = 1; i < state.length; i++) {
            board.remove(state[i]);
        }
        for (int direction = 0; direction < MutableBoard.DIRECTIONS; direction++) {
            ends[direction] = board.slide(state[0], direction);
        }
        for (int i = 1; i < state.length; i++) {
            board.restore(state[i]);
        }
    }

    private void writeSuccessor(int[] state, int direction, int[] successor) {
        int hit = ends[direction];
        int place = state.length;
        for (; place > 1 && state[place - 1] > hit; place--) {
            successor[place] = state[place - 1];
        }
        successor[place] = hit;
        System.arraycopy(state, 1, successor, 1, place - 1);
        successor[0] = hit - board.step(direction);
    }
}
