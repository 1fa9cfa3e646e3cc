package dovetail.judge;

import dovetail.model.Solution;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong on one dataset.
 *
 * @param fault what sort of thing
 * @param wrongSolver the label of the solver that is wrong, or nothing if solvers differ and it is not known which
 * @param dataset the dataset's index, from 0
 * @param message a whole sentence without its full stop, which names the solvers
 * @param witness the solution that the message speaks of
 */
public record JudgeFinding(
        Fault fault, Optional<String> wrongSolver, int dataset, String message, Optional<Solution> witness) {
    /** Returns whether solvers differ and it is not known which is wrong. */
    public boolean isUndecided() {
        return wrongSolver.isEmpty();
    }

    /** Returns a finding whose message is the solver's label followed by the description. */
    static JudgeFinding against(
            String wrongSolver, int dataset, Fault fault, String description, @Nullable Solution witness) {
        return new JudgeFinding(
                fault,
                Optional.of(wrongSolver),
                dataset,
                wrongSolver + " " + description,
                Optional.ofNullable(witness));
    }

    static JudgeFinding undecided(int dataset, Fault fault, String message) {
        return new JudgeFinding(fault, Optional.empty(), dataset, message, Optional.empty());
    }
}
