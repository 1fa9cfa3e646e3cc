package dovetail.curling;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.check.Checker;
import dovetail.model.Curling;
import dovetail.model.Route;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AStarSolverTest extends CurlingContract {
    @Override
    protected Solver solver() {
        return new AStarSolver();
    }

    @Property(tries = 2000, seed = "1")
    void allThreeSearchesFindTheSameRoutes(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 24) int width,
            @ForAll @IntRange(min = 1, max = 24) int height,
            @ForAll @IntRange(min = 10, max = 80) int percent) {
        Curling board = Boards.random(seed, width, height, percent / 100.0, 11);
        List<Solution> routes = Boards.routes(new DfsSolver(), board);
        assertThat(Boards.routes(solver(), board)).containsExactlyInAnyOrderElementsOf(routes);
        assertThat(Boards.routes(new BfsSolver(), board)).containsExactlyInAnyOrderElementsOf(routes);
    }

    @Property(tries = 1500, seed = "2")
    void sparseBoardsWithManyThrowsHaveTheRoutesOfBreadthFirstSearch(
            @ForAll long seed,
            @ForAll @IntRange(min = 6, max = 14) int side,
            @ForAll @IntRange(min = 8, max = 24) int blocks,
            @ForAll boolean statesFit) {
        Curling board = Boards.random(seed, side, side, (double) blocks / (side * side), 100);
        Budget budget = Budget.unlimited().withMemory(statesFit ? 1 << 30 : 22L * (side + 2) * (side + 2));
        List<Solution> expected = Boards.routes(new BfsSolver(), board);
        List<Solution> routes = new ArrayList<>();
        solver().solve(board, Goal.all(), budget, routes::add).orThrow();
        assertThat(routes).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(solver().solve(board, Goal.count(), budget).count()).isEqualTo(expected.size());
    }

    @ParameterizedTest
    @CsvSource({"30, 0.06", "40, 0.04"})
    void noSparseBoardStallsTheSearch(int side, double density) {
        for (int seed = 0; seed < 300; seed++) {
            Outcome outcome = Boards.first(solver(), Boards.random(seed, side, side, density, 100));
            assertThat(outcome.nodes()).as("board " + seed).isLessThan(500_000);
        }
    }

    @Test
    void longRoutesTakeAHundredthOfTheWorkOfDepthFirstSearch() {
        long informed = 0;
        long plain = 0;
        for (int seed = 0, boards = 0; boards < 5; seed++) {
            Curling board = Boards.random(seed, 50, 50, 0.3, 16);
            Outcome outcome = Boards.first(solver(), board);
            if (outcome.throwCount().orElseThrow() >= 14) {
                Outcome reference = Boards.first(new DfsSolver(), board);
                assertThat(outcome.throwCount()).isEqualTo(reference.throwCount());
                informed += outcome.nodes() + outcome.counters().get("relaxed");
                plain += reference.nodes();
                boards++;
            }
        }
        assertThat(informed).isLessThan(plain / 100);
    }

    @Test
    void aVeryLongRouteAcrossALargeBoardIsValid() {
        Curling board = Boards.random(8, 1000, 1000, 0.1, 100);
        Route route = solver().first(board).orElseThrow();
        assertThat(route.length()).isGreaterThan(40);
        assertThat(Checker.of(board).fault(route)).isEmpty();
    }

    @Test
    void aGoalInACornerIsSoonKnownToBeOutOfReach() {
        int side = 60;
        for (int seed = 0; seed < 10; seed++) {
            BitSet blocks = Boards.random(seed, side, side, 0.3, 0).blocks();
            int middle = side * side / 2 + side / 2;
            blocks.clear(middle);
            blocks.clear(0);
            Outcome outcome = Boards.first(solver(), new Curling(side, side, blocks, middle, 0, 100));
            assertThat(outcome.throwCount()).hasValue(-1);
            assertThat(outcome.nodes()).isLessThan(100_000);
        }
    }

    @Test
    void tablesThatDoNotFitTheBudgetStopTheSearch() {
        Budget tight = Budget.unlimited().withMemory(1000);
        assertThat(solver().solve(Boards.random(0, 50, 50, 0.3, 10), Goal.first(), tight)
                        .status())
                .isEqualTo(Status.MEMORY);
    }
}
