package dovetail.bench;

import static dovetail.judge.Correctness.CONFIRMED;
import static dovetail.judge.Correctness.DISPUTED;
import static dovetail.judge.Correctness.UNCONFIRMED;
import static dovetail.judge.Correctness.WRONG;
import static org.assertj.core.api.Assertions.assertThat;

import dovetail.judge.Correctness;
import java.util.List;
import org.junit.jupiter.api.Test;

class BenchChecksTest {
    private final ResultsBuilder results = new ResultsBuilder();

    @Test
    void aMajorityBlamesNoOne() {
        results.counts("a", 4, 1).counts("b", 5, 1).counts("c", 4, 1);

        assertThat(checks()).containsOnly(DISPUTED);
    }

    @Test
    void aReferenceOutranksAnyMajority() {
        results.counts("a", 5, 1).counts("b", 5, 1).counts("c", 5, 1).counts("backtrack", 4, 1);

        assertThat(checks()).containsExactly(WRONG, WRONG, WRONG, UNCONFIRMED);
        assertThat(BenchChecks.of(results.build()).values())
                .extracting(PairingCheck::reason)
                .contains("b counts 5, but the plain reference backtrack counts 4");
    }

    @Test
    void aCheckedSolutionOutranksTheReference() {
        results.task("puzzle", "first").counts("plain", 0, 1).counts("a", 1, 1);

        assertThat(checks()).containsExactly(WRONG, CONFIRMED);
    }

    @Test
    void aTieLeavesBothSidesDisputed() {
        results.counts("a", 4, 1).counts("b", 4, 1).counts("c", 5, 1).counts("d", 5, 1);
        assertThat(checks()).containsOnly(DISPUTED);
    }

    @Test
    void repeatsAndLabelsOfOneEngineDoNotConfirmEachOther() {
        results.counts("a/x", 4, 1, 1, 1).counts("a/y", 4, 1);
        assertThat(checks()).containsOnly(UNCONFIRMED);
        results.counts("b", 5, 1);
        assertThat(checks()).containsOnly(DISPUTED);
    }

    @Test
    void oneWrongRepeatSpoilsThemAll() {
        results.counts("a", 4, 1).counts("b", 4, 1).counts("c", 4, 1, 1).counts("c", 3, 1);
        assertThat(checks()).containsExactly(CONFIRMED, CONFIRMED, WRONG);
    }

    @Test
    void aLowerBoundMustNotExceedTheTruth() {
        results.counts("plain", 4, 1).counts("b", 4, 1).timesOut("c", 4).timesOut("d", 5);
        assertThat(checks()).containsExactly(CONFIRMED, CONFIRMED, UNCONFIRMED, WRONG);
    }

    @Test
    void aLowerBoundAboveALoneAnswerDisputesIt() {
        results.counts("a", 4, 1).timesOut("b", 5).timesOut("c", 2);
        assertThat(checks()).containsExactly(DISPUTED, DISPUTED, UNCONFIRMED);
    }

    @Test
    void aCheckedSolutionOutweighsAMajorityThatFoundNone() {
        results.task("puzzle", "first").counts("a", 0, 1).counts("b", 0, 1).counts("c", 1, 1);
        assertThat(checks()).containsExactly(WRONG, WRONG, CONFIRMED);
    }

    @Test
    void aCheckedRouteRefutesLongerOnesButDoesNotProveItselfShortest() {
        results.task("rink", "first")
                .needsThrows("a", true, -1)
                .needsThrows("b", true, -1)
                .needsThrows("c", true, 7)
                .needsThrows("d", false, 8)
                .needsThrows("e", false, 7);
        assertThat(checks()).containsExactly(WRONG, WRONG, UNCONFIRMED, WRONG, UNCONFIRMED);
    }

    @Test
    void aCheaperSolutionRefutesTheSameRankOfOthers() {
        results.task("cover", "cheapest:2")
                .costs("a", 3L, 5L)
                .costs("b", 3L, 6L)
                .costs("c", 3L, 5L)
                .costs("d", 3L);
        assertThat(checks()).containsExactly(CONFIRMED, WRONG, CONFIRMED, WRONG);
    }

    private List<Correctness> checks() {
        return BenchChecks.of(results.build()).values().stream()
                .map(PairingCheck::correctness)
                .toList();
    }
}
