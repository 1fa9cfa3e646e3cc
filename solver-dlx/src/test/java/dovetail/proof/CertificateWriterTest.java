package dovetail.proof;

import static dovetail.proof.Proofs.PROVERS;
import static dovetail.proof.Proofs.bruteForce;
import static dovetail.proof.Proofs.check;
import static dovetail.proof.Proofs.prove;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.auto.AutoSolver;
import dovetail.bitset.BitsetSolver;
import dovetail.catalog.BuiltIns;
import dovetail.certificate.CertifiedAnswer;
import dovetail.certificate.CertifiedAnswer.Question;
import dovetail.curling.AStarSolver;
import dovetail.dlx.DlxSolver;
import dovetail.learn.LearnSolver;
import dovetail.memo.MemoSolver;
import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import dovetail.solver.StoppedException;
import dovetail.testing.RandomProblems;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertificateWriterTest {
    @Test
    void everyCertificateOfARandomCoverIsAcceptedWithTheBruteForceAnswer() {
        for (long seed = 0; seed < 600; seed++) {
            assertAccepted(RandomProblems.cover(seed), Question.COUNT, PROVERS, seed);
            assertAccepted(RandomProblems.cover(seed), Question.LEAST_COST, PROVERS.subList(0, 2), seed);
        }
    }

    @Test
    void everyCertificateOfARandomTilingIsAcceptedWithTheBruteForceCount() {
        for (long seed = 0; seed < 150; seed++) {
            assertAccepted(RandomProblems.tiling(seed), Question.COUNT, PROVERS, seed);
        }
    }

    @Test
    void everyCertificateOfARandomCurlingBoardIsAcceptedWithTheBruteForceAnswer() {
        for (long seed = 0; seed < 600; seed++) {
            Curling board = RandomProblems.curling(seed).withMaxThrows((int) (seed % 11));
            assertAccepted(board, Question.FEWEST_THROWS, List.of(new AStarSolver()), seed);
        }
    }

    @Test
    void aGoalOutOfReachIsCertifiedUnderAHighLimit() {
        int withPasses = 0;
        for (Problem<?> each : BuiltIns.datasets("random-curling:800x20x20", false, 60)) {
            Curling board = (Curling) each;
            String certificate =
                    prove(new AStarSolver(), board, false, Budget.unlimited().withTimeout(Duration.ofSeconds(30)));
            int fewest = new AStarSolver().first(board).map(Route::length).orElse(-1);
            assertThat(check(board, certificate)).hasToString(Integer.toString(fewest));
            withPasses += certificate.contains("passes 0 ") ? 1 : 0;
        }
        assertThat(withPasses).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "dominoes:4x6, 281",
        "queens:8, 92",
        "costas:6, 116",
        "pentominoes:3x20, 8",
        "kings:4, 79",
        "partridge:3, 0"
    })
    void publishedCountsAreCertified(String name, String count) {
        Problem<?> problem = BuiltIns.named(name);
        for (Solver solver : name.startsWith("pentominoes") ? List.of(new MemoSolver()) : PROVERS) {
            assertThat(check(problem, prove(solver, problem, false))).hasToString(count);
        }
    }

    @Test
    void learnedClausesAreDeletedAgain() {
        Problem<?> problem = BuiltIns.named("queens:9");
        String certificate = prove(new LearnSolver().withSetting("mode", "activity"), problem, false);
        assertThat(certificate).contains("\nd ");
        assertThat(check(problem, certificate)).hasToString("352");
    }

    @Test
    void sharedCasesCertifyACountBeyondListing() {
        Problem<?> problem = BuiltIns.named("dominoes:12x12");
        assertThat(check(problem, prove(new AutoSolver(), problem, false))).hasToString("53060477521960000");
    }

    @Test
    void weightsCertifyTheMutilatedBoardInAFewKilobytes() {
        Problem<?> problem = BuiltIns.named("mutilated-dominoes:30");
        String certificate = prove(new AutoSolver(), problem, false);
        assertThat(certificate).hasSizeLessThan(4000);
        assertThat(check(problem, certificate)).hasToString("0");
    }

    @Test
    void aSearchThatOutgrowsItsMemoryStillWritesTheWholeProof() {
        Problem<?> problem = BuiltIns.named("dominoes:6x8");
        for (Solver solver : List.of(new AutoSolver(), new MemoSolver())) {
            assertThat(check(
                            problem,
                            prove(solver, problem, false, Budget.unlimited().withMemory(16_000))))
                    .hasToString("167089");
        }
    }

    @Test
    void aBackEndWithoutStepsRefusesAndAStoppedOneThrows() {
        Problem<?> problem = BuiltIns.named("queens:30");
        assertThatThrownBy(() -> prove(new BitsetSolver(), problem, false))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("bitset cannot certify this");
        assertThatThrownBy(() -> prove(new MemoSolver(), problem, true)).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> prove(
                        new DlxSolver(), problem, false, Budget.unlimited().withTimeout(Duration.ofMillis(30))))
                .isInstanceOf(StoppedException.class);
    }

    private static void assertAccepted(Problem<?> problem, Question question, List<Solver> solvers, long seed) {
        CertifiedAnswer expected = new CertifiedAnswer(question, bruteForce(problem, question));
        for (Solver solver : solvers) {
            assertThat(check(problem, prove(solver, problem, question == Question.LEAST_COST)))
                    .as("%s on seed %d", solver.name(), seed)
                    .isEqualTo(expected);
        }
    }
}
