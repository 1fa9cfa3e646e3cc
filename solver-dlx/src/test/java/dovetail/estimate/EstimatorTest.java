package dovetail.estimate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.bitset.BitsetSolver;
import dovetail.catalog.BuiltIns;
import dovetail.dlx.DlxSolver;
import dovetail.model.Problem;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.StoppedException;
import dovetail.split.EncodedSolver;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EstimatorTest {
    private static final Budget ONE_THREAD = Budget.unlimited().withThreads(1);

    @ParameterizedTest
    @CsvSource({
        "bitset, pentominoes:6x10",
        "bitset, pentominoes:3x20",
        "bitset, pentominoes:2x3x10",
        "bitset, calendar:01-25",
        "bitset, queens:12",
        "dlx, soma",
        "dlx, langford:8",
        "dlx, katamino:FLNPTUVY"
    })
    void predictedNodesAreWithinAFactorOfTwo(String backend, String name) {
        checkNodes(backend, BuiltIns.named(name), 5_000);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "pentominoes:6x10",
                "pentominoes:5x12",
                "pentominoes:4x15",
                "pentominoes:2x5x6",
                "one-sided-pentominoes:3x30",
                "dominoes:8x8",
                "queens:14",
                "langford:12"
            })
    void soAreThoseOfTheLargerProblemsOnBothBackEnds(String name) {
        checkNodes("bitset", BuiltIns.named(name), 20_000);
        checkNodes("dlx", BuiltIns.named(name), 20_000);
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"pentominoes:3x4x5", "queens:15", "one-sided-pentominoes:5x18"})
    void soAreThoseOfTheLargest(String name) {
        checkNodes("bitset", BuiltIns.named(name), 50_000);
    }

    @Test
    void aCountThatEndsDuringTheTrialIsReportedAsItIs() {
        Estimate estimate = new Estimator(new DlxSolver()).estimate(BuiltIns.named("katamino:LYT"), true, ONE_THREAD);
        assertThat(estimate.finished()).isPresent();
        assertThat(estimate.solutions()).isEqualTo(Interval.exactly(1));
    }

    @Test
    void aCountOfHoursIsPredictedWithoutRunningIt() {
        Estimate estimate = new Estimator(new BitsetSolver()).estimate(BuiltIns.named("queens:20"), false, ONE_THREAD);
        // OEIS A000170.
        double solutions = 39_029_188_884.0;
        assertThat(estimate.finished()).isEmpty();
        assertThat(estimate.solutions().value()).isBetween(solutions / 2, solutions * 2);
        assertThat(estimate.nodes().low()).isGreaterThan(solutions);
        assertThat(estimate.seconds().value())
                .isStrictlyBetween(estimate.seconds().low(), estimate.seconds().high());
    }

    @Test
    void aCancelledEstimateGivesNoFigures() {
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        Budget budget = ONE_THREAD.withCancellation(cancellation);
        assertThatThrownBy(() -> new Estimator(new DlxSolver()).estimate(BuiltIns.named("queens:20"), false, budget))
                .isInstanceOf(StoppedException.class);
    }

    @Test
    void theIntervalHoldsTheTrueMeanAboutNineteenTimesInTwenty() {
        Random random = new Random(1);
        int held = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Mean mean = new Mean();
            IntStream.range(0, 1010).forEach(guess -> mean.add(-Math.log(1 - random.nextDouble())));
            held += mean.interval().low() <= 1 && 1 <= mean.interval().high() ? 1 : 0;
        }
        assertThat(held).isBetween(925, 975);
    }

    /** Probes by number and not by the clock, so that a busy machine gets the same prediction. */
    private static void checkNodes(String backend, Problem<?> problem, int rounds) {
        EncodedSolver solver = backend.equals("dlx") ? new DlxSolver() : new BitsetSolver();
        Encoding encoding = Encoding.of(problem);
        Probes probes = Probes.of(solver, problem, encoding, Goal.count(), ONE_THREAD);
        probes.run(() -> probes.nodes().size() < rounds);
        double nodes = (double) solver.solve(problem, Goal.count(), ONE_THREAD).nodes();
        assertThat(probes.nodes().value()).as(backend).isBetween(nodes / 2, nodes * 2);
    }
}
