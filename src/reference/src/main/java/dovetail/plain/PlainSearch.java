package dovetail.plain;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.reference.ReferenceRun;
import dovetail.solver.Goal;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** One search. Every solution either has a given option or lacks it, so trying both meets each solution once. */
final class PlainSearch {
    /** The bytes that a kept solution takes besides its options. */
    private static final int KEPT_BYTES = 80;

    private record Kept(long cost, Selection selection) {}

    private static final Comparator<Kept> BY_COST = Comparator.comparingLong(Kept::cost);

    private final ReferenceRun run;
    private final PartialCover partial;

    /** If the cheapest solutions are wanted, those met so far, with the costliest at the head. */
    private final PriorityQueue<Kept> cheapest = new PriorityQueue<>(BY_COST.reversed());

    private long keptBytes;

    PlainSearch(ExactCover cover, ReferenceRun run) {
        this.run = run;
        partial = new PartialCover(cover);
        run.built();
    }

    void search() {
        while (!run.isStopped()) {
            int item = partial.itemToBranchOn();
            if (item == PartialCover.NONE) {
                report();
            }
            if (item != PartialCover.NONE && partial.spare(item) >= 0 && !isTooCostly()) {
                partial.choose(partial.firstCandidate(item));
            } else if (!partial.isEmpty()) {
                partial.rejectLastChoice();
            } else {
                break;
            }
            run.countNode();
            run.checkBudget();
        }
        // A stopped run has not proven these the cheapest, and takes none of them.
        List<Kept> inOrder = new ArrayList<>(cheapest);
        inOrder.sort(BY_COST);
        for (Kept kept : inOrder) {
            run.found(kept.selection());
        }
    }

    /** No cost is negative, so further options cannot make the chosen ones cheaper. */
    private boolean isTooCostly() {
        return cheapest.size() == run.goal().limit()
                && partial.cost() >= cheapest.element().cost();
    }

    private void report() {
        if (run.goal().mode() == Goal.Mode.COUNT) {
            run.countSolution();
        } else if (run.goal().mode() == Goal.Mode.LIST) {
            run.found(partial.selection());
        } else {
            keep(partial.selection());
        }
    }

    private void keep(Selection selection) {
        cheapest.add(new Kept(partial.cost(), selection));
        keptBytes += bytes(selection);
        if (cheapest.size() > run.goal().limit()) {
            keptBytes -= bytes(cheapest.remove().selection());
        }
        if (keptBytes > run.budget().memory()) {
            run.stop(Status.MEMORY);
        }
    }

    private static long bytes(Selection selection) {
        return KEPT_BYTES + (long) Integer.BYTES * selection.size();
    }
}
