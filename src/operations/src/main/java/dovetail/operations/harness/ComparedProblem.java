package dovetail.operations.harness;

import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.reader.LazyDatasets;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.operations.Query;
import dovetail.operations.optimum.Optimum;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * A query's datasets in two forms with the same solutions. As stated, nothing has been deduced. As reduced, they are what
 * {@code solve} searches: a Sudoku lacks the values that its givens rule out, and a packing has the bounds that follow
 * from its size.
 */
public final class ComparedProblem {
    /** Every run holds all problems of a collection at once. */
    private static final int MOST_IN_COLLECTION = 10_000;

    private final List<Problem<?>> stated = new ArrayList<>();
    private final IdentityHashMap<Problem<?>, Problem<?>> reduced = new IdentityHashMap<>();

    /** Loads the problem. Under an objective it also searches for the best size, and bounds both forms by that. */
    public ComparedProblem(Query query) {
        LoadedProblem loaded = query.load().nonEmpty();
        List<Problem<?>> datasets = loaded.datasets();
        if (loaded.isCollection() && datasets.size() > MOST_IN_COLLECTION) {
            throw new InputException("too large: " + datasets.size() + " problems, and compare takes at most "
                            + MOST_IN_COLLECTION + "; split the file")
                    .at(loaded.name());
        }
        for (int i = 0; i < datasets.size(); i++) {
            Problem<?> dataset = datasets.get(i);
            Problem<?> unreduced = datasets instanceof LazyDatasets lazy ? lazy.unreduced(i) : dataset;
            Optional<Optimum> optimum = query.optimum(dataset);
            stated.add(optimum.isEmpty() ? unreduced : optimum.get().bounding(unreduced));
            reduced.put(
                    stated.get(i), optimum.isEmpty() ? dataset : optimum.get().problem());
        }
    }

    /** Returns the datasets as they are stated. */
    public List<Problem<?>> datasets() {
        return List.copyOf(stated);
    }

    /** Returns the reduced form of one of the {@link #datasets}, and any other problem as it is. */
    public Problem<?> reduced(Problem<?> dataset) {
        return reduced.getOrDefault(dataset, dataset);
    }
}
