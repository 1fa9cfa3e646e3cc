package dovetail.families;

import static dovetail.families.OptionList.item;
import static dovetail.families.OptionList.require;

import dovetail.model.ExactCover;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;

/** Problems made from a random Latin square. */
final class LatinSquares {
    /** Squares of the next order have over a million transversals. */
    private static final int LARGEST_WITH_MATES = 14;

    private LatinSquares() {}

    /** A quasigroup with as many holes in each row and column (CSPLib 67). */
    static ExactCover quasigroup(int n, int holes, Random random) {
        Limit.OPTIONS.check((long) n * n * n);
        require(holes <= n, "a row has too few cells for so many holes");
        int[][] square = square(n, random);
        int[][] pattern = square(n, random);
        return completion(square, cell -> pattern[cell / n][cell % n] < holes, 0);
    }

    /** A patterned Sudoku with its rows and columns shuffled, and holes anywhere. It may have many solutions. */
    static ExactCover sudoku(int box, int holes, Random random) {
        Limit.OPTIONS.check((long) Math.pow(box, 6));
        int n = box * box;
        require(holes <= n * n, "the grid has too few cells for so many holes");
        List<Integer> rows = shuffledInBands(box, random);
        List<Integer> columns = shuffledInBands(box, random);
        int[][] square = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                square[r][c] = (box * (rows.get(r) % box) + rows.get(r) / box + columns.get(c)) % n;
            }
        }
        return completion(square, new HashSet<>(shuffled(n * n, random).subList(0, holes))::contains, box);
    }

    /** Each way to split a square into transversals is an orthogonal mate, as Parker found them in 1959. */
    static ExactCover orthogonalMates(int n, Random random) {
        require(n <= LARGEST_WITH_MATES, "too large: the order may be " + LARGEST_WITH_MATES + " at most");
        OptionList list = new OptionList(1, n);
        list.grid("", n, n, 1);
        addTransversals(list, square(n, random), new String[n], 0, 0, 0);
        return list.build();
    }

    /** Returns the numbers below n in a random order. */
    static List<Integer> shuffled(int n, Random random) {
        List<Integer> numbers = new ArrayList<>();
        while (numbers.size() < n) {
            numbers.add(numbers.size());
        }
        Collections.shuffle(numbers, random);
        return numbers;
    }

    private static List<Integer> shuffledInBands(int box, Random random) {
        List<Integer> lines = new ArrayList<>();
        for (int band : shuffled(box, random)) {
            shuffled(box, random).forEach(line -> lines.add(box * band + line));
        }
        return lines;
    }

    private static void addTransversals(
            OptionList list, int[][] square, String[] cells, int row, int columns, int values) {
        if (row == square.length) {
            list.add(cells);
            return;
        }
        for (int column = 0; column < square.length; column++) {
            int value = 1 << square[row][column];
            if ((columns & 1 << column) == 0 && (values & value) == 0) {
                cells[row] = item("", row, column);
                addTransversals(list, square, cells, row + 1, columns | 1 << column, values | value);
            }
        }
    }

    /** Returns the ways to refill the holes. A {@code box} of 0 means that only rows and columns count. */
    private static ExactCover completion(int[][] square, IntPredicate isHole, int box) {
        int n = square.length;
        Set<String> taken = new HashSet<>();
        for (int cell = 0; cell < n * n; cell++) {
            if (!isHole.test(cell)) {
                taken.addAll(usedUp(cell / n, cell % n, square[cell / n][cell % n], box));
            }
        }
        List<List<String>> options = new ArrayList<>();
        for (int cell = 0; cell < n * n; cell++) {
            for (int value = 0; value < n && isHole.test(cell); value++) {
                List<String> option = usedUp(cell / n, cell % n, value, box);
                if (option.stream().noneMatch(taken::contains)) {
                    options.add(option);
                }
            }
        }
        return OptionList.exact(options);
    }

    private static List<String> usedUp(int row, int column, int value, int box) {
        List<String> items =
                new ArrayList<>(List.of(item("p", row, column), item("r", row, value), item("c", column, value)));
        if (box > 0) {
            items.add(item("b", row / box * box + column / box, value));
        }
        return items;
    }

    /** Makes each row a random matching of the columns to the values that they still lack. Hall showed that one exists. */
    private static int[][] square(int n, Random random) {
        List<List<Integer>> lacking = new ArrayList<>();
        while (lacking.size() < n) {
            lacking.add(shuffled(n, random));
        }
        int[][] square = new int[n][n];
        for (int[] row : square) {
            int[] columnOf = new int[n];
            Arrays.fill(columnOf, -1);
            for (int column : shuffled(n, random)) {
                Collections.shuffle(lacking.get(column), random);
                augment(column, lacking, columnOf, new boolean[n]);
            }
            for (int value = 0; value < n; value++) {
                row[columnOf[value]] = value;
                lacking.get(columnOf[value]).remove(Integer.valueOf(value));
            }
        }
        return square;
    }

    private static boolean augment(int column, List<List<Integer>> lacking, int[] columnOf, boolean[] seen) {
        for (int value : lacking.get(column)) {
            if (!seen[value]) {
                seen[value] = true;
                if (columnOf[value] < 0 || augment(columnOf[value], lacking, columnOf, seen)) {
                    columnOf[value] = column;
                    return true;
                }
            }
        }
        return false;
    }
}
