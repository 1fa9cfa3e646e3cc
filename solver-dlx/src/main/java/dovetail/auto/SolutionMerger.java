package dovetail.auto;

import dovetail.model.Solution;
import dovetail.solver.Run;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes one listing, without repeats, of what several members find. It remembers the solutions until one member has
 * found a good many. That member then owns the listing, and skips only what the others had listed before.
 */
final class SolutionMerger {
    private static final int MOST_SOLUTIONS = 20_000;

    /** About what a remembered solution takes for each primary item, at most. */
    private static final int BYTES_PER_ITEM = 8;

    private static final long MOST_BYTES = 32 << 20;

    private final Run run;
    private final int enough;
    private final Map<Method, Integer> counts = new HashMap<>();

    /** Most listings come from one member alone, so solutions are hashed only when a second member has one. */
    private final List<Solution> unhashed = new ArrayList<>();

    private final Set<Solution> listed = new HashSet<>();
    private volatile @Nullable Method owner;

    SolutionMerger(Run run, int primaryItems) {
        this.run = run;
        long bytes = Math.min(MOST_BYTES, run.budget().memory() / 8);
        // Two members may list one tiling in different orientations, and these would not be seen to be the same.
        enough =
                run.goal().distinct() ? 1 : (int) Math.min(MOST_SOLUTIONS, bytes / BYTES_PER_ITEM / (primaryItems + 8));
    }

    /** Returns whether all that the member finds is listed, so that its end is the end of the listing. */
    boolean admits(Method member) {
        return owner == null || owner == member;
    }

    /** Lists a solution if it is new, and returns whether the member should go on. */
    synchronized boolean offer(Method member, Solution solution) {
        if (!admits(member)) {
            return false;
        }
        try {
            boolean isNew = owner == null ? remember(member, solution) : listed.isEmpty() || !listed.contains(solution);
            return !isNew || run.found(solution);
        } catch (OutOfMemoryError e) {
            // The solution may be remembered and yet not listed, so no other member can complete the listing.
            run.stop(Status.MEMORY);
            return false;
        }
    }

    private boolean remember(Method member, Solution solution) {
        int count = counts.getOrDefault(member, 0) + 1;
        counts.put(member, count);
        if (count >= enough) {
            owner = member;
        }
        if (counts.size() == 1) {
            return unhashed.add(solution);
        }
        listed.addAll(unhashed);
        unhashed.clear();
        return listed.add(solution);
    }
}
