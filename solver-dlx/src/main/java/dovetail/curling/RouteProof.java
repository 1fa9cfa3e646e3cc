package dovetail.curling;

import dovetail.model.Curling;
import dovetail.proof.StepWriter;
import dovetail.solver.BackendException;
import dovetail.solver.Run;
import dovetail.solver.Status;
import org.jspecify.annotations.Nullable;

/**
 * Writes why a board has no route within some limit: the passes of {@link Reachability}, if the tree would be large without
 * them; the {@link Relaxation}; and the tree of the throws that these do not rule out.
 */
final class RouteProof {
    private final MutableBoard board;
    private final Relaxation relaxation;
    private final int limit;
    private final NodeCounter nodes;
    private final int[] removed;
    private long nodesLeft;

    private RouteProof(MutableBoard board, int limit, Run run) {
        this.board = board;
        this.limit = limit;
        relaxation = new Relaxation(board);
        nodes = new NodeCounter(run);
        removed = new int[limit];
    }

    static void write(Curling curling, int limit, StepWriter out, Run run) {
        MutableBoard board = new MutableBoard(curling);
        if (Relaxation.bytes(board) + Reachability.bytes(board) > run.budget().memory()) {
            run.stop(Status.MEMORY);
            return;
        }
        RouteProof proof = new RouteProof(board, limit, run);
        proof.writePasses(out, run);
        proof.writeBounds(out);
        proof.explore(Long.MAX_VALUE, out.step("tree"));
        proof.nodes.report();
    }

    /** Strikes out throws for about as long as trial runs show the tree to take. */
    private void writePasses(StepWriter out, Run run) {
        out.step("passes");
        long slice = board.size();
        if (explore(slice, null)) {
            return;
        }
        Reachability reach = new Reachability(board);
        relaxation.restrictTo(reach);
        for (; !reach.isFinal() && !run.shouldStop() && !explore(slice, null); slice *= 2) {
            if (reach.refine(AStarSolver.COST_RATIO * slice, run)) {
                relaxation.restrictTo(reach);
            }
        }
        out.number(0);
        for (int block : reach.strikingBlocks()) {
            out.indices(board.position(block));
        }
    }

    /** A bound that reaches the limit rules a hit out at once, so the limit stands for all that are higher. */
    private void writeBounds(StepWriter out) {
        relaxation.extendTo(limit - 1);
        out.step("bounds").number(limit);
        int previous = -1;
        for (int cell = 0; cell < board.size(); cell++) {
            for (int direction = 0; direction < MutableBoard.DIRECTIONS && board.isBlock(cell); direction++) {
                if (relaxation.afterHit(cell, direction) < limit) {
                    int hit = MutableBoard.DIRECTIONS * board.position(cell) + direction;
                    out.number(hit - previous).number(relaxation.afterHit(cell, direction));
                    previous = hit;
                }
            }
        }
    }

    /** Walks the tree, writes it unless this is a trial, and returns whether it came to its end within so many nodes. */
    private boolean explore(long mostNodes, @Nullable StepWriter out) {
        relaxation.extendTo(limit - 1);
        nodesLeft = mostNodes;
        return explore(board.start(), 0, out);
    }

    private boolean explore(int stone, int thrown, @Nullable StepWriter out) {
        int followed = 0;
        for (int direction = 0; direction < MutableBoard.DIRECTIONS && thrown < limit; direction++) {
            int end = board.slide(stone, direction);
            if (end == board.goal()) {
                throw new BackendException("astar missed a route of " + (thrown + 1) + " throws");
            }
            if (end != MutableBoard.FAILED
                    && relaxation.mayHit(end, direction)
                    && thrown + 1 + throwsLeft(end, direction, thrown) <= limit) {
                followed |= 1 << direction;
            }
        }
        if (out != null) {
            out.number(followed);
        }
        boolean goOn = nodes.visit() && nodesLeft-- > 0;
        for (; goOn && followed != 0; followed &= followed - 1) {
            int direction = Integer.numberOfTrailingZeros(followed);
            int block = board.slide(stone, direction);
            removed[thrown] = block;
            board.remove(block);
            goOn = explore(block - board.step(direction), thrown + 1, out);
            board.restore(block);
        }
        return goOn;
    }

    private int throwsLeft(int block, int direction, int older) {
        int stone = block - board.step(direction);
        int least = relaxation.afterHit(block, direction);
        for (int i = 0; i < older; i++) {
            for (int crossing = 0; crossing < MutableBoard.DIRECTIONS; crossing++) {
                int after = relaxation.afterCrossing(removed[i], crossing);
                if (after < least) {
                    least = Math.min(least, after + board.throwsToCross(stone, removed[i], crossing));
                }
            }
        }
        return least;
    }
}
