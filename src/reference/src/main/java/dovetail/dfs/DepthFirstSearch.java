package dovetail.dfs;

import dovetail.model.Curling;
import dovetail.model.Direction;
import dovetail.model.Route;
import dovetail.reference.ReferenceRun;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Tries every throw, removing the block that it hits and restoring it on return.
 *
 * <p>The limit on throws doubles from pass to pass, so that a search which is stopped has proved a lower bound. Once the
 * fewest throws are known, one more pass reports all routes of that length. The recursion is no deeper than {@link
 * dovetail.model.Limit#THROWS}.
 */
final class DepthFirstSearch {
    private static final int NODES_PER_CHECK = 2048;

    private final Curling board;
    private final ReferenceRun run;

    /** Whether a block stands at each position now. */
    private final boolean[] blocks;

    private final Direction[] path;

    /** The most throws that a route may take to be of interest. */
    private int limit;

    private boolean reporting;
    private @Nullable Route best;

    DepthFirstSearch(Curling board, ReferenceRun run) {
        this.board = board;
        this.run = run;
        blocks = new boolean[board.width() * board.height()];
        for (int position = 0; position < blocks.length; position++) {
            blocks[position] = board.isBlock(position);
        }
        path = new Direction[board.maxThrows()];
        run.built();
    }

    void search() {
        int excluded = 0;
        while (best == null && excluded < board.maxThrows() && !run.isStopped()) {
            run.throwsAtLeast(excluded + 1);
            excluded = Math.min(board.maxThrows(), Math.max(1, 2 * excluded));
            pass(excluded);
        }
        if (best == null || run.isStopped()) {
            return;
        }
        run.throwsAtLeast(best.length());
        if (run.goal().limit() == 1) {
            run.found(best);
        } else {
            reporting = true;
            pass(best.length());
        }
    }

    private void pass(int mostThrows) {
        limit = mostThrows;
        explore(board.start() / board.width(), board.start() % board.width(), 0);
    }

    /** Searches on from the stone's cell after so many throws. */
    private void explore(int row, int column, int thrown) {
        run.countNode();
        if (run.nodes() % NODES_PER_CHECK == 0) {
            run.checkBudget();
        }
        tryThrow(row, column, thrown, Direction.UP, -1, 0);
        tryThrow(row, column, thrown, Direction.DOWN, 1, 0);
        tryThrow(row, column, thrown, Direction.LEFT, 0, -1);
        tryThrow(row, column, thrown, Direction.RIGHT, 0, 1);
    }

    /** Slides the stone a cell at a time, until it reaches the goal, hits a block or leaves the board. */
    private void tryThrow(int fromRow, int fromColumn, int thrown, Direction direction, int down, int right) {
        if (thrown >= limit || run.isStopped()) {
            return;
        }
        path[thrown] = direction;
        int row = fromRow;
        int column = fromColumn;
        while (isOnBoard(row + down, column + right)) {
            int ahead = (row + down) * board.width() + column + right;
            if (ahead == board.goal()) {
                arrive(new Route(Arrays.asList(path).subList(0, thrown + 1)));
                return;
            }
            if (blocks[ahead]) {
                boolean moved = row != fromRow || column != fromColumn;
                if (moved && thrown + 1 < limit) {
                    blocks[ahead] = false;
                    explore(row, column, thrown + 1);
                    blocks[ahead] = true;
                }
                return;
            }
            row += down;
            column += right;
        }
    }

    private boolean isOnBoard(int row, int column) {
        return row >= 0 && row < board.height() && column >= 0 && column < board.width();
    }

    private void arrive(Route route) {
        if (reporting) {
            run.found(route);
        } else {
            best = route;
            limit = route.length() - 1;
        }
    }
}
