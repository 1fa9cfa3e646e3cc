package dovetail.curling;

import dovetail.model.Curling;
import dovetail.proof.StepWriter;
import dovetail.solver.BackendException;
import dovetail.solver.Run;
import dovetail.solver.Status;

/** Writes why a board has no route within some limit: the {@link Relaxation}, and the throws that it does not rule out. */
final class RouteProof {
    private final Curling curling;
    private final MutableBoard board;
    private final Relaxation relaxation;
    private final int limit;
    private final StepWriter out;
    private final NodeCounter nodes;
    private final int[] removed;

    private RouteProof(Curling curling, MutableBoard board, int limit, StepWriter out, Run run) {
        this.curling = curling;
        this.board = board;
        this.limit = limit;
        this.out = out;
        relaxation = new Relaxation(board);
        nodes = new NodeCounter(run);
        removed = new int[limit];
    }

    static void write(Curling curling, int limit, StepWriter out, Run run) {
        MutableBoard board = new MutableBoard(curling);
        if (Relaxation.bytes(board) > run.budget().memory()) {
            run.stop(Status.MEMORY);
            return;
        }
        RouteProof proof = new RouteProof(curling, board, limit, out, run);
        proof.writeBounds();
        out.step("tree");
        proof.explore(board.start(), 0);
        proof.nodes.report();
    }

    /** A bound that reaches the limit rules a hit out at once, so the limit stands for all that are higher. */
    private void writeBounds() {
        relaxation.extendTo(limit - 1);
        out.step("bounds").number(limit);
        int previous = -1;
        for (int position = 0; position < curling.width() * curling.height(); position++) {
            for (int direction = 0; direction < MutableBoard.DIRECTIONS && curling.isBlock(position); direction++) {
                int left = relaxation.afterHit(
                        board.cell(position / curling.width(), position % curling.width()), direction);
                if (left < limit) {
                    int hit = MutableBoard.DIRECTIONS * position + direction;
                    out.number(hit - previous).number(left);
                    previous = hit;
                }
            }
        }
    }

    /** Writes the tree from the stone's cell after so many throws, and returns whether to go on. */
    private boolean explore(int stone, int thrown) {
        int followed = 0;
        for (int direction = 0; direction < MutableBoard.DIRECTIONS && thrown < limit; direction++) {
            int end = board.slide(stone, direction);
            if (end == board.goal()) {
                throw new BackendException("astar missed a route of " + (thrown + 1) + " throws");
            }
            if (end != MutableBoard.FAILED && thrown + 1 + throwsLeft(end, direction, thrown) <= limit) {
                followed |= 1 << direction;
            }
        }
        out.number(followed);
        boolean goOn = nodes.visit();
        for (; goOn && followed != 0; followed &= followed - 1) {
            int direction = Integer.numberOfTrailingZeros(followed);
            int block = board.slide(stone, direction);
            removed[thrown] = block;
            board.remove(block);
            goOn = explore(block - board.step(direction), thrown + 1);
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
