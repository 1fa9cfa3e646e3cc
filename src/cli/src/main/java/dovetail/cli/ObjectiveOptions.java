package dovetail.cli;

import dovetail.model.InputException;
import dovetail.operations.Query;
import dovetail.operations.optimum.Objective;
import picocli.CommandLine.Option;

/** The options that pick solutions by their size. */
final class ObjectiveOptions {
    @Option(
            names = "--most-pieces",
            description =
                    "Tilings: pieces may be left out and cells left empty; take the packings with the most pieces.")
    boolean mostPieces;

    @Option(names = "--fewest", description = "Take only the solutions with the fewest options or pieces.")
    boolean fewest;

    boolean isGiven() {
        return mostPieces || fewest;
    }

    /** Returns the query with the objective, if one is given. */
    Query apply(Query query) {
        if (mostPieces && fewest) {
            throw new InputException("--most-pieces and --fewest contradict each other; give one");
        }
        return isGiven() ? query.objective(fewest ? Objective.FEWEST : Objective.MOST_PIECES) : query;
    }
}
