package dovetail.generate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The fewest throws that take the stone over each cell of a Curling board with no goal, found by trying every route. */
final class ThrowDistances {
    private static final int BLOCK = -1;
    private static final int EDGE = -2;

    /** The distance of the start, and of a cell whose block is removed. */
    private static final int NONE = 0;

    private final int width;
    private final int height;
    private final int mostThrows;

    /** The board inside a frame of {@link #EDGE}. A cell that is no {@link #BLOCK} has its least distance so far. */
    private final int[] cells;

    /** Follows routes of up to {@code mostThrows}. The cells that they miss are at a distance of one more. */
    ThrowDistances(int width, int height, BitSet blocks, int start, int mostThrows) {
        this.width = width;
        this.height = height;
        this.mostThrows = mostThrows;
        cells = new int[(width + 2) * (height + 2)];
        Arrays.fill(cells, EDGE);
        for (int position = 0; position < width * height; position++) {
            cells[framed(position)] = blocks.get(position) ? BLOCK : mostThrows + 1;
        }
        cells[framed(start)] = NONE;
        throwFrom(framed(start), 1);
    }

    /** Returns the positions of the free cells at this distance, in rising order. */
    List<Integer> cellsAt(int throwCount) {
        return IntStream.range(0, width * height)
                .filter(position -> cells[framed(position)] == throwCount)
                .boxed()
                .toList();
    }

    private int framed(int position) {
        return (position / width + 1) * (width + 2) + position % width + 1;
    }

    private void throwFrom(int stone, int number) {
        slide(stone, -1, number);
        slide(stone, 1, number);
        slide(stone, -(width + 2), number);
        slide(stone, width + 2, number);
    }

    private void slide(int stone, int step, int number) {
        int ahead = stone + step;
        if (cells[ahead] < NONE) {
            return;
        }
        do {
            cells[ahead] = Math.min(cells[ahead], number);
            ahead += step;
        } while (cells[ahead] >= NONE);
        if (number < mostThrows && cells[ahead] == BLOCK) {
            cells[ahead] = NONE;
            throwFrom(ahead - step, number + 1);
            cells[ahead] = BLOCK;
        }
    }
}
