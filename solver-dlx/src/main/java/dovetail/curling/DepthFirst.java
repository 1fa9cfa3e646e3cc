package dovetail.curling;

import dovetail.model.Route;
import dovetail.solver.Run;
import org.jspecify.annotations.Nullable;

/**
 * Tries every throw, removing the block that it hits and restoring it on return.
 *
 * <p>The limit on throws doubles from pass to pass, so that a search which is stopped has proved a lower bound. Once the
 * fewest throws are known, one more pass reports all routes of that length. The recursion is no deeper than {@link
 * dovetail.model.Limit#THROWS}.
 */
final class DepthFirst {
    private final MutableBoard rink;
    private final int maxThrows;
    private final Run run;
    private final NodeCounter nodes;
    private final int[] path;

    /** The most throws that a route may take to be of interest. */
    private int limit;

    private boolean reporting;
    private @Nullable Route best;

    DepthFirst(MutableBoard rink, int maxThrows, Run run, NodeCounter nodes) {
        this.rink = rink;
        this.maxThrows = maxThrows;
        this.run = run;
        this.nodes = nodes;
        path = new int[maxThrows];
    }

    void search() {
        int excluded = 0;
        while (best == null && excluded < maxThrows) {
            run.throwsAtLeast(excluded + 1);
            excluded = Math.min(maxThrows, Math.max(1, 2 * excluded));
            limit = excluded;
            if (!explore(rink.start(), 0)) {
                return;
            }
        }
        if (best == null) {
            return;
        }
        run.throwsAtLeast(best.length());
        if (run.goal().limit() == 1) {
            run.found(best);
        } else {
            reporting = true;
            limit = best.length();
            explore(rink.start(), 0);
        }
    }

    /** Searches on from the stone's cell after so many throws, and returns whether to go on. */
    private boolean explore(int stone, int thrown) {
        boolean goOn = nodes.visit();
        for (int direction = 0; goOn && direction < MutableBoard.DIRECTIONS && thrown < limit; direction++) {
            int end = rink.slide(stone, direction);
            path[thrown] = direction;
            if (end == rink.goal()) {
                goOn = arrive(MutableBoard.route(path, thrown + 1));
            } else if (end != MutableBoard.FAILED && thrown + 1 < limit) {
                rink.remove(end);
                goOn = explore(end - rink.step(direction), thrown + 1);
                rink.restore(end);
            }
        }
        return goOn;
    }

    private boolean arrive(Route route) {
        if (reporting) {
            return run.found(route);
        }
        best = route;
        limit = route.length() - 1;
        return true;
    }
}
