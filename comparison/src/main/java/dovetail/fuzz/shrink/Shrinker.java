package dovetail.fuzz.shrink;

import dovetail.generate.Feature;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.solver.Cancellation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Greedy reduction, after Zeller and Hildebrandt's delta debugging: it tries each reduction of a problem, keeps those after
 * which the fault still shows, and ends when none is left to keep.
 */
public final class Shrinker {
    private final Predicate<List<Problem<?>>> showsFault;
    private final Cancellation cancellation;
    private final Set<Feature> allowed = EnumSet.noneOf(Feature.class);
    private final Set<List<Problem<?>>> tried = new HashSet<>();
    private List<Problem<?>> smallest;

    private Shrinker(List<Problem<?>> datasets, Predicate<List<Problem<?>>> showsFault, Cancellation cancellation) {
        this.showsFault = showsFault;
        this.cancellation = cancellation;
        smallest = datasets;
        datasets.forEach(problem -> allowed.addAll(Feature.of(problem)));
        tried.add(datasets);
    }

    /**
     * Returns datasets that show the fault, none of whose reductions does; or, if it is cancelled, the smallest so far. They
     * have no {@link Feature} that the original lacks, as a solver that lacks it too would be wrong for a new reason.
     */
    public static List<Problem<?>> shrink(
            List<Problem<?>> datasets, Predicate<List<Problem<?>>> showsFault, Cancellation cancellation) {
        Shrinker shrinker = new Shrinker(datasets, showsFault, cancellation);
        List<Problem<?>> before;
        do {
            before = shrinker.smallest;
            shrinker.pass();
        } while (!shrinker.smallest.equals(before));
        return shrinker.smallest;
    }

    /** After a reduction is kept, the pass goes on from the same place in the new list of reductions. */
    private void pass() {
        List<Supplier<List<Problem<?>>>> reductions = reductions(smallest);
        for (int next = 0; next < reductions.size() && !cancellation.isCancelled(); ) {
            if (keeps(reductions.get(next))) {
                reductions = reductions(smallest);
            } else {
                next++;
            }
        }
    }

    private boolean keeps(Supplier<List<Problem<?>>> reduction) {
        List<Problem<?>> candidate;
        try {
            candidate = reduction.get();
        } catch (InputException illFormed) {
            return false;
        }
        boolean keeps = !candidate.isEmpty()
                && candidate.stream().allMatch(problem -> allowed.containsAll(Feature.of(problem)))
                && tried.add(candidate)
                && showsFault.test(candidate);
        if (keeps) {
            smallest = candidate;
            // Only what is smaller can come up again, so the larger ones need no memory.
            tried.clear();
            tried.add(candidate);
        }
        return keeps;
    }

    private static List<Supplier<List<Problem<?>>>> reductions(List<Problem<?>> datasets) {
        List<Supplier<List<Problem<?>>>> reductions = new ArrayList<>(ListEdits.withChunksRemoved(datasets));
        for (int i = 0; i < datasets.size(); i++) {
            int index = i;
            for (Supplier<? extends Problem<?>> reduction : reductions(datasets.get(i))) {
                reductions.add(() -> ListEdits.with(datasets, index, reduction.get()));
            }
        }
        return reductions;
    }

    private static List<? extends Supplier<? extends Problem<?>>> reductions(Problem<?> problem) {
        if (problem instanceof Curling board) {
            return CurlingReductions.of(board);
        }
        return problem instanceof Tiling tiling
                ? TilingReductions.of(tiling)
                : CoverReductions.of((ExactCover) problem);
    }
}
