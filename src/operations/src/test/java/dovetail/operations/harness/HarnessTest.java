package dovetail.operations.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.backend.Settings;
import dovetail.catalog.BuiltIns;
import dovetail.compare.CompareVerdict;
import dovetail.dlx.DlxSolver;
import dovetail.fuzz.Campaign;
import dovetail.fuzz.CampaignResult;
import dovetail.fuzz.Counterexample;
import dovetail.generate.ProblemGenerator;
import dovetail.judge.References;
import dovetail.judge.SolverResult;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Residual;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.operations.Backends;
import dovetail.placement.Encoding;
import dovetail.plain.PlainSolver;
import dovetail.process.ResourceLimits;
import dovetail.runner.Job;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.split.Collector;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import dovetail.split.Subproblem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HarnessTest {
    private static final ResourceLimits AMPLE = ResourceLimits.of(Duration.ofSeconds(60));

    /** Counts one solution too many, and lists none. */
    private record OneTooMany(String name, String description) implements Solver {
        @Override
        public Optional<String> refusal(Problem<?> problem, Goal goal) {
            return Optional.empty();
        }

        @Override
        public boolean isComparedByCount() {
            return true;
        }

        @Override
        public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
            return Run.execute(
                    this,
                    problem,
                    goal,
                    budget,
                    sink,
                    run -> run.add(new DlxSolver().count(problem).add(BigInteger.ONE)));
        }
    }

    @Test
    void aCertificateSettlesADisputeThatNoReferenceDoes() {
        Harness harness = Harness.inProcess(Backends.of(List.of(new DlxSolver(), new OneTooMany("mine", "wrong"))));
        Job job = Job.of(List.of(BuiltIns.named("queens:6")), Goal.count(), AMPLE);
        CompareVerdict undecided = harness.compare(Participants.of(), job, result -> {});
        assertThat(undecided.disagrees()).isTrue();
        assertThat(undecided.wrongSolvers()).isEmpty();
        CompareVerdict settled = harness.compare(Participants.of().withCertify(true), job, result -> {});
        assertThat(settled.findings())
                .singleElement()
                .satisfies(finding ->
                        assertThat(finding.message()).isEqualTo("mine counts 5, but a checked certificate counts 4"));
        assertThat(harness.compare(Participants.of("dlx").withCertify(true), job, result -> {})
                        .entries())
                .extracting(SolverResult::label)
                .containsExactly("dlx");
    }

    /** Searches like {@code dlx}, but loses every subproblem in which an option has been forced or forbidden. */
    private static final class WrongWhenSplit extends EncodedSolver {
        WrongWhenSplit(Settings settings) {
            super(settings);
        }

        @Override
        public String name() {
            return "mine";
        }

        @Override
        public String description() {
            return "wrong only on subproblems";
        }

        @Override
        protected EncodedSolver with(Settings settings) {
            return new WrongWhenSplit(settings);
        }

        @Override
        protected Engine engine(Encoding encoding, Budget budget) {
            ExactCover whole = new Subproblem(List.of(), List.of(), 1, 1)
                    .residual(encoding.cover())
                    .cover();
            return new Engine() {
                @Override
                public void search(Residual residual, Collector collector) {
                    if (residual.cover().optionCount() == whole.optionCount()) {
                        new DlxSolver().solve(residual.cover(), Goal.all(), budget.withThreads(1), solution -> {
                            int[] options = ((Selection) solution).options();
                            collector.found(options, options.length);
                        });
                    }
                }

                @Override
                public boolean isWorthSplitting() {
                    return false;
                }
            };
        }
    }

    @Test
    void eachResultArrivesInTurnAndTheReferenceTakesPart() {
        Job job = Job.of(List.of(BuiltIns.named("queens:6")), Goal.count(), AMPLE);
        List<SolverResult> arrived = new ArrayList<>();

        CompareVerdict verdict =
                Harness.inProcess(Backends.handwritten()).compare(Participants.of(), job, arrived::add);

        assertThat(verdict.conclusion()).isEqualTo(CompareVerdict.Conclusion.AGREE);
        assertThat(arrived).isEqualTo(verdict.entries());
        assertThat(arrived.get(arrived.size() - 1).label()).isEqualTo("plain");
    }

    @Test
    void fuzzingSplitsSearchesThatAreNotWorthIt() throws InterruptedException {
        Backends backends = Backends.of(List.of(new WrongWhenSplit(Settings.symmetry(false)), new PlainSolver()));
        Campaign campaign = new Campaign(ProblemGenerator.of(Kind.COVER), 200, 0, AMPLE);

        CampaignResult result =
                Harness.inProcess(backends).fuzz(Participants.of(), campaign, 1, new Cancellation(), Progress.NONE);

        Counterexample found = result.counterexample().orElseThrow();
        assertThat(found.blamed()).containsExactly("mine");
        assertThat(found.job().variant().parts()).isPositive();
    }

    @Test
    void storedResultsKnowEveryReferenceByName() {
        assertThat(Backends.handwritten().all())
                .filteredOn(Solver::isReference)
                .map(Solver::name)
                .containsExactlyInAnyOrderElementsOf(References.NAMES);
    }

    @ParameterizedTest
    @EnumSource
    void autoIsFuzzedByDefault(Kind kind) {
        assertThat(Harness.inProcess(Backends.handwritten()).fuzzedBackends(Participants.of(), kind))
                .contains(Backends.AUTO);
    }
}
