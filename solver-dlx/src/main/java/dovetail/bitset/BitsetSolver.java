package dovetail.bitset;

import dovetail.backend.Settings;
import dovetail.bitset.matrix.MatrixSearch;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import dovetail.split.Probing;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The tuned back end for cover and tiling problems: word-parallel search, with symmetry and threads.
 *
 * <p>The setting {@code kernel} is {@code auto}, {@code sweep} (in a fixed order, wherever the problem allows it) or
 * {@code matrix} (fewest options first, wherever it fits). The setting {@code orbits} says when a count looks for
 * symmetries in the options: {@code on} (if the search looks long), {@code off} or {@code always}.
 */
public final class BitsetSolver extends EncodedSolver implements Probing {
    /** The key of the setting that says when a count goes by the orbits of symmetries that it finds. */
    public static final String ORBITS = "orbits";

    private static final String KERNEL = "kernel";

    private final KernelSelector.Choice choice;
    private final boolean breaksSymmetry;
    private final Kernel.OrbitUse orbitUse;

    /** Creates the back end with its best settings. */
    public BitsetSolver() {
        this(Settings.symmetry(true)
                .choice(ORBITS, "on", List.of("on", "off", "always"))
                .choice(KERNEL, Settings.AUTO, List.of(Settings.AUTO, "sweep", "matrix")));
    }

    private BitsetSolver(Settings settings) {
        super(settings);
        choice = settings.get(KERNEL, KernelSelector.Choice.values());
        breaksSymmetry = settings.isOn(SYMMETRY);
        orbitUse = breaksSymmetry ? settings.get(ORBITS, Kernel.OrbitUse.values()) : Kernel.OrbitUse.OFF;
    }

    @Override
    public String name() {
        return "bitset";
    }

    @Override
    public String description() {
        return "word-parallel search with symmetry and threads";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        Optional<String> refusal = super.refusal(problem, goal);
        if (refusal.isPresent()
                || surelyFits(problem)
                || plan(problem, matrixBytes()).isPresent()) {
            return refusal;
        }
        return Optional.of("its bit matrix would not fit in memory; use dlx");
    }

    /** Prepares the search of a cover or tiling problem, unless that needs a matrix of more bytes than this. */
    public Optional<Plan> plan(Problem<?> problem, long matrixBytes) {
        return plan(problem, Encoding.of(problem), matrixBytes);
    }

    /** Does the same with the problem's encoding, where that is already made. */
    public Optional<Plan> plan(Problem<?> problem, Encoding encoding, long matrixBytes) {
        Optional<Kernel> kernel =
                KernelSelector.choose(encoding, choice, breaksSymmetry, Math.min(matrixBytes, matrixBytes()));
        return kernel.isEmpty()
                ? Optional.empty()
                : Optional.of(new Plan(problem, encoding, kernel.get().with(orbitUse)));
    }

    /** A search that is prepared, so that a caller can learn its cost before deciding to run it. */
    public final class Plan {
        private final Problem<?> problem;
        private final Encoding encoding;
        private final Kernel kernel;

        private Plan(Problem<?> problem, Encoding encoding, Kernel kernel) {
            this.problem = problem;
            this.encoding = encoding;
            this.kernel = kernel;
        }

        /** Returns the problem's encoding. */
        public Encoding encoding() {
            return encoding;
        }

        /** Returns a rough prediction of the time to visit every solution on one thread. */
        public double seconds() {
            return kernel.nanos / 1e9;
        }

        /** Does what {@link BitsetSolver#solve} does, without preparing again. */
        public Outcome solve(Goal goal, Budget budget, Consumer<? super Solution> sink) {
            return Run.execute(BitsetSolver.this, problem, goal, budget, sink, this::search);
        }

        /** Does what {@link BitsetSolver#prepare} does, without planning again. */
        public Prepared forParts(boolean distinct) {
            return prepare(problem, distinct, encoding, kernel);
        }

        /** Pursues the goal of a run that has begun. */
        public void search(Run run) {
            BitsetSolver.this.search(run, encoding, kernel);
        }
    }

    @Override
    public Prober prober(Encoding encoding) {
        return kernel(encoding)::probes;
    }

    @Override
    protected EncodedSolver with(Settings settings) {
        return new BitsetSolver(settings);
    }

    @Override
    protected Engine engine(Encoding encoding, Budget budget) {
        return kernel(encoding);
    }

    private Kernel kernel(Encoding encoding) {
        return KernelSelector.choose(encoding, choice, breaksSymmetry, matrixBytes())
                .orElseThrow()
                .with(orbitUse);
    }

    private static long matrixBytes() {
        return Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
    }

    /** Tells from sizes alone, so that most problems are not encoded just to be accepted. */
    private static boolean surelyFits(Problem<?> problem) {
        if (problem instanceof Tiling tiling) {
            long items = (long) tiling.board().volume() + tiling.pieces().size();
            long options = (long) tiling.board().volume()
                    * tiling.pieces().size()
                    * tiling.board()
                            .lattice()
                            .transforms(tiling.board().isSolid())
                            .size();
            return MatrixSearch.bytes(items, items, options, items) <= matrixBytes();
        }
        return MatrixSearch.bytes((ExactCover) problem) <= matrixBytes();
    }
}
