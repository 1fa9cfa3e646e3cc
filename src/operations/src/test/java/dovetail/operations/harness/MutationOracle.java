package dovetail.operations.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.compare.CompareVerdict;
import dovetail.fuzz.Campaign;
import dovetail.fuzz.CampaignResult;
import dovetail.generate.ProblemGenerator;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.operations.Backends;
import dovetail.process.ResourceLimits;
import dovetail.runner.Job;
import dovetail.runner.SearchVariant;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Progress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * All that the profile {@code mutation} holds against a mutant: would {@code compare} or {@code fuzz} fail? It knows no
 * right answer. PIT runs the quickest test first, so the campaigns grow, and a mutant that loops is soon given up.
 */
class MutationOracle {
    private static final ResourceLimits LIMITS = ResourceLimits.of(Duration.ofSeconds(60));

    private final Harness harness = Harness.inProcess(Backends.handwritten());

    @ParameterizedTest
    @CsvSource({"COVER, 10", "TILING, 20"})
    void theUsualBackEndsAgree(Kind kind, int cases) throws InterruptedException {
        fuzz(Participants.of(), new Campaign(ProblemGenerator.of(kind), cases, 0, LIMITS));
    }

    /** One back end takes the shared code through more cases in the same time. */
    @ParameterizedTest
    @CsvSource({"COVER, plain, 250", "TILING, backtrack, 400"})
    void oneBackEndAgreesWithTheReference(Kind kind, String reference, int cases) throws InterruptedException {
        fuzz(Participants.of("dlx", "precheck", reference), new Campaign(ProblemGenerator.of(kind), cases, 1, LIMITS));
    }

    /** Only a part that takes a millisecond or more can be interrupted halfway, and no generated problem has one. */
    @Test
    void aCountThatIsInterruptedAndResumedAgreesWithItsListing() {
        List<Problem<?>> problem = List.of(BuiltIns.named("queens:9"));
        Job job = new Job(problem, Goal.count(), LIMITS, 1, 0, new SearchVariant(1, 1, Map.of()), new Cancellation());

        CompareVerdict verdict = harness.compare(Participants.of("dlx"), job, result -> {});

        assertThat(verdict.findings()).isEmpty();
        assertThat(verdict.failures()).isEmpty();
    }

    private void fuzz(Participants participants, Campaign campaign) throws InterruptedException {
        CampaignResult result = harness.fuzz(participants, campaign, 1, new Cancellation(), Progress.NONE);

        assertThat(result.counterexample()).isEmpty();
    }
}
