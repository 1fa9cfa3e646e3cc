package dovetail.curling;

import dovetail.solver.Run;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The throws between the layers of a breadth-first search, of which only the last layer's reach the goal.
 *
 * <p>A layer's throws are an array with a place for each state and direction. It holds the number of a state in the next
 * layer, {@link #GOAL} or {@link #NOWHERE}.
 */
final class RouteGraph {
    static final int NOWHERE = -1;
    static final int GOAL = -2;

    private final List<int[]> layers = new ArrayList<>();
    private long bytes;

    void add(int[] throwsOfLayer) {
        layers.add(throwsOfLayer);
        bytes += (long) Integer.BYTES * throwsOfLayer.length;
    }

    long bytes() {
        return bytes;
    }

    /** Cuts the throws that lead to no route, and returns the number of routes. */
    BigInteger trim() {
        BigInteger[] later = {};
        for (int thrown = layers.size() - 1; thrown >= 0; thrown--) {
            int[] targets = layers.get(thrown);
            BigInteger[] routes = new BigInteger[targets.length / MutableBoard.DIRECTIONS];
            Arrays.fill(routes, BigInteger.ZERO);
            for (int i = 0; i < targets.length; i++) {
                int target = targets[i];
                if (target == GOAL || (target >= 0 && target < later.length && later[target].signum() > 0)) {
                    int state = i / MutableBoard.DIRECTIONS;
                    routes[state] = routes[state].add(target == GOAL ? BigInteger.ONE : later[target]);
                } else {
                    targets[i] = NOWHERE;
                }
            }
            later = routes;
        }
        return later[0];
    }

    /** Hands the routes of a {@linkplain #trim trimmed} graph to the run, until it wants no more. */
    void list(Run run) {
        list(run, new int[layers.size()], 0, 0);
    }

    private boolean list(Run run, int[] path, int thrown, int state) {
        boolean goOn = true;
        for (int direction = 0; goOn && direction < MutableBoard.DIRECTIONS; direction++) {
            int target = layers.get(thrown)[state * MutableBoard.DIRECTIONS + direction];
            path[thrown] = direction;
            if (target == GOAL) {
                goOn = run.found(MutableBoard.route(path, path.length));
            } else if (target != NOWHERE) {
                goOn = list(run, path, thrown + 1, target);
            }
        }
        return goOn;
    }
}
