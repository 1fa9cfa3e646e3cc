package dovetail.bitset.orbit;

import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Cover problems that are built to be symmetric. */
final class SymmetricCovers {
    private static final int[][] BOUNDS = {{1, 1}, {1, 1}, {1, 1}, {1, 1}, {0, 1}, {2, 2}, {1, 2}, {0, 2}};

    private SymmetricCovers() {}

    /**
     * Returns a problem whose items and colours lie on rings, and whose options are closed under turning all rings at
     * once, and often under reflecting them. Short rings make items, options and solutions that stay in place. Some
     * orbits of options come twice, and some problems lack one option.
     */
    static ExactCover rings(long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int turns = List.of(2, 2, 3, 4, 4, 6).get(random.nextInt(6));
        int primaryRings = 1 + random.nextInt(turns > 3 ? 3 : 4);
        int[] sizes = new int[primaryRings + random.nextInt(3)];
        CoverBuilder builder = ExactCover.builder();
        for (int ring = 0; ring < sizes.length; ring++) {
            sizes[ring] = divisor(turns, random);
            int[] bounds = BOUNDS[random.nextInt(BOUNDS.length)];
            for (int place = 0; place < sizes[ring]; place++) {
                if (ring < primaryRings) {
                    builder.primary(ring + "." + place, bounds[0], bounds[1]);
                } else {
                    builder.secondary(ring + "." + place);
                }
            }
        }
        int colours = divisor(turns, random);
        int sides = 1 + random.nextInt(2);
        List<Set<String>> options = new ArrayList<>();
        for (int left = 2 + random.nextInt(7); left > 0 && options.size() < 24; left--) {
            List<int[]> entries = new ArrayList<>();
            Set<Integer> items = new TreeSet<>();
            for (int i = random.nextInt(4); i >= 0; i--) {
                int ring = random.nextInt(i == 0 ? primaryRings : sizes.length);
                int place = random.nextInt(sizes[ring]);
                boolean coloured = ring >= primaryRings && random.nextInt(4) > 0;
                if (items.add(ring * turns + place)) {
                    entries.add(new int[] {ring, place, coloured ? random.nextInt(colours) : -1});
                }
            }
            Set<Set<String>> orbit = new LinkedHashSet<>();
            for (int motion = 0; motion < sides * turns; motion++) {
                orbit.add(image(entries, motion < turns ? 1 : -1, motion, sizes, colours));
            }
            for (int copies = random.nextInt(8) == 0 ? 2 : 1; copies > 0; copies--) {
                options.addAll(orbit);
            }
        }
        Collections.shuffle(options, random);
        for (Set<String> option : options.subList(random.nextInt(5) == 0 ? 1 : 0, options.size())) {
            builder.option(random.nextInt(3), List.copyOf(option));
        }
        return builder.build();
    }

    /** Returns the perfect matchings of two sets of n, of which there are n factorial. */
    static ExactCover permutations(int n) {
        CoverBuilder builder = ExactCover.builder();
        for (int i = 0; i < n; i++) {
            builder.primary("r" + i, "c" + i);
        }
        for (int cell = 0; cell < n * n; cell++) {
            builder.option("r" + cell / n, "c" + cell % n);
        }
        return builder.build();
    }

    static ExactCover latinSquares(int n) {
        CoverBuilder builder = ExactCover.builder();
        for (int pair = 0; pair < n * n; pair++) {
            builder.primary("p" + pair, "r" + pair, "c" + pair);
        }
        for (int cell = 0; cell < n * n; cell++) {
            for (int symbol = 0; symbol < n; symbol++) {
                builder.option("p" + cell, "r" + (cell / n * n + symbol), "c" + (cell % n * n + symbol));
            }
        }
        return builder.build();
    }

    /** Returns the ways to choose triples of n points so that every pair lies in so many. */
    static ExactCover tripleSystems(int n, int times) {
        CoverBuilder builder = ExactCover.builder();
        for (int b = 0; b < n; b++) {
            for (int a = 0; a < b; a++) {
                builder.primary(a + "-" + b, times, times);
            }
        }
        for (int c = 0; c < n; c++) {
            for (int b = 0; b < c; b++) {
                for (int a = 0; a < b; a++) {
                    builder.option(a + "-" + b, a + "-" + c, b + "-" + c);
                }
            }
        }
        return builder.build();
    }

    static ExactCover queens(int n) {
        CoverBuilder builder = ExactCover.builder();
        for (int i = 0; i < n; i++) {
            builder.primary("r" + i, "c" + i);
        }
        for (int i = 0; i < 2 * n - 1; i++) {
            builder.secondary("a" + i, "b" + i);
        }
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                builder.option("r" + row, "c" + column, "a" + (row + column), "b" + (row - column + n - 1));
            }
        }
        return builder.build();
    }

    private static Set<String> image(List<int[]> entries, int sign, int shift, int[] sizes, int colours) {
        Set<String> image = new TreeSet<>();
        for (int[] entry : entries) {
            String item = entry[0] + "." + Math.floorMod(sign * entry[1] + shift, sizes[entry[0]]);
            image.add(entry[2] < 0 ? item : item + ":" + Math.floorMod(sign * entry[2] + shift, colours));
        }
        return image;
    }

    private static int divisor(int number, Random random) {
        int divisor = 1 + random.nextInt(number);
        return number % divisor == 0 ? divisor : number;
    }
}
