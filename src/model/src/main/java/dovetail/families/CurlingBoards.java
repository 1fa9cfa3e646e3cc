package dovetail.families;

import dovetail.model.Curling;
import dovetail.model.Limit;
import dovetail.model.Problem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** Random Curling boards. */
final class CurlingBoards {
    private static final double BLOCK_DENSITY = 0.3;
    private static final long MOST_CELLS = 100_000_000;

    private CurlingBoards() {}

    static List<Problem<?>> random(int count, int rows, int columns, int maxThrows, Random random) {
        int area = Limit.CURLING_SIDE.check(rows) * Limit.CURLING_SIDE.check(columns);
        OptionList.require(
                area >= 2 && (long) count * area <= MOST_CELLS,
                "each board needs at least 2 cells, and all together at most " + MOST_CELLS);
        List<Problem<?>> boards = new ArrayList<>();
        while (boards.size() < count) {
            int start = random.nextInt(area);
            int goal = (start + 1 + random.nextInt(area - 1)) % area;
            BitSet blocks = new BitSet();
            for (int position = 0; position < area; position++) {
                blocks.set(position, random.nextDouble() < BLOCK_DENSITY && position != start && position != goal);
            }
            boards.add(new Curling(columns, rows, blocks, start, goal, maxThrows));
        }
        return boards;
    }
}
