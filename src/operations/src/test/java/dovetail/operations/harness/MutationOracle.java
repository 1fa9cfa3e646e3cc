package dovetail.operations.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.compare.CompareVerdict;
import dovetail.fuzz.Campaign;
import dovetail.fuzz.CampaignResult;
import dovetail.generate.ProblemGenerator;
import dovetail.generate.ProblemGenerator.Size;
import dovetail.memo.MemoSolver;
import dovetail.model.Board;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.operations.Backends;
import dovetail.plain.PlainSolver;
import dovetail.process.ResourceLimits;
import dovetail.runner.Job;
import dovetail.runner.SearchVariant;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Progress;
import dovetail.split.Engine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * All that the profile {@code mutation} holds against a mutant: would {@code compare} or {@code fuzz} fail? It knows no
 * right answer. PIT runs the quickest test first, so the campaigns grow, and a mutant that loops is soon given up.
 */
class MutationOracle {
    private static final ResourceLimits LIMITS = ResourceLimits.of(Duration.ofSeconds(60));

    private final Harness harness = Harness.inProcess(Backends.handwritten().with(new ResidualCostSolver()));

    @ParameterizedTest
    @CsvSource({"COVER, 10", "TILING, 20", "CURLING, 5"})
    void theUsualBackEndsAgree(Kind kind, int cases) throws InterruptedException {
        fuzz(Participants.of(), new Campaign(ProblemGenerator.of(kind), cases, 0, LIMITS));
    }

    /** One back end takes the shared code through more cases in the same time. */
    @ParameterizedTest
    @CsvSource({"COVER, plain, 250", "TILING, backtrack, 400"})
    void oneBackEndAgreesWithTheReference(Kind kind, String reference, int cases) throws InterruptedException {
        fuzz(Participants.of("dlx", "precheck", reference), new Campaign(ProblemGenerator.of(kind), cases, 1, LIMITS));
    }

    @Test
    void theSmallestCoversAreRight() throws InterruptedException {
        Optional<Size> size = Optional.of(new Size(1, 1));
        ProblemGenerator generator = new ProblemGenerator(Kind.COVER, Set.of(), size, OptionalDouble.empty());

        fuzz(Participants.of("dlx", "precheck", "plain"), new Campaign(generator, 40, 0, LIMITS));
    }

    @Test
    void theCheapestCoversOfAResidualAreRight() throws InterruptedException {
        fuzz(Participants.of("residual", "plain"), new Campaign(ProblemGenerator.of(Kind.COVER), 250, 2, LIMITS));
    }

    /** The texts {@code AaBB} and {@code BBAa} have one hash code, and so have the orientations that they colour. */
    @Test
    void orientationsWithOneHashCodeAreToldApart() {
        Piece square = Piece.of("square", Shape.drawn("##/##")).withColours("AaBB");
        Job job = Job.of(List.of(new Tiling(Board.rectangle(2, 2), List.of(square))), Goal.count(), LIMITS);

        assertAgree(harness.compare(Participants.of("dlx", "backtrack"), job, result -> {}));
    }

    /** The back ends that report to a collector visit each solution, so it takes an engine that multiplies to get here. */
    @Test
    void aPartMayHaveMoreSolutionsThanALongHolds() {
        CoverBuilder twoWaysEach = ExactCover.builder();
        List<String> items =
                IntStream.range(0, Long.SIZE).mapToObj(item -> "i" + item).toList();
        items.forEach(twoWaysEach::primary);
        items.forEach(item -> twoWaysEach.option(item).option(item));
        Engine doubles = (residual, collector) -> {
            for (int quarter = 0; quarter < 4; quarter++) {
                collector.add(1L << (residual.cover().itemCount() - 2));
            }
        };
        Backends backends = Backends.of(List.of(new GivenEngineSolver(doubles), new MemoSolver()));
        Job job = Job.of(List.of(twoWaysEach.build()), Goal.count(), LIMITS);

        assertAgree(Harness.inProcess(backends).compare(Participants.of(), job, result -> {}));
    }

    /** Only a part that takes a millisecond or more can be interrupted halfway, and no generated problem has one. */
    @Test
    void aCountThatIsInterruptedAndResumedAgreesWithTheReference() {
        List<Problem<?>> problem = List.of(BuiltIns.named("queens:10"));
        Job job = new Job(problem, Goal.count(), LIMITS, 1, 0, new SearchVariant(1, 1, Map.of()), new Cancellation());

        CompareVerdict verdict = harness.compare(Participants.of("dlx", "plain"), job, result -> {});

        assertThat(verdict.findings()).isEmpty();
        assertThat(verdict.failures()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSearchThatBreaksDownGivesNoWrongAnswer(boolean outOfMemory) {
        Engine breaksDown = (residual, collector) -> {
            if (outOfMemory) {
                throw new OutOfMemoryError();
            }
            throw new IllegalStateException();
        };
        Backends backends = Backends.of(List.of(new GivenEngineSolver(breaksDown), new PlainSolver()));
        Job job = Job.of(List.of(BuiltIns.named("queens:4")), Goal.count(), LIMITS);

        CompareVerdict verdict = Harness.inProcess(backends).compare(Participants.of(), job, result -> {});

        assertThat(verdict.findings()).isEmpty();
    }

    private static void assertAgree(CompareVerdict verdict) {
        assertThat(verdict.conclusion()).as("%s", verdict).isEqualTo(CompareVerdict.Conclusion.AGREE);
    }

    private void fuzz(Participants participants, Campaign campaign) throws InterruptedException {
        CampaignResult result = harness.fuzz(participants, campaign, 1, new Cancellation(), Progress.NONE);

        assertThat(result.counterexample()).isEmpty();
    }
}
