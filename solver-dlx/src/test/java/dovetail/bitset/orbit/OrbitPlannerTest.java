package dovetail.bitset.orbit;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.auto.AutoSolver;
import dovetail.bitset.BitsetSolver;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.plain.PlainSolver;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.split.EncodedSolver;
import dovetail.testing.RandomProblems;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrbitPlannerTest {
    private static final Solver USUAL = new BitsetSolver();
    private static final Solver ALWAYS = USUAL.withSetting("orbits", "always");
    private static final Solver OFF = USUAL.withSetting("orbits", "off");

    @Test
    void symmetricCoversCountAsThePlainReferenceDoes() {
        int cases = Integer.getInteger("orbit.cases", 1500);
        int telling = 0;
        for (int seed = 0; seed < cases; seed++) {
            ExactCover cover = SymmetricCovers.rings(seed);
            BigInteger expected = count(new PlainSolver(), cover).count();
            EncodedSolver solver = (EncodedSolver) ALWAYS.withSetting("kernel", seed % 2 == 0 ? "matrix" : "sweep");
            Outcome outcome = seed % 5 == 0
                    ? solver.solveInParts(
                            cover, Goal.count(), 40, Budget.unlimited().withThreads(2), solution -> {})
                    : count(solver, cover);
            assertThat(outcome.count()).as("seed " + seed).isEqualTo(expected);
            assertThat(outcome.status()).isEqualTo(Status.COMPLETE);
            telling += usedOrbits(outcome) && expected.signum() > 0 ? 1 : 0;
        }
        assertThat(telling).as("cases with both orbits and solutions").isGreaterThan(cases / 3);
    }

    @Test
    void otherCoversAndTilingsKeepTheirCounts() {
        for (int seed = 0; seed < 200; seed++) {
            for (Problem<?> problem : new Problem<?>[] {RandomProblems.cover(seed), RandomProblems.tiling(seed)}) {
                assertThat(count(ALWAYS, problem).count())
                        .as("seed " + seed)
                        .isEqualTo(count(OFF, problem).count());
            }
        }
    }

    @Test
    void aGroupMayBeLargerThanALong() {
        BigInteger factorial =
                IntStream.rangeClosed(1, 25).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
        assertThat(count(USUAL, SymmetricCovers.permutations(25)).count()).isEqualTo(factorial);
    }

    /** The counts are terms of OEIS A002860 and A001201. */
    @Test
    void largeGroupsGivePublishedCounts() {
        assertThat(count(USUAL, SymmetricCovers.latinSquares(6)).count().longValueExact())
                .isEqualTo(812_851_200);
        assertThat(count(ALWAYS, SymmetricCovers.tripleSystems(9, 1)).count().longValueExact())
                .isEqualTo(840);
    }

    @Test
    void itemsThatTakeSeveralOptionsAreBranchedOn() {
        ExactCover cover = SymmetricCovers.tripleSystems(7, 2);
        Outcome outcome = count(ALWAYS, cover);
        assertThat(usedOrbits(outcome)).isTrue();
        assertThat(outcome.count()).isEqualTo(count(new PlainSolver(), cover).count());
    }

    @Test
    void allEightSymmetriesOfAChessboardSaveNodes() {
        Outcome whole = count(OFF, SymmetricCovers.queens(11));
        Outcome byOrbits = count(ALWAYS, SymmetricCovers.queens(11));
        assertThat(byOrbits.count().intValueExact()).isEqualTo(2680);
        assertThat(byOrbits.nodes()).isLessThan(whole.nodes() / 5);
    }

    @Test
    void aSymmetryThatOnlySubproblemsHaveIsUsed() {
        ExactCover whole = SymmetricCovers.queens(9);
        // The middle row keeps two squares, and both attack the one square that is missing elsewhere.
        ExactCover cover = whole.restrictedTo(IntStream.range(0, 81)
                .filter(square -> square != 27 && (square / 9 != 4 || square % 9 < 2))
                .toArray());
        Outcome outcome = count(ALWAYS, cover);
        assertThat(usedOrbits(outcome)).isTrue();
        assertThat(outcome.count()).isEqualTo(count(new PlainSolver(), cover).count());
    }

    @Test
    void aStoppedCountIsALowerBound() {
        Cancellation cancellation = new Cancellation();
        Progress stopAtFirstSolutions = new Progress() {
            @Override
            public void update(double fraction) {}

            @Override
            public void counted(BigInteger atLeast) {
                if (atLeast.signum() > 0) {
                    cancellation.cancel();
                }
            }
        };
        Budget budget =
                Budget.unlimited().withThreads(1).withCancellation(cancellation).withProgress(stopAtFirstSolutions);
        Outcome outcome = USUAL.solve(SymmetricCovers.queens(15), Goal.count(), budget, solution -> {});
        assertThat(outcome.status()).isEqualTo(Status.INTERRUPT);
        assertThat(usedOrbits(outcome)).isTrue();
        assertThat(outcome.count().intValueExact()).isBetween(1, 2_279_183);
    }

    @Test
    void onlyALongCountWithBothSettingsOnUsesOrbits() {
        ExactCover cover = SymmetricCovers.queens(6);
        Solver auto = new AutoSolver().withSetting("small", "off").withSetting("simplify", "off");
        assertThat(usedOrbits(count(auto, SymmetricCovers.queens(14)))).isTrue();
        assertThat(usedOrbits(count(auto.withSetting("orbits", "always"), cover)))
                .isTrue();
        assertThat(usedOrbits(count(auto, cover))).isFalse();
        assertThat(usedOrbits(count(USUAL, cover))).isFalse();
        assertThat(usedOrbits(count(ALWAYS.withSetting("symmetry", "off"), cover)))
                .isFalse();
        assertThat(usedOrbits(ALWAYS.solve(cover, Goal.all(), Budget.unlimited(), solution -> {})))
                .isFalse();
    }

    private static boolean usedOrbits(Outcome outcome) {
        return outcome.counters().containsKey("orbitParts");
    }

    private static Outcome count(Solver solver, Problem<?> problem) {
        return solver.solve(problem, Goal.count(), Budget.unlimited().withThreads(1), solution -> {});
    }
}
