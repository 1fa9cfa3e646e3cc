package dovetail.fuzz.shrink;

import dovetail.model.Curling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The ways to make a Curling board smaller or emptier. A board that is within the judge's limits stays so. */
final class CurlingReductions {
    private CurlingReductions() {}

    static List<Supplier<Curling>> of(Curling board) {
        List<Integer> rows = IntStream.range(0, board.height()).boxed().toList();
        List<Integer> columns = IntStream.range(0, board.width()).boxed().toList();
        List<Supplier<Curling>> reductions = new ArrayList<>();
        ListEdits.withChunksRemoved(rows).forEach(fewer -> reductions.add(() -> cropped(board, fewer.get(), columns)));
        ListEdits.withChunksRemoved(columns).forEach(fewer -> reductions.add(() -> cropped(board, rows, fewer.get())));
        for (Supplier<List<Integer>> fewer :
                ListEdits.withChunksRemoved(board.blocks().stream().boxed().toList())) {
            reductions.add(() -> {
                BitSet blocks = new BitSet();
                fewer.get().forEach(blocks::set);
                return new Curling(
                        board.width(), board.height(), blocks, board.start(), board.goal(), board.maxThrows());
            });
        }
        return reductions;
    }

    /** Keeps these rows and columns. A start or goal that loses its own moves to the next that is kept. */
    private static Curling cropped(Curling board, List<Integer> rows, List<Integer> columns) {
        int width = columns.size();
        if (rows.isEmpty() || width < Math.min(2, board.width())) {
            return board;
        }
        IntUnaryOperator moved = position ->
                nearest(rows, position / board.width()) * width + nearest(columns, position % board.width());
        int start = moved.applyAsInt(board.start());
        int goal = moved.applyAsInt(board.goal());
        BitSet blocks = new BitSet();
        for (int position = 0; position < rows.size() * width; position++) {
            int before = rows.get(position / width) * board.width() + columns.get(position % width);
            blocks.set(position, board.isBlock(before) && position != start && position != goal);
        }
        return new Curling(width, rows.size(), blocks, start, goal, board.maxThrows());
    }

    private static int nearest(List<Integer> lines, int line) {
        int index = Collections.binarySearch(lines, line);
        return index >= 0 ? index : Math.min(-index - 1, lines.size() - 1);
    }
}
