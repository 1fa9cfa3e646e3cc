package dovetail.small;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.model.ExactCover;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import dovetail.testing.SolverContract;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallSolverTest extends SolverContract {
    private final SmallSolver small = new SmallSolver();

    @Override
    protected Solver solver() {
        return small;
    }

    @Override
    protected boolean takesMultiplicities() {
        return false;
    }

    @Override
    protected int cases() {
        return 1000;
    }

    @ParameterizedTest
    @CsvSource({"queens:8, 92", "queens:10, 724", "langford:8, 300", "random-sudoku:2x16, 288"})
    void coversOfSeveralWordsHaveTheirPublishedCounts(String name, int count) {
        assertThat(small.count(BuiltIns.named(name))).isEqualTo(count);
    }

    @Test
    void anAttemptListsAllSolutionsOrNone() {
        int answered = 0;
        for (int seed = 0; seed < 1000; seed++) {
            ExactCover cover = RandomProblems.cover(seed);
            List<Solution> found = new ArrayList<>();
            if (small.attempt(cover, Goal.all(), Budget.unlimited(), found::add).isPresent()) {
                assertThat(found).as("seed %d", seed).containsExactlyInAnyOrderElementsOf(BruteForce.solutions(cover));
                answered++;
            } else {
                assertThat(found).isEmpty();
            }
        }
        assertThat(answered).isGreaterThan(100);
    }

    @Test
    void anAttemptGivesUpOnManySolutionsAndOnLongSearches() {
        for (String name : List.of("queens:8", "langford:13")) {
            List<Solution> found = new ArrayList<>();
            assertThat(small.attempt(BuiltIns.named(name), Goal.all(), Budget.unlimited(), found::add))
                    .isEmpty();
            assertThat(found).isEmpty();
        }
    }
}
