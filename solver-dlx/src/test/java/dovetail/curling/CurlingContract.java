package dovetail.curling;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.Curling;
import dovetail.model.Limit;
import dovetail.model.Route;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import dovetail.testing.SolverContract;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the handwritten Curling back ends promise beyond the common contract. */
abstract class CurlingContract extends SolverContract {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "the edge is no wall, 30/12, -1",
        "no throw goes into an adjacent block, 213, -1",
        "a block that is hit vanishes, 3102, 2",
        "the stone stops in front of the block, 20113, 3",
        "a cell may be visited again once a block is gone, 10213, 3"
    })
    void theUsualMistakesAreAvoided(String rule, String drawing, int fewest) {
        assertThat(Boards.first(solver(), Curling.drawn(drawing)).throwCount())
                .as(rule)
                .hasValue(fewest);
    }

    @Test
    void aRouteMayTakeExactlyTheLimitAndNoMore() {
        Curling tunnel = Curling.drawn("20" + "1".repeat(10) + "3");
        assertThat(Boards.first(solver(), tunnel).throwCount()).hasValue(-1);
        assertThat(Boards.first(solver(), tunnel.withMaxThrows(11)).throwCount())
                .hasValue(11);
    }

    @Test
    void theLongestRouteAllowedDoesNotOverflowTheStack() {
        int most = Limit.THROWS.most();
        Curling tunnel = Curling.drawn("20" + "1".repeat(most - 1) + "3").withMaxThrows(most);
        assertThat(Boards.routes(solver(), tunnel)).containsExactly(Route.of("R".repeat(most)));
    }

    @Test
    void aSearchThatIsOutOfTimeGivesTheBoundThatItProved() {
        // No back end settles this board in many seconds.
        String rows = """
                00000000010010110000
                00000010000001000000
                00001000000000100000
                00010000000000000000
                00000000000011001003
                00000000000000110011
                00000000001001000100
                01000000000000000000
                00000110000000010000
                01000000001010000001
                01000001001000000000
                00010110000001000000
                00000000000000001000
                00000000010000000001
                00000000000010010001
                01000000001000100000
                00000000110010000000
                01001000000010000000
                20100010111000010100
                00000001001000010011
                """;
        Curling endless = Curling.drawn(rows.strip().replace('\n', '/')).withMaxThrows(100);
        Outcome outcome;
        Duration time = Duration.ofMillis(300);
        do {
            // On a busy machine the first time may pass before anything is proved.
            outcome = solver().solve(endless, Goal.count(), Budget.unlimited().withTimeout(time));
            time = time.multipliedBy(2);
        } while (outcome.throwCount().orElseThrow() < 2 && time.toSeconds() < 10);
        assertThat(outcome.status()).isIn(Status.TIMEOUT, Status.MEMORY);
        int bound = outcome.throwCount().orElseThrow();
        assertThat(bound).isBetween(2, 100);
        assertThat(Boards.first(new AStarSolver(), endless.withMaxThrows(Math.min(bound - 1, 20)))
                        .throwCount())
                .hasValue(-1);
    }
}
