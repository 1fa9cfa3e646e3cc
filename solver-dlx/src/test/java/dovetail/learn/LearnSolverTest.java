package dovetail.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.Classics;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import dovetail.testing.SolverContract;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new LearnSolver();
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "dive", "backtrack", "weighted", "activity"})
    void everyModeGivesThePublishedCountOfNineQueens(String mode) {
        Budget oneThread = Budget.unlimited().withThreads(1);
        assertThat(solver().withSetting("mode", mode)
                        .solve(Classics.queens(9), Goal.count(), oneThread)
                        .orThrow()
                        .count())
                .isEqualTo(352);
    }
}
