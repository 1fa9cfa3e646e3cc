package dovetail.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.judge.Fault;
import dovetail.judge.JudgeFinding;
import dovetail.judge.SolverResult;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.process.ResourceLimits;
import dovetail.runner.Ending;
import dovetail.runner.FaultySolver;
import dovetail.runner.Job;
import dovetail.runner.LocalRunner;
import dovetail.runner.SolverRunner;
import dovetail.runner.Worker;
import dovetail.solver.Goal;
import dovetail.testing.BruteForce;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Deliberately broken back ends, each in a real worker process. */
class BrokenBackendTest {
    private static final Worker WORKER = new Worker(FaultySolver.command());

    @AfterAll
    static void close() {
        WORKER.close();
    }

    /** A problem of each kind, with at least two solutions. */
    static List<Problem<?>> problems() {
        return List.of(
                ExactCover.builder()
                        .primary("a", "b")
                        .option("a")
                        .option("b")
                        .option("a", "b")
                        .build(),
                BuiltIns.named("dominoes:2x4", false),
                Curling.drawn("201/030/100"));
    }

    @ParameterizedTest
    @MethodSource("problems")
    void soundBackEndsAgree(Problem<?> problem) {
        CompareVerdict verdict = check(FaultySolver.TWIN, problem);

        assertThat(verdict.conclusion()).isEqualTo(CompareVerdict.Conclusion.AGREE);
        assertThat(verdict.entries()).noneMatch(SolverResult::byCount);
    }

    @ParameterizedTest
    @MethodSource("problems")
    void aDroppedSolutionIsShown(Problem<?> problem) {
        assertThat(BruteForce.solutions(problem)).contains(witness(FaultySolver.DROPS, problem, Fault.MISSING));
    }

    @ParameterizedTest
    @MethodSource("problems")
    void aRepeatedSolutionIsShownThoughTheCountIsRight(Problem<?> problem) {
        assertThat(BruteForce.solutions(problem)).contains(witness(FaultySolver.REPEATS, problem, Fault.REPEATED));
    }

    @ParameterizedTest
    @MethodSource("problems")
    void anInventedSolutionIsShownThoughTheCountIsRight(Problem<?> problem) {
        assertThat(BruteForce.solutions(problem)).doesNotContain(witness(FaultySolver.INVENTS, problem, Fault.INVALID));
    }

    @ParameterizedTest
    @MethodSource("problems")
    void aFaultOnTheCountingPathAloneIsCaught(Problem<?> problem) {
        CompareVerdict verdict = check(FaultySolver.MISCOUNTS, problem);

        assertThat(verdict.wrongSolvers()).containsExactly("MISCOUNTS");
        assertThat(verdict.findings().get(0).message()).contains("but when listing it counts");
    }

    @Test
    void aBackEndThatThrowsHasFailedAndIsNotWrong() {
        CompareVerdict verdict = check(FaultySolver.THROWS, problems().get(0));

        assertThat(verdict.conclusion()).isEqualTo(CompareVerdict.Conclusion.FAILED);
        assertThat(verdict.failures())
                .singleElement()
                .extracting(SolverResult::detail)
                .asString()
                .contains("IllegalStateException: planted");
    }

    @Test
    void aBackEndThatNeverEndsIsKilledAndConfirmsNothing() {
        Job job = Job.of(problems().subList(0, 1), Goal.count(), ResourceLimits.of(Duration.ofSeconds(1)));
        List<SolverRunner> runners = List.of(WORKER.runner(FaultySolver.HANGS), new LocalRunner(FaultySolver.SOUND));

        CompareVerdict verdict = new CrossCheck(runners, List.of()).run(job);

        assertThat(verdict.entries()).map(SolverResult::ending).containsExactly(Ending.HANG, Ending.FINISHED);
        assertThat(verdict.conclusion()).isEqualTo(CompareVerdict.Conclusion.INCONCLUSIVE);
        assertThat(VerdictText.of("p", job, verdict)).contains("HANGS did not finish");
    }

    private static Solution witness(FaultySolver broken, Problem<?> problem, Fault fault) {
        CompareVerdict verdict = check(broken, problem);
        assertThat(verdict.findings()).map(JudgeFinding::fault).containsExactly(fault);
        assertThat(verdict.wrongSolvers()).containsExactly(broken.name());
        assertThat(VerdictText.of("p", job(problem), verdict))
                .contains(":\n    ")
                .endsWith(broken + " is wrong.\n");
        return verdict.findings().get(0).witness().orElseThrow();
    }

    private static CompareVerdict check(FaultySolver other, Problem<?> problem) {
        return new CrossCheck(List.of(WORKER.runner(other), WORKER.runner(FaultySolver.SOUND)), List.of())
                .run(job(problem));
    }

    private static Job job(Problem<?> problem) {
        return Job.of(List.of(problem), Goal.count(), ResourceLimits.of(Duration.ofSeconds(60)));
    }
}
