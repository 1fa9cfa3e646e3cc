package dovetail.bench;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.Classics;
import dovetail.model.Board;
import dovetail.model.CoverBuilder;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Limit;
import dovetail.model.Problem;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Problems that only suites can name. Their randomness is {@link Random}'s, which Java specifies, from a fixed seed: a
 * name means the same problem everywhere.
 */
final class SyntheticProblems {
    private static final long SEED = 1;
    private static final int MOST_COST = 1_000;
    private static final double BLOCK_DENSITY = 0.3;
    private static final long MOST_CURLING_CELLS = 100_000_000;

    private SyntheticProblems() {}

    /** Returns the datasets with this name, or nothing if it is not one of these families. */
    static Optional<List<Problem<?>>> named(String name, int maxThrows) {
        return switch (BuiltIns.family(name)) {
            case "random-assignment" -> Optional.of(List.of(assignment(numbers(name, "N")[0])));
            case "mutilated-dominoes" -> Optional.of(List.of(mutilated(numbers(name, "N")[0])));
            case "random-curling" -> {
                int[] numbers = numbers(name, "BOARDSxROWSxCOLUMNS");
                yield Optional.of(curlingBoards(numbers[0], numbers[1], numbers[2], maxThrows));
            }
            default -> Optional.empty();
        };
    }

    /** Each of n workers takes one of n jobs, at a random cost. */
    private static ExactCover assignment(int n) {
        Limit.OPTIONS.check((long) n * n);
        Random random = new Random(SEED);
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, n).forEach(i -> builder.primary("w" + i, "j" + i));
        for (int worker = 0; worker < n; worker++) {
            for (int job = 0; job < n; job++) {
                builder.option(random.nextInt(MOST_COST), List.of("w" + worker, "j" + job));
            }
        }
        return builder.build();
    }

    /** Dominoes on a square less two opposite corners. Counting colours shows that they cannot fill it. */
    private static Tiling mutilated(int n) {
        return Classics.dominoes(Board.rectangle(n, n)
                .with(cell -> cell.row() == cell.column() && (cell.row() == 0 || cell.row() == n - 1)
                        ? Spot.OUTSIDE
                        : Spot.REQUIRED));
    }

    private static List<Problem<?>> curlingBoards(int boards, int rows, int columns, int maxThrows) {
        int area = Limit.CURLING_SIDE.check(rows) * Limit.CURLING_SIDE.check(columns);
        if (area < 2 || (long) boards * area > MOST_CURLING_CELLS) {
            throw new InputException(
                    "each board needs at least 2 cells, and all together at most " + MOST_CURLING_CELLS);
        }
        Random random = new Random(SEED);
        List<Problem<?>> curlingBoards = new ArrayList<>();
        while (curlingBoards.size() < boards) {
            int start = random.nextInt(area);
            int goal = (start + 1 + random.nextInt(area - 1)) % area;
            BitSet blocks = new BitSet();
            for (int position = 0; position < area; position++) {
                blocks.set(position, random.nextDouble() < BLOCK_DENSITY && position != start && position != goal);
            }
            curlingBoards.add(new Curling(columns, rows, blocks, start, goal, maxThrows));
        }
        return curlingBoards;
    }

    private static int[] numbers(String name, String form) {
        String[] parts = name.substring(name.indexOf(':') + 1).split("[xX×]", -1);
        if (parts.length != form.split("x", -1).length
                || !Arrays.stream(parts).allMatch(part -> part.matches("[1-9]\\d{0,5}"))) {
            throw new InputException("write " + name + " as " + BuiltIns.family(name) + ":" + form);
        }
        return Arrays.stream(parts).mapToInt(Integer::parseInt).toArray();
    }
}
