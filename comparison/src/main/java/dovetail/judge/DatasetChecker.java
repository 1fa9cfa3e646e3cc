package dovetail.judge;

import dovetail.check.Checker;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.runner.Job;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks the solutions of one dataset, for one run after another. It sets itself up at the first solution, which on a small
 * problem takes longer than all the checks.
 */
public final class DatasetChecker {
    private final Problem<?> problem;
    private @Nullable Checker checker;
    private @Nullable CanonicalTilings tilings;

    private DatasetChecker(Problem<?> problem) {
        this.problem = problem;
    }

    /** Returns a checker for each of the job's datasets. */
    public static List<DatasetChecker> of(Job job) {
        return job.datasets().stream().map(DatasetChecker::new).toList();
    }

    Problem<?> problem() {
        return problem;
    }

    /** Returns the rule that the solution breaks, or nothing if it is valid. */
    Optional<String> fault(Solution solution) {
        if (checker == null) {
            checker = Checker.of(problem);
        }
        return checker.fault(solution);
    }

    /** Returns the tiling that stands for all that count as this one under {@code --distinct}. */
    Layout canonical(Layout layout) {
        if (tilings == null) {
            tilings = new CanonicalTilings((Tiling) problem);
        }
        return tilings.canonical(layout);
    }
}
