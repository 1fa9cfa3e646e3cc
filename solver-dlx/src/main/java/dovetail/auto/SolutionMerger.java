package dovetail.auto;

import dovetail.model.Solution;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Status;
import org.jspecify.annotations.Nullable;

/**
 * Makes one listing, without repeats, of what several members find. It remembers the solutions' hashes until there are
 * millions. The member that found the last then owns the listing, and skips only what the others had listed before.
 */
final class SolutionMerger {
    private static final int MOST_SOLUTIONS = 1 << 22;

    private final Run run;
    private final int enough;
    private final SolutionHashes listed = new SolutionHashes();
    private @Nullable Method latest;
    private volatile @Nullable Method owner;

    SolutionMerger(Run run) {
        this.run = run;
        long affordable = run.budget().memory() / 4 / SolutionHashes.BYTES_EACH;
        // Two members may list one tiling in different orientations, and these would not be seen to be the same.
        enough = run.goal().distinct() || run.goal().limit() == 1 ? 1 : (int) Math.min(MOST_SOLUTIONS, affordable);
    }

    /** Returns whether what the member finds can still be listed. */
    boolean admits(Method member) {
        return owner == null || owner == member;
    }

    /**
     * Returns whether as many solutions were listed as a member has found. If two ever had the same hash, one would be
     * left out, and this keeps such a listing from passing as complete.
     */
    boolean hasListed(Outcome outcome) {
        return run.goal().mode() != Goal.Mode.LIST || run.count().compareTo(outcome.count()) >= 0;
    }

    /** Lists a solution if it is new, and returns whether the member should go on. */
    synchronized boolean offer(Method member, Solution solution) {
        if (!admits(member)) {
            return false;
        }
        try {
            return !isNew(member, solution) || run.found(solution);
        } catch (OutOfMemoryError e) {
            // The solution may be remembered and yet not listed, so no other member can complete the listing.
            run.stop(Status.MEMORY);
            return false;
        }
    }

    private boolean isNew(Method member, Solution solution) {
        // No member repeats itself, so its solutions need not be looked up until another has one.
        if (member != latest) {
            latest = member;
            listed.index();
        }
        if (owner == null && listed.size() + 1 >= enough) {
            owner = member;
        }
        if (owner != null) {
            return !listed.hasIndexed() || !listed.isIndexed(SolutionHashes.of(solution));
        }
        long hash = SolutionHashes.of(solution);
        if (listed.isIndexed(hash)) {
            return false;
        }
        listed.add(hash);
        return true;
    }
}
