package dovetail.disassembly;

import dovetail.model.Cell;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A shape seen along each axis: for every line of its box, the runs of cells on that line. */
final class ShapeRuns {
    /** The gap between two pieces that never meet. */
    static final int ENDLESS = Integer.MAX_VALUE;

    /** Tells this shape from the others in a {@link GapCache}. */
    final int id;

    final int cellCount;

    /** The layers, rows and columns of the box. */
    final int[] sides = new int[3];

    /** For each axis and line, where its runs begin in {@link #runs}; they end where the next line's begin. */
    private final int[][] firstRun = new int[3][];

    /** For each axis, the first and the last cell of each run. */
    private final int[][] runs = new int[3][];

    /** Takes cells whose least layer, row and column are 0. */
    ShapeRuns(List<Cell> shape, int id) {
        this.id = id;
        cellCount = shape.size();
        for (Cell cell : shape) {
            sides[0] = Math.max(sides[0], cell.layer() + 1);
            sides[1] = Math.max(sides[1], cell.row() + 1);
            sides[2] = Math.max(sides[2], cell.column() + 1);
        }
        for (int axis = 0; axis < 3; axis++) {
            findRuns(shape, axis);
        }
    }

    /**
     * Finds how far this shape can advance along the axis before it meets the other, and how far the other can before it
     * meets this one.
     *
     * @param offset where the other's box lies, seen from this one's
     * @param gaps gets the two distances, at {@code at} and after it
     */
    void gaps(ShapeRuns other, int[] offset, int axis, int[] gaps, int at) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        int[] own = runs[axis];
        int[] others = other.runs[axis];
        int ahead = ENDLESS;
        int behind = ENDLESS;
        for (int x = Math.max(0, offset[u]); x < Math.min(sides[u], offset[u] + other.sides[u]); x++) {
            for (int y = Math.max(0, offset[v]); y < Math.min(sides[v], offset[v] + other.sides[v]); y++) {
                int line = x * sides[v] + y;
                int otherLine = (x - offset[u]) * other.sides[v] + y - offset[v];
                int i = firstRun[axis][line];
                int j = other.firstRun[axis][otherLine];
                // The runs of both are walked in order, so each is compared with the next one of the other shape.
                while (i < firstRun[axis][line + 1] && j < other.firstRun[axis][otherLine + 1]) {
                    if (own[i] < others[j] + offset[axis]) {
                        ahead = Math.min(ahead, others[j] + offset[axis] - own[i + 1] - 1);
                        i += 2;
                    } else {
                        behind = Math.min(behind, own[i] - others[j + 1] - offset[axis] - 1);
                        j += 2;
                    }
                }
            }
        }
        gaps[at] = ahead;
        gaps[at + 1] = behind;
    }

    private void findRuns(List<Cell> shape, int axis) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        int length = sides[axis];
        int lines = sides[u] * sides[v];
        // A spare place after each line keeps its last run apart from the next line's first.
        BitSet filled = new BitSet();
        for (Cell cell : shape) {
            int[] at = {cell.layer(), cell.row(), cell.column()};
            filled.set((at[u] * sides[v] + at[v]) * (length + 1) + at[axis]);
        }
        int[] found = new int[2 * cellCount];
        int count = 0;
        firstRun[axis] = new int[lines + 1];
        int start = filled.nextSetBit(0);
        for (int line = 0; line < lines; line++) {
            while (start >= 0 && start / (length + 1) == line) {
                int end = filled.nextClearBit(start);
                found[count++] = start % (length + 1);
                found[count++] = (end - 1) % (length + 1);
                start = filled.nextSetBit(end);
            }
            firstRun[axis][line + 1] = count;
        }
        runs[axis] = Arrays.copyOf(found, count);
    }
}
