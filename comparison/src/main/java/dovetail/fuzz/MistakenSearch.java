package dovetail.fuzz;

import dovetail.fuzz.MistakenProgram.StartCell;
import dovetail.model.Curling;
import dovetail.model.Direction;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One mistaken program's search of one board. */
final class MistakenSearch {
    private static final int NOWHERE = -1;
    private static final int UNSEEN = Integer.MAX_VALUE;

    private final MistakenProgram program;
    private final @Nullable CurlingMistake mistake;
    private final Curling board;
    private final int limit;

    /** The throws after which each position was reached. */
    private final int[] seenAfter;

    private int best;

    /** Where a throw ends, and the block that it removes, or {@link #NOWHERE}. */
    private record ThrowResult(int position, int removed) {}

    private record QueuedState(int position, int thrown, BitSet blocks) {}

    MistakenSearch(MistakenProgram program, Curling board) {
        this.program = program;
        this.board = board;
        mistake = program.mistake();
        limit = board.maxThrows()
                + (mistake == CurlingMistake.LIMIT_OF_9 ? -1 : mistake == CurlingMistake.LIMIT_OF_11 ? 1 : 0);
        best = limit + 1;
        seenAfter = new int[board.width() * board.height()];
        Arrays.fill(seenAfter, UNSEEN);
    }

    int play() {
        seenAfter[board.start()] = 0;
        BitSet blocks = board.blocks();
        blocks.set(board.start(), program.startCell() != StartCell.ICE);
        if (program.visitedSet() == MistakenProgram.VisitedSet.QUEUE) {
            breadthFirst(blocks);
        } else {
            depthFirst(board.start(), 0, blocks);
        }
        return best > limit ? -1 : best;
    }

    private void depthFirst(int position, int thrown, BitSet blocks) {
        for (Direction direction : program.order()) {
            ThrowResult stop = thrown + 1 < best ? slide(position, direction, blocks) : null;
            if (stop != null && stop.position() == board.goal()) {
                best = thrown + 1;
            } else if (stop != null && mayVisit(stop.position(), thrown + 1)) {
                seenAfter[stop.position()] = thrown + 1;
                setBlock(blocks, stop.removed(), false);
                depthFirst(stop.position(), thrown + 1, blocks);
                setBlock(blocks, stop.removed(), mistake != CurlingMistake.NOT_RESTORED);
                if (program.visitedSet() == MistakenProgram.VisitedSet.ROUTE) {
                    seenAfter[stop.position()] = UNSEEN;
                }
            }
        }
    }

    private void breadthFirst(BitSet atStart) {
        Queue<QueuedState> queue = new ArrayDeque<>(List.of(new QueuedState(board.start(), 0, atStart)));
        while (!queue.isEmpty() && queue.element().thrown() + 1 < best) {
            QueuedState state = queue.remove();
            for (Direction direction : program.order()) {
                ThrowResult stop = slide(state.position(), direction, state.blocks());
                if (stop != null && stop.position() == board.goal()) {
                    best = state.thrown() + 1;
                } else if (stop != null && mayVisit(stop.position(), state.thrown() + 1)) {
                    seenAfter[stop.position()] = state.thrown() + 1;
                    BitSet blocks = (BitSet) state.blocks().clone();
                    setBlock(blocks, stop.removed(), false);
                    queue.add(new QueuedState(stop.position(), state.thrown() + 1, blocks));
                }
            }
        }
    }

    private boolean mayVisit(int position, int thrown) {
        return switch (program.visitedSet()) {
            case NONE -> true;
            case FEWER -> thrown < seenAfter[position];
            case NO_MORE -> thrown <= seenAfter[position];
            case ROUTE, EVER, QUEUE -> seenAfter[position] == UNSEEN;
        };
    }

    /** Returns how the throw ends, or null if the program takes it for illegal. */
    private @Nullable ThrowResult slide(int from, Direction direction, BitSet blocks) {
        int stone = from;
        int ahead = ahead(stone, direction);
        for (; ahead != NOWHERE && !blocks.get(ahead); ahead = ahead(stone, direction)) {
            stone = ahead;
            if (stone == board.goal()) {
                return new ThrowResult(stone, NOWHERE);
            }
        }
        if (ahead == NOWHERE) {
            return mistake == CurlingMistake.EDGE_IS_WALL && stone != from ? new ThrowResult(stone, NOWHERE) : null;
        }
        StartCell met = ahead == board.start() ? program.startCell() : StartCell.BLOCK;
        if (met == StartCell.DEAD_END || (stone == from && mistake != CurlingMistake.ADJACENT_THROW)) {
            return null;
        }
        return new ThrowResult(
                mistake == CurlingMistake.STOPS_ON_BLOCK ? ahead : stone,
                mistake == CurlingMistake.BLOCKS_STAY || met == StartCell.WALL ? NOWHERE : ahead);
    }

    private int ahead(int position, Direction direction) {
        int column = position % board.width() + direction.columnStep();
        int next = position + direction.rowStep() * board.width() + direction.columnStep();
        return column < 0 || column == board.width() || next < 0 || next >= seenAfter.length ? NOWHERE : next;
    }

    private static void setBlock(BitSet blocks, int position, boolean present) {
        if (position != NOWHERE) {
            blocks.set(position, present);
        }
    }
}
