package dovetail.operations.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.backend.Settings;
import dovetail.catalog.BuiltIns;
import dovetail.compare.CompareVerdict;
import dovetail.fuzz.Campaign;
import dovetail.fuzz.CampaignResult;
import dovetail.generate.ProblemGenerator;
import dovetail.generate.ProblemGenerator.Size;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.Backends;
import dovetail.placement.Encoding;
import dovetail.plain.PlainSolver;
import dovetail.process.ResourceLimits;
import dovetail.runner.Job;
import dovetail.runner.SearchVariant;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Progress;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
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

    private final Harness harness = Harness.inProcess(Backends.handwritten());

    private static final class BreaksDown extends EncodedSolver {
        private final boolean outOfMemory;

        BreaksDown(boolean outOfMemory) {
            super(Settings.symmetry(false));
            this.outOfMemory = outOfMemory;
        }

        @Override
        public String name() {
            return "broken";
        }

        @Override
        public String description() {
            return "throws as its search begins";
        }

        @Override
        protected EncodedSolver with(Settings settings) {
            return this;
        }

        @Override
        protected Engine engine(Encoding encoding, Budget budget) {
            return (residual, collector) -> {
                if (outOfMemory) {
                    throw new OutOfMemoryError();
                }
                throw new IllegalStateException();
            };
        }
    }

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
        Backends backends = Backends.of(List.of(new BreaksDown(outOfMemory), new PlainSolver()));
        Job job = Job.of(List.of(BuiltIns.named("queens:4")), Goal.count(), LIMITS);

        CompareVerdict verdict = Harness.inProcess(backends).compare(Participants.of(), job, result -> {});

        assertThat(verdict.findings()).isEmpty();
    }

    private void fuzz(Participants participants, Campaign campaign) throws InterruptedException {
        CampaignResult result = harness.fuzz(participants, campaign, 1, new Cancellation(), Progress.NONE);

        assertThat(result.counterexample()).isEmpty();
    }
}
