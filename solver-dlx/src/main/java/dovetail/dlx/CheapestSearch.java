package dovetail.dlx;

import dovetail.backend.CheapestSolutions;
import dovetail.cheapest.BoundedSearch;
import dovetail.cheapest.Ceilings;
import dovetail.cheapest.CostLimit;
import dovetail.cheapest.SimplexSearch;
import dovetail.linear.LinearRelaxation;
import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The search for the cheapest solutions, in passes under rising {@link Ceilings}.
 *
 * <p>The {@link SimplexSearch} has strong bounds, and the {@link BranchAndBound} on Dancing Links has nodes that are a
 * hundred times cheaper. Either can be far ahead, so they take turns at each pass, by work done, until one ends it. They
 * share the solutions that they find. The likelier one has a head start, within which the other is not even built.
 */
final class CheapestSearch {
    /** Beyond this many rows, the dense inverse of the simplex method is too slow. */
    private static final int MOST_ROWS = 1500;

    /** The simplex method has the head start up to this many rows, and up to this many solutions. */
    private static final int FEW_ROWS = 800;

    private static final int FEW_SOLUTIONS = 100;
    private static final long SLICE = 1 << 19;
    private static final long HEAD_START = 1 << 28;

    /** The search that ended the last pass works so many times as much as the other. */
    private static final int LEAD = 6;

    private final Run run;
    private final ExactCover cover;
    private final BranchingRule branching;
    private final CheapestSolutions cheapest;
    private final Ceilings ceilings;
    private final @Nullable LinearRelaxation relaxation;
    private @Nullable SimplexSearch simplex;
    private @Nullable BranchAndBound links;

    /** The searches that have begun the current pass. */
    private final List<Attempt> attempts = new ArrayList<>();

    private boolean simplexLeads;

    /** The work that is owed to the simplex search, or if negative to the other. */
    private long credit;

    /** One search's try at a pass, with its counts at the start. */
    private record Attempt(BoundedSearch search, CostLimit limit, long workBefore, long nodesBefore) {}

    CheapestSearch(Run run, ExactCover cover, BranchingRule branching) {
        this.run = run;
        this.cover = cover;
        this.branching = branching;
        cheapest = new CheapestSolutions(run.goal().limit());
        ceilings = new Ceilings(cover, cheapest);
        relaxation = relaxationIfSmall(cover, run.budget().memory() / 2);
        simplexLeads = relaxation != null
                && relaxation.rowCount() <= FEW_ROWS
                && run.goal().limit() <= FEW_SOLUTIONS
                && cover.hasCosts();
        credit = simplexLeads ? HEAD_START : -HEAD_START / 4;
        nextSearch();
        run.built();
    }

    /** Hands over the solutions at the end, since only then are they known to be the cheapest. */
    void search() {
        boolean proven = false;
        while (!proven && !run.shouldStop()) {
            Attempt attempt = attemptOf(nextSearch());
            if (advance(attempt.search())) {
                proven = !raiseCeiling(attempt);
            }
            if (cheapest.bytes() > run.budget().memory()) {
                run.stop(Status.MEMORY);
            }
        }
        run.addCounter(DlxSolver.UPDATES, links == null ? 0 : links.updates());
        run.addCounter(DlxSolver.PIVOTS, simplex == null ? 0 : simplex.pivots());
        if (proven) {
            for (Selection selection : cheapest.cheapestFirst()) {
                run.found(selection);
            }
        }
    }

    private static @Nullable LinearRelaxation relaxationIfSmall(ExactCover cover, long memory) {
        int needed = 0;
        for (int item = 0; item < cover.primaryCount(); item++) {
            needed += Integer.signum(cover.least(item));
        }
        if (needed > MOST_ROWS) {
            return null;
        }
        LinearRelaxation relaxation = new LinearRelaxation(cover);
        return relaxation.rowCount() <= MOST_ROWS && SimplexSearch.bytes(relaxation) <= memory ? relaxation : null;
    }

    private BoundedSearch nextSearch() {
        if (relaxation != null && credit > 0) {
            if (simplex == null) {
                simplex = new SimplexSearch(relaxation, run.budget().memory() / 2);
            }
            return simplex;
        }
        if (links == null) {
            links = new BranchAndBound(cover, branching);
        }
        return links;
    }

    private Attempt attemptOf(BoundedSearch search) {
        for (Attempt attempt : attempts) {
            if (attempt.search() == search) {
                return attempt;
            }
        }
        Attempt attempt = new Attempt(search, ceilings.limit(), search.work(), search.nodes());
        attempts.add(attempt);
        search.begin(attempt.limit());
        run.addNodes(search.nodes() - attempt.nodesBefore());
        return attempt;
    }

    /** Lets a search work for about a millisecond, and returns whether it ended the pass. */
    private boolean advance(BoundedSearch search) {
        long work = search.work();
        long nodes = search.nodes();
        boolean ended;
        do {
            ended = search.step();
        } while (!ended && search.work() - work < SLICE);
        long spent = search.work() - work;
        run.addNodes(search.nodes() - nodes);
        run.budget().progress().worked(spent);
        // Strong bounds tend to win as passes grow, so the simplex search never gets less than an equal share.
        credit += search == simplex ? -spent : simplexLeads ? LEAD * spent : spent;
        return ended;
    }

    /** Returns whether another pass is needed. */
    private boolean raiseCeiling(Attempt winner) {
        BoundedSearch search = winner.search();
        simplexLeads = search == simplex;
        attempts.clear();
        long rootBound = Math.max(simplex == null ? 0 : simplex.rootBound(), links == null ? 0 : links.rootBound());
        return ceilings.raise(
                winner.limit(), rootBound, search.work() - winner.workBefore(), search.nodes() - winner.nodesBefore());
    }
}
