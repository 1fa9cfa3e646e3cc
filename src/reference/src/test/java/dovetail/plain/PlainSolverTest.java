package dovetail.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.testing.SolverContract;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new PlainSolver();
    }

    @Override
    protected int cases() {
        return 600;
    }

    @ParameterizedTest
    @CsvSource({"queens:6, 4", "queens:8, 92", "queens:10, 724"})
    void countsAreThePublishedOnes(String name, long count) {
        assertThat(solver().count(BuiltIns.named(name))).isEqualTo(count);
    }

    @Test
    void aDeepSearchDoesNotOverflowTheStack() {
        int items = 200_000;
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < items; item++) {
            builder.primary("i" + item);
        }
        for (int item = 0; item < items; item++) {
            builder.entry(item).endOption(0);
        }
        assertThat(solver().stream(builder.build())).singleElement().matches(selection -> selection.size() == items);
    }

    @Test
    void aSearchStoppedByTheDeadlineCallsNoSolutionTheCheapest() {
        List<Solution> found = new ArrayList<>();
        Outcome outcome = solver().solve(
                        BuiltIns.named("queens:20"),
                        Goal.cheapest(1_000_000),
                        Budget.unlimited().withTimeout(Duration.ofMillis(100)),
                        found::add);
        assertThat(outcome.status()).isEqualTo(Status.TIMEOUT);
        assertThat(found).isEmpty();
    }

    @Test
    void theCheapestSolutionsKeepToTheMemoryOfTheBudget() {
        Outcome outcome = solver().solve(
                        BuiltIns.named("queens:8"),
                        Goal.cheapest(92),
                        Budget.unlimited().withMemory(1000));
        assertThat(outcome.status()).isEqualTo(Status.MEMORY);
        assertThat(outcome.count()).isZero();
    }
}
