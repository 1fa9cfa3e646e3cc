package dovetail.operations;

import dovetail.auto.AutoSolver;
import dovetail.backtrack.BacktrackSolver;
import dovetail.bitset.BitsetSolver;
import dovetail.catalog.Spelling;
import dovetail.curling.AStarSolver;
import dovetail.curling.BfsSolver;
import dovetail.dfs.DepthFirstSolver;
import dovetail.dlx.DlxSolver;
import dovetail.learn.LearnSolver;
import dovetail.memo.MemoSolver;
import dovetail.model.InputException;
import dovetail.plain.PlainSolver;
import dovetail.small.SmallSolver;
import dovetail.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** An immutable list of back ends to choose from. Creating one is cheap: it loads its library only when it solves. */
public final class Backends {
    /** The name of the back end that picks another for each problem. */
    public static final String AUTO = "auto";

    private final List<Solver> solvers;

    private Backends(List<Solver> solvers) {
        this.solvers = List.copyOf(solvers);
    }

    /** Returns the back ends that need only the JDK, {@code auto} first. */
    public static Backends handwritten() {
        return new Backends(List.of(
                new AutoSolver(),
                new DlxSolver(),
                new BitsetSolver(),
                new MemoSolver(),
                new LearnSolver(),
                new SmallSolver(),
                new PlainSolver(),
                new BacktrackSolver(),
                new BfsSolver(),
                new DepthFirstSolver(),
                new AStarSolver()));
    }

    /** Returns a list of these back ends alone. */
    public static Backends of(List<? extends Solver> solvers) {
        return new Backends(List.copyOf(solvers));
    }

    /** Returns this list with more back ends at its end. */
    public Backends with(Solver... more) {
        List<Solver> longer = new ArrayList<>(solvers);
        longer.addAll(List.of(more));
        return new Backends(longer);
    }

    /** Returns this list with an {@code auto} that has one more member: see {@link AutoSolver#withLateMember}. */
    public Backends withLateMember(Supplier<Solver> member) {
        List<Solver> changed = new ArrayList<>();
        for (Solver solver : solvers) {
            changed.add(solver instanceof AutoSolver auto ? auto.withLateMember(member) : solver);
        }
        return new Backends(changed);
    }

    public List<Solver> all() {
        return solvers;
    }

    public List<String> names() {
        return solvers.stream().map(Solver::name).toList();
    }

    /** Returns the back end with this name in any case, if the list has one. */
    public Optional<Solver> find(String name) {
        for (Solver solver : solvers) {
            if (solver.name().equalsIgnoreCase(name)) {
                return Optional.of(solver);
            }
        }
        return Optional.empty();
    }

    /** Returns the back end with this name, or throws an {@link InputException} with a suggestion. */
    public Solver named(String name) {
        return find(name)
                .orElseThrow(
                        () -> new InputException("unknown back end " + name + "; " + Spelling.advice(name, names())));
    }
}
