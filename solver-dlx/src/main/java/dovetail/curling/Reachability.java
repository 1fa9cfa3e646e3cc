package dovetail.curling;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * Where the stone could ever go, if each block that can be hit were there or gone as the stone pleased. It shows, for
 * one, that a stone from the middle never slides along the edge of the board.
 */
final class Reachability {
    private final MutableBoard board;

    /** For each cell, one bit for each direction in which the stone can enter it. */
    private final byte[] entered;

    private final BitSet stops = new BitSet();

    /** The slides that are yet to be followed, each as its first cell and its direction. */
    private final Deque<Integer> pending = new ArrayDeque<>();

    /** Explores a board from which no block is removed. */
    Reachability(MutableBoard board) {
        this.board = board;
        entered = new byte[board.size()];
        stopAt(board.start());
        while (!pending.isEmpty()) {
            int slide = pending.remove();
            follow(slide / MutableBoard.DIRECTIONS, slide % MutableBoard.DIRECTIONS);
        }
    }

    /** Returns false only if no throw of any route enters the cell in this direction. */
    boolean mayEnter(int cell, int direction) {
        return (entered[cell] >> direction & 1) != 0;
    }

    private void follow(int from, int direction) {
        int step = board.step(direction);
        for (int cell = from; (board.isIce(cell) || board.isBlock(cell)) && !mayEnter(cell, direction); cell += step) {
            if (board.isBlock(cell) && entered[cell] == 0) {
                unblockNeighbours(cell);
            }
            entered[cell] |= (byte) (1 << direction);
            if (board.isBlock(cell)) {
                stopAt(cell - step);
            }
        }
    }

    private void stopAt(int cell) {
        if (!stops.get(cell)) {
            stops.set(cell);
            for (int direction = 0; direction < MutableBoard.DIRECTIONS; direction++) {
                int ahead = cell + board.step(direction);
                if (!board.isBlock(ahead) || entered[ahead] != 0) {
                    pending.add(ahead * MutableBoard.DIRECTIONS + direction);
                }
            }
        }
    }

    /** Adds the throws that were into an adjacent block until now, when it is first hit. */
    private void unblockNeighbours(int block) {
        for (int direction = 0; direction < MutableBoard.DIRECTIONS; direction++) {
            if (stops.get(block - board.step(direction))) {
                pending.add(block * MutableBoard.DIRECTIONS + direction);
            }
        }
    }
}
