package dovetail.auto;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.solver.Goal;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** Plays out the turns of a favourite and one rival, whose progress is a given function of their seconds of work. */
class TurnOrderTest {
    private static final long SLICE = 1_000_000;

    @Test
    void aSteadyCountLosesLittleToASlowerRival() {
        assertThat(rivalSeconds(
                        Goal.count(), 10, seconds -> seconds / 10, seconds -> 1e5 * seconds, seconds -> 1e4 * seconds))
                .isBetween(0.03, 0.1);
    }

    @Test
    void aFavouriteThatGetsStuckSharesTheWorkEvenly() {
        assertThat(rivalSeconds(Goal.first(), 10, seconds -> Math.min(0.9, 10 * seconds), seconds -> 0, seconds -> 0))
                .isGreaterThan(10);
    }

    @Test
    void aRivalThatFindsSolutionsFasterGetsMostOfTheWork() {
        assertThat(rivalSeconds(
                        Goal.count(), 1, seconds -> seconds / 10, seconds -> 1e3 * seconds, seconds -> 1e5 * seconds))
                .isGreaterThan(10);
    }

    @Test
    void aLongListingIsLeftAloneForAsLongAsItFindsMore() {
        assertThat(rivalSeconds(Goal.all(), 10, seconds -> 0, seconds -> 1e7 * seconds, seconds -> 0))
                .isEqualTo(Method.LEARN.setUp(1000) / 1e9);
        assertThat(rivalSeconds(Goal.all(), 10, seconds -> 0, seconds -> 1e7 * Math.min(1, seconds), seconds -> 0))
                .isGreaterThan(10);
    }

    @Test
    void anOverrunPredictionLapsesByDegreesWhileSolutionsComeAndAtOnceWhenTheyStop() {
        Standing member = new Standing(Method.BITSET, 1, 0);
        member.book(2 * SLICE - 1, 100, 0, SLICE);
        assertThat(member.forecast()).isEqualTo(8.0 * SLICE);
        member.book(2 * SLICE, 100, 0, SLICE);
        assertThat(member.forecast()).isInfinite();
    }

    /** Returns the rival's work by the time that the favourite has done so much. */
    private static double rivalSeconds(
            Goal goal,
            double seconds,
            DoubleUnaryOperator fraction,
            DoubleUnaryOperator solutions,
            DoubleUnaryOperator rivalSolutions) {
        Standing favourite = new Standing(Method.BITSET, Method.BITSET.share(goal), 0);
        Standing rival = new Standing(Method.LEARN, Method.LEARN.share(goal), Method.LEARN.setUp(1000));
        for (long total = 0; favourite.spent() < 1e9 * seconds; total += SLICE) {
            Standing next = TurnOrder.of(goal, List.of(favourite, rival), total).get(0);
            double after = (next.searched() + SLICE) / 1e9;
            if (next == favourite) {
                next.book(SLICE, solutions.applyAsDouble(after), fraction.applyAsDouble(after), 0);
            } else {
                next.book(SLICE, rivalSolutions.applyAsDouble(after), 0, 0);
            }
        }
        return rival.spent() / 1e9;
    }
}
