package dovetail.auto;

import dovetail.backend.Settings;
import dovetail.dlx.DlxSolver;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.simplify.ComponentSolver;
import dovetail.simplify.Simplified;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of {@code auto} on a cover or tiling problem: it simplifies, and holds a race for what is left. */
final class Portfolio implements ComponentSolver {
    /** The name in an outcome for which no search was needed. */
    private static final String NO_SEARCH = "simplify";

    /** Planning {@code bitset}'s search of more entries than this takes too long to do before anything is tried. */
    private static final int MOST_PLANNED_ENTRIES = 100_000;

    /** With more items than this, or twice as many in a tiling or a full search, {@code bitset}'s scans lose to sparse lists. */
    private static final int FEW_ITEMS = 128;

    /** With more items than this, one plain descent costs much less than setting up {@code learn}. */
    private static final int MANY_ITEMS = 10_000;

    /** No search of a component with so few options is long, and a problem may have a great many such components. */
    private static final int TINY = 16;

    private final AutoSolver auto;
    private volatile @Nullable Solver tinySolver;
    private String answering;
    private long mostWork = -1;

    Portfolio(AutoSolver auto) {
        this.auto = auto;
        answering = auto.name();
    }

    /** Returns an outcome that names the back end that answered; of several components, the one that took the longest. */
    Outcome answer(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        Outcome outcome =
                Run.execute(auto, problem, goal, budget, sink, new Search(problem, maySimplify(problem, goal)));
        return outcome.withBackend(answering);
    }

    @Override
    public Outcome solve(ExactCover cover, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        Optional<Outcome> quick = auto.trySmall(cover, goal, budget, sink);
        if (quick.isPresent()) {
            note(quick.get().backend(), 0);
            return quick.get();
        }
        if (cover.optionCount() <= TINY
                && auto.settings.get(AutoSolver.FAVOURITE).equals(Settings.AUTO)) {
            return solveTiny(cover, goal, budget.withThreads(1), sink);
        }
        return Run.execute(auto, cover, goal, budget, sink, new Search(cover, false));
    }

    private Outcome solveTiny(ExactCover cover, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        Solver solver = tinySolver == null ? new DlxSolver() : tinySolver;
        tinySolver = solver;
        note(solver.name(), 0);
        return solver.solve(cover, goal, budget, sink);
    }

    /** A piece in limited supply ties a whole board together, and the symmetry that it breaks is worth more. */
    private boolean maySimplify(Problem<?> problem, Goal goal) {
        if (problem instanceof Tiling tiling) {
            for (Piece piece : tiling.pieces()) {
                if (piece.most() != Piece.ANY) {
                    return false;
                }
            }
        }
        return !goal.distinct() && auto.settings.isOn(AutoSolver.SIMPLIFY);
    }

    private void race(Run run, Problem<?> problem, Encoding encoding) {
        Goal goal = run.goal();
        Race race = new Race(run);
        Method favourite = favourite(problem, encoding.cover(), goal);
        race.enter(new Standing(favourite, 1, 0), new MemberSearch(auto, favourite, problem, encoding));
        for (Method method : Method.values()) {
            if (method != favourite && method.share(goal) > 0 && (method != Method.LATE || auto.lateMember != null)) {
                long setUp = method.setUp(encoding.cover().entryCount());
                race.enter(
                        new Standing(method, method.shareBeside(favourite, goal), setUp),
                        new MemberSearch(auto, method, problem, encoding));
            }
        }
        Member winner = race.hold();
        note(winner.search.name(), winner.standing.spent());
    }

    private Method favourite(Problem<?> problem, ExactCover cover, Goal goal) {
        if (!auto.settings.get(AutoSolver.FAVOURITE).equals(Settings.AUTO)) {
            Method wanted = auto.settings.get(AutoSolver.FAVOURITE, Method.values());
            if (wanted.share(goal) > 0) {
                return wanted;
            }
        }
        if (goal.mode() == Goal.Mode.CHEAPEST) {
            return Method.DLX;
        }
        boolean loose = goal.limit() == 1 && problem.kind() == Kind.COVER;
        boolean dense = loose ? cover.itemCount() <= FEW_ITEMS : cover.primaryCount() <= 2 * FEW_ITEMS;
        if (cover.entryCount() <= MOST_PLANNED_ENTRIES) {
            return dense ? Method.BITSET : Method.LEARN;
        }
        return dense || goal.limit() > 1 || cover.itemCount() > MANY_ITEMS ? Method.DLX : Method.LEARN;
    }

    private synchronized void note(String name, long work) {
        if (work >= mostWork) {
            mostWork = work;
            answering = name;
        }
    }

    private final class Search implements Consumer<Run> {
        private final Problem<?> problem;
        private final boolean simplifies;

        Search(Problem<?> problem, boolean simplifies) {
            this.problem = problem;
            this.simplifies = simplifies;
        }

        @Override
        public void accept(Run run) {
            Encoding encoding = Encoding.of(problem);
            Optional<Simplified> simplified = simplifies ? Simplified.of(encoding.cover()) : Optional.empty();
            run.built();
            if (simplified.isPresent()) {
                answering = NO_SEARCH;
                simplified.get().pursue(run, encoding, Portfolio.this);
            } else {
                race(run, problem, encoding);
            }
        }
    }
}
