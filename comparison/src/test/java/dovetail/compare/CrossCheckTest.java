package dovetail.compare;

import static dovetail.compare.ScriptedRunner.counting;
import static dovetail.compare.ScriptedRunner.listing;
import static dovetail.compare.ScriptedRunner.saying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.judge.Fault;
import dovetail.judge.JudgeFinding;
import dovetail.judge.ListingChecker;
import dovetail.judge.References;
import dovetail.judge.SolverResult;
import dovetail.model.CoverBuilder;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.process.ResourceLimits;
import dovetail.process.ResourceUsage;
import dovetail.runner.Answer;
import dovetail.runner.Ending;
import dovetail.runner.FaultySolver;
import dovetail.runner.Job;
import dovetail.runner.LocalRunner;
import dovetail.runner.PrecheckSolver;
import dovetail.runner.Reply;
import dovetail.runner.SolverRunner;
import dovetail.solver.Goal;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossCheckTest {
    private static final ResourceLimits AMPLE = ResourceLimits.of(Duration.ofSeconds(60));
    private static final SolverRunner SOUND = new LocalRunner(FaultySolver.SOUND);

    /** Four solutions, one for each option, which cost 1, 2, 2 and 5. */
    private static final Job FOUR = job(ExactCover.builder()
            .primary("a")
            .option(1, List.of("a"))
            .option(2, List.of("a"))
            .option(2, List.of("a"))
            .option(5, List.of("a"))
            .build());

    /** R wins at once; L stops at the block, and then R wins. */
    private static final Curling BOARD = Curling.drawn("1023");

    /** Two items with this many options each have more solutions than an audit keeps. */
    private static final int SIDE = 250;

    @Test
    void soundBackEndsAreNeverBlamed() {
        CrossCheck check = new CrossCheck(
                List.of(SOUND, new LocalRunner(FaultySolver.TWIN), new LocalRunner(new PrecheckSolver())), List.of());
        for (long seed = 0; seed < 20; seed++) {
            Job tiling = job(RandomProblems.tiling(seed));
            for (Job job : List.of(
                    job(RandomProblems.cover(seed)),
                    tiling,
                    tiling.withGoal(Goal.count().withDistinct(true)),
                    tiling.withGoal(Goal.first()),
                    job(RandomProblems.curling(seed), RandomProblems.curling(-seed)))) {
                assertThat(check.run(job).conclusion()).as("seed %d", seed).isEqualTo(CompareVerdict.Conclusion.AGREE);
            }
        }
    }

    @Test
    void aSolutionMissingAmongManyIsFoundByRunningAgain() {
        ScriptedRunner dropper = many("dropper", SIDE * SIDE - 1, all -> all.filter(n -> n != 55_555));
        ScriptedRunner whole = many("whole", SIDE * SIDE, all -> all);

        JudgeFinding finding = only(check(manySolutions(), whole, dropper));

        assertThat(finding.wrongSolver()).contains("dropper");
        assertThat(finding.fault()).isEqualTo(Fault.MISSING);
        assertThat(finding.witness()).contains(pair(55_555));
        assertThat(List.of(whole.runs, dropper.runs)).containsExactly(3, 3);
    }

    @Test
    void aRepeatAmongManyIsFoundThoughTheCountsAgree() {
        ScriptedRunner swapper = many("swapper", SIDE * SIDE, all -> all.map(n -> n == 60_000 ? 50_000 : n));

        JudgeFinding finding = only(check(manySolutions(), many("whole", SIDE * SIDE, all -> all), swapper));

        assertThat(finding.wrongSolver()).contains("swapper");
        assertThat(finding.witness()).contains(pair(finding.fault() == Fault.REPEATED ? 50_000 : 60_000));
    }

    @Test
    void manySolutionsInAnotherOrderAgreeWithoutRunningAgain() {
        ScriptedRunner backwards = many("backwards", SIDE * SIDE, all -> all.map(n -> SIDE * SIDE - 1 - n));

        assertThat(check(manySolutions(), many("whole", SIDE * SIDE, all -> all), backwards)
                        .findings())
                .isEmpty();
        assertThat(backwards.runs).isEqualTo(2);
    }

    @Test
    void aDifferenceThatDoesNotComeBackIsStillADisagreement() {
        AtomicInteger listings = new AtomicInteger();
        ScriptedRunner flaky = many(
                "flaky",
                SIDE * SIDE,
                all -> listings.incrementAndGet() > 1 ? all : all.map(n -> n == 60_000 ? 50_000 : n));

        JudgeFinding finding = only(check(manySolutions(), many("whole", SIDE * SIDE, all -> all), flaky));

        assertThat(finding.wrongSolver()).isEmpty();
        assertThat(finding.message()).contains("list different solutions");
    }

    @Test
    void twoThatEachMissAnotherSolutionAreBothWrong() {
        CompareVerdict verdict = check(FOUR, options("x", 0, 1, 2), options("y", 0, 1, 3));

        assertThat(verdict.wrongSolvers()).containsExactlyInAnyOrder("x", "y");
    }

    @Test
    void aCheckedSolutionOutweighsAMajorityAndTheReference() {
        SolverRunner reference = options("plain", 0, 1, 2);
        List<SolverRunner> runners = List.of(reference, options("x", 0, 1, 2), counting("y", 3), SOUND);

        assertThat(new CrossCheck(runners, List.of(reference)).run(FOUR).wrongSolvers())
                .containsExactlyInAnyOrder("plain", "x", "y");
    }

    @Test
    void aCountThatIsTooHighTakesTheReferenceToSettle() {
        List<SolverRunner> runners = List.of(SOUND, counting("mine", 5));

        CompareVerdict alone = new CrossCheck(runners, List.of()).run(FOUR);
        CompareVerdict settled =
                new CrossCheck(runners, List.of(new LocalRunner("plain", FaultySolver.TWIN))).run(FOUR);

        assertThat(only(alone).wrongSolver()).isEmpty();
        assertThat(only(alone).message()).startsWith("SOUND counts 4, mine counts 5");
        assertThat(only(settled).message()).isEqualTo("mine counts 5, but the plain reference plain counts 4");
        assertThat(settled.entries()).map(SolverResult::calledIn).containsExactly(false, false, true);
    }

    @Test
    void theReferenceDoesNotRunWhenItIsNotNeeded() {
        ScriptedRunner reference = options("plain", 0, 1, 2, 3);

        CompareVerdict verdict = new CrossCheck(List.of(SOUND, counting("mine", 3)), List.of(reference)).run(FOUR);

        assertThat(verdict.wrongSolvers()).containsExactly("mine");
        assertThat(reference.runs).isZero();
    }

    @Test
    void aProgramNamedLikeTheReferenceIsNotTrusted() {
        CompareVerdict verdict =
                new CrossCheck(List.of(SOUND, counting("plain", 5)), List.of(options("plain", 0, 1, 2, 3))).run(FOUR);

        assertThat(only(verdict).wrongSolver()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, AGREE", "4, AGREE", "5, DISAGREE"})
    void aStoppedCountIsALowerBound(long bound, CompareVerdict.Conclusion conclusion) {
        Answer stopped = new Answer(false, Optional.of(BigInteger.valueOf(bound)), OptionalInt.empty());

        assertThat(check(FOUR, SOUND, counting("x", 4), saying("slow", stopped)).conclusion())
                .isEqualTo(conclusion);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true"})
    void stoppedThrowsAreALowerBound(int bound, boolean wrong) {
        Answer stopped = new Answer(false, Optional.empty(), OptionalInt.of(bound));

        assertThat(check(job(BOARD), SOUND, saying("slow", stopped)).disagrees())
                .isEqualTo(wrong);
    }

    @Test
    void aValidRouteThatIsNotShortestIsWrong() {
        JudgeFinding finding =
                only(check(job(BOARD), SOUND, listing("long", Answer.ofThrows(2), () -> Stream.of(Route.of("LR")))));

        assertThat(finding.wrongSolver()).contains("long");
        assertThat(finding.fault()).isEqualTo(Fault.THROWS);
        assertThat(finding.witness()).contains(Route.of("R"));
    }

    @Test
    void aLongerRouteBesideTheShortestIsWrongWithNoSecondOpinion() {
        SolverRunner both = listing("both", Answer.ofThrows(1), () -> Stream.of(Route.of("R"), Route.of("LR")));

        assertThat(only(check(job(BOARD), both)).message()).startsWith("both lists the route LR");
    }

    @ParameterizedTest
    @CsvSource({"1, -1, 1", "11, 1, 0", "0, 1, 0", "2, 1, 0"})
    void eachDatasetIsJudgedOnItsOwn(int first, int second, int wrongDataset) {
        Job job = job(first == 1 ? BOARD : Curling.drawn("213"), BOARD);
        List<SolverRunner> runners = List.of(SOUND, saying("mine", Answer.ofThrows(first), Answer.ofThrows(second)));

        JudgeFinding finding = only(new CrossCheck(runners, List.of(SOUND)).run(job));

        assertThat(finding.wrongSolver()).contains("mine");
        assertThat(finding.dataset()).isEqualTo(wrongDataset);
    }

    @Test
    void distinctTilingsMayBeListedThroughAnyOfTheirImages() {
        Tiling puzzle = (Tiling) BuiltIns.named("dominoes:2x2", false);
        List<Solution> images = List.copyOf(BruteForce.solutions(puzzle));
        Job job = job(puzzle).withGoal(Goal.count().withDistinct(true));

        assertThat(check(job, listing("x", images.get(0)), listing("y", images.get(1)))
                        .findings())
                .isEmpty();
        assertThat(only(check(job, listing("both", images.get(0), images.get(1))))
                        .fault())
                .isEqualTo(Fault.REPEATED);
    }

    @Test
    void cheapestSolutionsMayDifferWhereTheirCostsTie() {
        CompareVerdict verdict = check(FOUR.withGoal(Goal.cheapest(2)), options("x", 0, 1), options("y", 0, 2));

        assertThat(verdict.conclusion()).isEqualTo(CompareVerdict.Conclusion.AGREE);
        assertThat(verdict.entries()).map(SolverResult::costs).containsOnly(List.of(1L, 2L));
    }

    @Test
    void cheapestSolutionsMustBeCheapestInOrderAndEnough() {
        Job job = FOUR.withGoal(Goal.cheapest(3));

        CompareVerdict verdict = check(
                job,
                options("right", 0, 1, 2),
                options("dear", 0, 1, 3),
                options("unsorted", 1, 0, 2),
                options("short", 0, 1));

        assertThat(verdict.wrongSolvers()).containsExactlyInAnyOrder("dear", "unsorted", "short");
        assertThat(verdict.findings()).map(JudgeFinding::fault).containsOnly(Fault.COST);
    }

    @Test
    void theCheckerHoldsASummaryToWhatWasListed() {
        Job job = FOUR.withGoal(Goal.all());
        ListingChecker audit = new ListingChecker(job);

        Reply reply = SOUND.run(job, (dataset, solution) -> {
            if (!solution.equals(Selection.of(0))) {
                audit.accept(dataset, solution);
            }
        });

        assertThat(audit.findings("x", reply))
                .map(JudgeFinding::message)
                .containsExactly("x reports a count of 4, but lists 3");
    }

    @Test
    void aMajorityWithoutEvidenceOrAReferenceBlamesNoOne() {
        CompareVerdict verdict = check(FOUR, counting("x", 5), counting("y", 5), counting("z", 4));

        assertThat(verdict.conclusion()).isEqualTo(CompareVerdict.Conclusion.DISAGREE);
        assertThat(verdict.wrongSolvers()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"4, TIMEOUT", "5, FINISHED"})
    void theSlowReferenceRunsLastAndHasTheWholeTimeoutOnlyInADispute(long count, Ending ending) {
        SolverRunner slow = new LocalRunner(References.SLOW, FaultySolver.SOUND);
        List<SolverRunner> all = List.of(slow, counting("x", 4), counting("y", count));

        CompareVerdict verdict =
                new CrossCheck(all, List.of(slow)).withAllowance(Duration.ZERO).run(FOUR);

        assertThat(verdict.entries().get(2).label()).isEqualTo(References.SLOW);
        assertThat(verdict.entries().get(2).ending()).isEqualTo(ending);
    }

    @Test
    void aHangIsInTheVerdictLineAndFailsAStrictVerdict() {
        Reply hang = new Reply(Ending.HANG, "killed", List.of(), ResourceUsage.NONE);
        List<SolverResult> results =
                new ArrayList<>(check(FOUR, SOUND, counting("x", 4)).entries());
        results.add(new SolverResult("stuck", true, false, hang, Optional.empty(), List.of()));
        CompareVerdict verdict = new CompareVerdict(results, List.of(), false);

        assertThat(VerdictText.of("p", FOUR, verdict))
                .endsWith("2 back ends agree; stuck did not finish (stuck: hang).\n");
        assertThat(verdict.withStrict(true).conclusion()).isEqualTo(CompareVerdict.Conclusion.FAILED);
    }

    @Test
    void twoSolversCannotShareAName() {
        assertThatThrownBy(() -> check(FOUR, SOUND, SOUND)).isInstanceOf(InputException.class);
    }

    private static Job manySolutions() {
        CoverBuilder builder = ExactCover.builder().primary("a", "b");
        IntStream.range(0, 2 * SIDE).forEach(option -> builder.option(option < SIDE ? "a" : "b"));
        return job(builder.build());
    }

    private static ScriptedRunner many(String label, long count, UnaryOperator<IntStream> change) {
        return listing(
                label,
                Answer.ofCount(BigInteger.valueOf(count)),
                () -> change.apply(IntStream.range(0, SIDE * SIDE)).mapToObj(CrossCheckTest::pair));
    }

    private static Selection pair(int number) {
        return Selection.of(number / SIDE, SIDE + number % SIDE);
    }

    private static ScriptedRunner options(String label, int... options) {
        return listing(label, Arrays.stream(options).mapToObj(Selection::of).toArray(Solution[]::new));
    }

    private static Job job(Problem<?>... datasets) {
        return Job.of(List.of(datasets), Goal.count(), AMPLE);
    }

    private static CompareVerdict check(Job job, SolverRunner... runners) {
        return new CrossCheck(List.of(runners), List.of()).run(job);
    }

    private static JudgeFinding only(CompareVerdict verdict) {
        assertThat(verdict.findings()).hasSize(1);
        return verdict.findings().get(0);
    }

    @Test
    void solversThatEndWithoutAnAnswerDoNotAgree() {
        CompareVerdict verdict =
                new CrossCheck(List.of(ScriptedRunner.saying("a"), ScriptedRunner.saying("b")), List.of()).run(FOUR);

        assertThat(verdict.conclusion()).isEqualTo(CompareVerdict.Conclusion.FAILED);
        assertThat(verdict.entries()).extracting(each -> each.ending()).containsOnly(Ending.UNREADABLE);
    }
}
