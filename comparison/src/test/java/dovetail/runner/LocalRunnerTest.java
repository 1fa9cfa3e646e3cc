package dovetail.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.model.InputException;
import dovetail.model.Limit;
import dovetail.process.ResourceLimits;
import dovetail.solver.Goal;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LocalRunnerTest {
    private static final Job JOB =
            Job.of(List.of(BuiltIns.named("queens:4")), Goal.all(), ResourceLimits.of(Duration.ofSeconds(60)));

    private final LocalRunner runner = new LocalRunner(FaultySolver.SOUND);

    @Test
    void aSearchThatMeetsALimitOnSizeIsSkipped() {
        Reply reply = runner.run(JOB, (dataset, solution) -> Limit.OPTIONS.check(Long.MAX_VALUE));

        assertThat(reply.ending()).isEqualTo(Ending.UNSUPPORTED);
    }

    @Test
    void aSearchThatBlamesAnAcceptedProblemForAnythingElseHasCrashed() {
        Reply reply = runner.run(JOB, (dataset, solution) -> {
            throw new InputException("forced option 3 clashes with another choice");
        });

        assertThat(reply.ending()).isEqualTo(Ending.CRASH);
        assertThat(reply.detail()).contains("clashes");
    }
}
