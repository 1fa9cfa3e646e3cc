package dovetail.fuzz;

import dovetail.model.Curling;
import dovetail.model.Direction;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One player's search of one board. */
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
    private record Stop(int position, int removed) {}

    private record State(int position, int thrown, BitSet blocks) {}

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
        if (program.memory() == MistakenProgram.Memory.QUEUE) {
            breadthFirst();
        } else {
            depthFirst(board.start(), 0, board.blocks());
        }
        return best > limit ? -1 : best;
    }

    private void depthFirst(int position, int thrown, BitSet blocks) {
        for (Direction direction : program.order()) {
            Stop stop = thrown + 1 < best ? slide(position, direction, blocks) : null;
            if (stop != null && stop.position() == board.goal()) {
                best = thrown + 1;
            } else if (stop != null && mayVisit(stop.position(), thrown + 1)) {
                seenAfter[stop.position()] = thrown + 1;
                setBlock(blocks, stop.removed(), false);
                depthFirst(stop.position(), thrown + 1, blocks);
                setBlock(blocks, stop.removed(), mistake != CurlingMistake.NOT_RESTORED);
                if (program.memory() == MistakenProgram.Memory.ROUTE) {
                    seenAfter[stop.position()] = UNSEEN;
                }
            }
        }
    }

    private void breadthFirst() {
        Queue<State> queue = new ArrayDeque<>(List.of(new State(board.start(), 0, board.blocks())));
        while (!queue.isEmpty() && queue.element().thrown() + 1 < best) {
            State state = queue.remove();
            for (Direction direction : program.order()) {
                Stop stop = slide(state.position(), direction, state.blocks());
                if (stop != null && stop.position() == board.goal()) {
                    best = state.thrown() + 1;
                } else if (stop != null && mayVisit(stop.position(), state.thrown() + 1)) {
                    seenAfter[stop.position()] = state.thrown() + 1;
                    BitSet blocks = (BitSet) state.blocks().clone();
                    setBlock(blocks, stop.removed(), false);
                    queue.add(new State(stop.position(), state.thrown() + 1, blocks));
                }
            }
        }
    }

    private boolean mayVisit(int position, int thrown) {
        return switch (program.memory()) {
            case NONE -> true;
            case FEWER -> thrown < seenAfter[position];
            case NO_MORE -> thrown <= seenAfter[position];
            case ROUTE, EVER, QUEUE -> seenAfter[position] == UNSEEN;
        };
    }

    /** Returns how the throw ends, or null if the player takes it for illegal. */
    private @Nullable Stop slide(int from, Direction direction, BitSet blocks) {
        int stone = from;
        int ahead = ahead(stone, direction);
        for (; ahead != NOWHERE && !blocks.get(ahead); ahead = ahead(stone, direction)) {
            stone = ahead;
            if (stone == board.goal()) {
                return new Stop(stone, NOWHERE);
            }
        }
        if (ahead == NOWHERE) {
            return mistake == CurlingMistake.EDGE_IS_WALL && stone != from ? new Stop(stone, NOWHERE) : null;
        }
        if (stone == from && mistake != CurlingMistake.ADJACENT_THROW) {
            return null;
        }
        return new Stop(
                mistake == CurlingMistake.STOPS_ON_BLOCK ? ahead : stone,
                mistake == CurlingMistake.BLOCKS_STAY ? NOWHERE : ahead);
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
