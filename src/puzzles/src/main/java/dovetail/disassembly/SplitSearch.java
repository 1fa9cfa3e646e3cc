package dovetail.disassembly;

import dovetail.solver.Budget;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches breadth first for a way to split one part of an assembly in two.
 *
 * <p>A <em>state</em> holds the layer, row and column of each piece's box; the first piece never moves. In a state, a
 * piece that advances along an axis <em>carries</em> those that it touches, and all that they carry. Any set that carries
 * only itself can advance, as far as the least gap between it and the rest. If that gap is endless, the part splits. A
 * set that retreats is the same as the rest advancing, so one direction of each axis is enough.
 */
final class SplitSearch {
    private static final int STATES_PER_CHECK = 256;

    /** A set of the part's pieces that can leave the rest along an axis, and the states that lead there. */
    record Split(BitSet advancing, int axis, List<int[]> path) {}

    private final ShapeRuns[] shapes;
    private final int count;
    private final GapCache cache;
    private final Budget budget;
    private final boolean shortest;
    private final StateQueue queue;
    private final int[] state;
    private final int[] next;

    /** For each axis, how far piece i can advance while piece j stands still, at {@code i * count + j}. */
    private int[][] gaps = new int[3][0];

    private BitSet[] carried = new BitSet[0];
    private int current;
    private int offered;

    /**
     * Prepares a search.
     *
     * @param shortest whether the path must have the fewest moves. Otherwise only the sets that one piece carries move,
     *     a cell at a time: that reaches the same states with far fewer tries
     */
    SplitSearch(ShapeRuns[] shapes, GapCache cache, Budget budget, boolean shortest) {
        this.shapes = shapes;
        this.cache = cache;
        this.budget = budget;
        this.shortest = shortest;
        count = shapes.length;
        queue = new StateQueue(3 * count);
        state = new int[3 * count];
        next = new int[3 * count];
    }

    /** Returns the first split, or null if the pieces never part. Throws {@link StoppedException} if the budget runs out. */
    @Nullable
    Split from(int[] start) {
        queue.add(start, -1);
        queue.copy(0, state);
        // Most assemblies give up a piece at once, which takes no table of all the gaps to see.
        Split split = freePiece();
        if (split == null) {
            gaps = new int[3][count * count];
            carried = new BitSet[count];
            Arrays.setAll(carried, piece -> new BitSet(count));
        }
        while (split == null && current < queue.size()) {
            queue.copy(current, state);
            split = expand();
            current++;
        }
        return split;
    }

    /** Returns the number of states met. */
    int states() {
        return queue.size();
    }

    private @Nullable Split expand() {
        measureGaps();
        for (int axis = 0; axis < 3; axis++) {
            BitSet leaving = smallestCarried(axis, ShapeRuns.ENDLESS);
            if (leaving != null) {
                Split single = freePiece();
                return single != null ? single : split(leaving, axis);
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            if (smallestCarried(axis, 1) != null) {
                queueMoves(axis);
            }
        }
        return null;
    }

    private @Nullable Split freePiece() {
        for (int piece = 0; piece < count; piece++) {
            for (int direction = 0; direction < 6; direction++) {
                boolean rising = direction % 2 == 1;
                if (isFree(piece, direction / 2, rising)) {
                    BitSet advancing = new BitSet();
                    advancing.set(0, count, !rising);
                    advancing.flip(piece);
                    return split(advancing, direction / 2);
                }
            }
        }
        return null;
    }

    private boolean isFree(int piece, int axis, boolean rising) {
        for (int other = 0; other < count; other++) {
            if (other != piece
                    && cache.gap(cache.find(shapes, state, piece, other), axis, rising) != ShapeRuns.ENDLESS) {
                return false;
            }
        }
        return true;
    }

    private Split split(BitSet advancing, int axis) {
        List<int[]> path = new ArrayList<>();
        for (int number = current; number >= 0; number = queue.parent(number)) {
            path.add(new int[state.length]);
            queue.copy(number, path.get(path.size() - 1));
        }
        Collections.reverse(path);
        return new Split(advancing, axis, path);
    }

    private void measureGaps() {
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                int entry = cache.find(shapes, state, i, j);
                for (int axis = 0; axis < 3; axis++) {
                    gaps[axis][i * count + j] = cache.gap(entry, axis, true);
                    gaps[axis][j * count + i] = cache.gap(entry, axis, false);
                }
            }
        }
    }

    /** Finds what each piece carries over this distance, and returns the smallest such set, or null if each carries all. */
    private @Nullable BitSet smallestCarried(int axis, int distance) {
        for (int i = 0; i < count; i++) {
            carried[i].clear();
            for (int j = 0; j < count; j++) {
                // The gap from a piece to itself is 0, so it carries itself.
                if (gaps[axis][i * count + j] < distance) {
                    carried[i].set(j);
                }
            }
        }
        for (int through = 0; through < count; through++) {
            for (BitSet set : carried) {
                if (set.get(through)) {
                    set.or(carried[through]);
                }
            }
        }
        BitSet smallest = carried[0];
        for (BitSet set : carried) {
            smallest = set.cardinality() < smallest.cardinality() ? set : smallest;
        }
        return smallest.cardinality() < count ? smallest : null;
    }

    private void queueMoves(int axis) {
        if (shortest) {
            queueUnions(axis, new BitSet(), new BitSet(), 0);
            return;
        }
        for (int piece = 0; piece < count; piece++) {
            if (carried[piece].cardinality() < count) {
                queueMove(carried[piece], axis, 1);
            }
        }
    }

    /** Queues the moves of every set that carries only itself, and that agrees with the choices for earlier pieces. */
    private void queueUnions(int axis, BitSet moving, BitSet still, int from) {
        int piece = moving.nextClearBit(from);
        if (piece >= count) {
            int room = moving.isEmpty() || still.isEmpty() ? 0 : leastGap(axis, moving, still);
            for (int distance = 1; distance <= room; distance++) {
                queueMove(moving, axis, distance);
            }
            return;
        }
        still.set(piece);
        queueUnions(axis, moving, still, piece + 1);
        still.clear(piece);
        if (!carried[piece].intersects(still)) {
            BitSet more = (BitSet) moving.clone();
            more.or(carried[piece]);
            queueUnions(axis, more, still, piece + 1);
        }
    }

    private int leastGap(int axis, BitSet moving, BitSet still) {
        int least = ShapeRuns.ENDLESS;
        for (int i = moving.nextSetBit(0); i >= 0; i = moving.nextSetBit(i + 1)) {
            for (int j = still.nextSetBit(0); j >= 0; j = still.nextSetBit(j + 1)) {
                least = Math.min(least, gaps[axis][i * count + j]);
            }
        }
        return least;
    }

    private void queueMove(BitSet moving, int axis, int distance) {
        System.arraycopy(state, 0, next, 0, state.length);
        int drift = moving.get(0) ? distance : 0;
        for (int piece = 0; piece < count; piece++) {
            next[3 * piece + axis] += (moving.get(piece) ? distance : 0) - drift;
        }
        if (++offered % STATES_PER_CHECK == 0) {
            Disassembler.checkBudget(budget);
        }
        if (!queue.hasRoom(budget.memory())) {
            throw Disassembler.stopped(Status.MEMORY);
        }
        queue.add(next, current);
    }
}
