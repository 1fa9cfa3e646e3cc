package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.model.Lattice;
import dovetail.model.Limit;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import dovetail.solver.Cancellation;
import java.util.AbstractList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What sort of problems to generate.
 *
 * @param kind their kind
 * @param without the features that they must not have
 * @param size their size, or nothing for a mix of sizes that are quick to solve
 * @param density the share of a Curling board that is blocks, of a tiling's board that is holes, or of the primary items
 *     that an option holds; or nothing for a mix
 * @param grid the lattice of all tilings, or nothing for squares, and for a mix in {@link #problemWithRules}
 */
public record ProblemGenerator(
        Kind kind, Set<Feature> without, Optional<Size> size, OptionalDouble density, Optional<Lattice> grid) {
    private static final int ATTEMPTS_PER_SIZE = 8;

    /** A board's columns and rows, or a cover problem's primary items and options. */
    public record Size(int width, int height) {
        /** The most cells of a tiling, or items times options, that can be generated in reasonable time. */
        private static final int MOST_CELLS = 10_000;

        private static final int MOST_PAIRS = 10_000_000;

        /** Reads a size such as {@code 20x10}. */
        public static Size parse(String text) {
            Matcher sides = Pattern.compile("\\s*([1-9]\\d{0,8})\\s*[xX×]\\s*([1-9]\\d{0,8})\\s*")
                    .matcher(text);
            if (!sides.matches()) {
                throw new InputException("the size " + text + " is not understood; write width and height like 20x10");
            }
            return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        }

        private void check(Kind kind) {
            long area = (long) width * height;
            if (kind == Kind.CURLING) {
                Limit.CURLING_SIDE.check(Math.max(width, height));
                if (area < 2) {
                    throw new InputException("a Curling board needs two cells, for the start and the goal");
                }
            } else {
                int most = kind == Kind.TILING ? MOST_CELLS : MOST_PAIRS;
                if (area > most) {
                    throw new InputException("the size " + width + "x" + height + " is too large to generate; for a "
                            + kind + " problem the product may be at most " + most);
                }
                Limit.ITEMS.check(width);
            }
        }
    }

    /**
     * Checks the size and the density.
     *
     * @throws InputException if no problem can have them
     */
    public ProblemGenerator {
        without = Set.copyOf(without);
        if (grid.isPresent() && kind != Kind.TILING) {
            throw new InputException("--grid applies to tilings only; leave it out for " + kind + " problems");
        }
        size.ifPresent(given -> given.check(kind));
        if (density.isPresent() && !(density.getAsDouble() >= 0 && density.getAsDouble() <= 1)) {
            throw new InputException(
                    "the density is " + density.getAsDouble() + "; give a share from 0 to 1, like 0.3");
        }
    }

    /** Creates a generator with no one grid. */
    public ProblemGenerator(Kind kind, Set<Feature> without, Optional<Size> size, OptionalDouble density) {
        this(kind, without, size, density, Optional.empty());
    }

    /** Returns the generator for a mix of problems with every feature. */
    public static ProblemGenerator of(Kind kind) {
        return new ProblemGenerator(kind, Set.of(), Optional.empty(), OptionalDouble.empty());
    }

    /** Returns this generator with these features left out too. */
    public ProblemGenerator leavingOut(Collection<Feature> features) {
        Set<Feature> all = new HashSet<>(without);
        all.addAll(features);
        return new ProblemGenerator(kind, all, size, density, grid);
    }

    /** Returns problem number {@code index} of the endless series that the seed stands for. */
    public Problem<?> problem(long seed, long index) {
        return problem(new SeededRandom(seed, index), grid.orElse(Lattice.SQUARE), Wrap.NONE);
    }

    private Problem<?> problem(SeededRandom random, Lattice lattice, Wrap wrap) {
        if (kind == Kind.CURLING) {
            return new CurlingGenerator(this, random).board();
        }
        if (size.isPresent()) {
            return maker(lattice, wrap, random).get();
        }
        // A size gets several attempts, or the small ones, which seldom fail, would crowd out the rest.
        while (true) {
            Optional<Problem<?>> quick = Stream.generate(maker(lattice, wrap, random))
                    .limit(ATTEMPTS_PER_SIZE)
                    .filter(SearchSizeFilter::isSmall)
                    .findFirst();
            if (quick.isPresent()) {
                return quick.get();
            }
        }
    }

    /**
     * Returns {@link #problem}, but with tilings on any grid, some of which wrap, and about a third of which have colours, regions or other rules, and with a share of the covers made symmetric. Programs that read
     * generated files may not know those, so only cross-checks of Dovetail's own back ends ask for them.
     */
    public Problem<?> problemWithRules(long seed, long index) {
        SeededRandom random = new SeededRandom(seed, ~index);
        Lattice mixed = includes(Feature.HEXAGONS, random, 0.15)
                ? Lattice.HEXAGON
                : includes(Feature.TRIANGLES, random, 0.18) ? Lattice.TRIANGLE : Lattice.SQUARE;
        Wrap wrap = includes(Feature.WRAP, random, 0.2)
                ? random.pick(List.of(Wrap.COLUMNS, Wrap.ROWS, Wrap.BOTH))
                : Wrap.NONE;
        Problem<?> problem = problem(new SeededRandom(seed, index), grid.orElse(mixed), wrap);
        if (problem instanceof ExactCover cover && size.isEmpty() && random.chance(0.3)) {
            ExactCover symmetric = new SymmetricCover(this, cover, random).cover();
            return SearchSizeFilter.isSmall(symmetric) ? symmetric : cover;
        }
        if (!(problem instanceof Tiling plain) || !random.chance(0.4)) {
            return problem;
        }
        return Stream.generate(() -> new RuleGenerator(this, plain, random).tiling())
                .limit(ATTEMPTS_PER_SIZE)
                .flatMap(Optional::stream)
                .filter(tiling -> size.isPresent() || SearchSizeFilter.isSmall(tiling))
                .findFirst()
                .orElse(plain);
    }

    /** Returns a source of covers or tilings of one size. */
    private Supplier<Problem<?>> maker(Lattice lattice, Wrap wrap, SeededRandom random) {
        if (kind == Kind.COVER) {
            Size chosen = size.orElseGet(() -> CoverGenerator.anySize(this, random));
            return () -> new CoverGenerator(this, chosen, random).cover();
        }
        Board box = size.map(given -> Board.parallelogram(lattice, given.height(), given.width()))
                .orElseGet(() -> TilingGenerator.anyBox(this, lattice, random));
        return () -> new TilingGenerator(this, box, wrap, random).tiling();
    }

    /**
     * Returns the first problems of the seed's series, each made when it is asked for and not kept.
     *
     * @throws CancellationException from the list, once it is cancelled
     */
    public List<Problem<?>> problems(long seed, int cases, Cancellation cancellation) {
        checkCases(cases);
        return new AbstractList<>() {
            @Override
            public Problem<?> get(int index) {
                if (cancellation.isCancelled()) {
                    throw new CancellationException();
                }
                return problem(seed, Objects.checkIndex(index, cases));
            }

            @Override
            public int size() {
                return cases;
            }
        };
    }

    /**
     * Checks a number of cases.
     *
     * @throws InputException if it is below 1
     */
    public static void checkCases(long cases) {
        if (cases < 1) {
            throw new InputException("the number of cases is " + cases + "; it must be at least 1");
        }
    }

    /** Decides whether a problem gets a feature, which it may if the feature is not left out. */
    boolean includes(Feature feature, SeededRandom random, double probability) {
        return random.chance(probability) && !without.contains(feature);
    }
}
