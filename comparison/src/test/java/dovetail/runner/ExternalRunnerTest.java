package dovetail.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.process.CommandWords;
import dovetail.process.ResourceLimits;
import dovetail.solver.Goal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ExternalRunnerTest {
    private static final ResourceLimits AMPLE = ResourceLimits.of(Duration.ofSeconds(60));
    private static final Job COVER = Job.of(
            List.of(ExactCover.builder().primary("a").option("a").option("a").build()), Goal.count(), AMPLE);
    private static final Job CURLING = Job.of(List.of(Curling.drawn("23"), Curling.drawn("213")), Goal.count(), AMPLE);

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
                    echo 12                                              # 12
                    echo 123456789012345678901234567890; echo 5 >&2      # 123456789012345678901234567890
                    echo Altogether 1 solution, 7 nodes                  # 1
                    echo Altogether 12 solutions, 7 nodes >&2; exit 3    # 12
                    sleep 600 & echo 12                                  # 12
                    """)
    void aLoneNumberOrKnuthsLineIsAnAnswer(String script, BigInteger count) {
        assertThat(shell(script).run(COVER).answers()).containsExactly(Answer.ofCount(count));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
                    echo 2; echo broken >&2; exit 1                           # CRASH      # exit status 1: broken
                    echo 2; kill -KILL $$                                     # CRASH      # exit status 137
                    echo Altogether 2 solutions; kill -TERM $$                # CRASH      # exit status 143
                    true                                                      # UNREADABLE # it wrote nothing
                    echo 2 3                                                  # UNREADABLE # it wrote 2 3
                    echo -2                                                   # UNREADABLE # it wrote -2
                    echo 2 >&2                                                # UNREADABLE # a lone number
                    echo Altogether 2 solutions; echo Altogether 3 solutions  # UNREADABLE # a lone number
                    yes Altogether 2 solutions                                # UNREADABLE # too much output
                    """)
    void anythingElseIsNeverAnAnswer(String script, Ending ending, String detail) {
        Reply reply = shell(script).run(COVER);

        assertThat(reply.ending()).isEqualTo(ending);
        assertThat(reply.detail()).contains(detail);
        assertThat(reply.answers()).isEmpty();
    }

    @Test
    void knuthsTimeoutIsAStopWithALowerBound() {
        Reply reply = shell("echo 'TIMEOUT!' >&2; echo Altogether 1 solution >&2; exit 12")
                .run(COVER);

        assertThat(reply.ending()).isEqualTo(Ending.TIMEOUT);
        assertThat(reply.answers())
                .containsExactly(new Answer(false, Optional.of(BigInteger.ONE), OptionalInt.empty()));
    }

    @Test
    void aPatternWithACostGroupAnswersTheCheapestSolutionAndNothingElse() {
        SolverRunner program = shell("echo cost 7", Optional.of("cost (?<cost>\\d+)"));

        assertThat(program.run(COVER.withGoal(Goal.cheapest(1))).answers()).containsExactly(Answer.ofLeastCost(7));
        assertThat(program.run(COVER).ending()).isEqualTo(Ending.UNSUPPORTED);
    }

    @Test
    void aProgramThatAnswersButNeverEndsHangs() {
        Job brief = Job.of(COVER.datasets(), Goal.count(), ResourceLimits.of(Duration.ofMillis(200)));

        Reply reply = shell("echo Altogether 2 solutions; sleep 600").run(brief);

        assertThat(reply.ending()).isEqualTo(Ending.HANG);
        assertThat(reply.answers()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"grep -c -x a", "grep -c -x a {}", "sh -c 'grep -c -x a ${0#file=}' file={}"})
    void theProblemComesOnStandardInputOrAsAFile(String command) {
        // The line of items, and the two options.
        assertThat(new ExternalRunner("x", command, Optional.empty()).run(COVER).answers())
                .containsExactly(Answer.ofCount(BigInteger.valueOf(3)));
    }

    @Test
    void noShellReadsTheCommand() {
        assertThat(new ExternalRunner("x", "echo 1 | wc -l", Optional.empty())
                        .run(COVER)
                        .detail())
                .endsWith("it wrote 1 | wc -l");
    }

    @Test
    void aPatternTakesItsLastMatchAndOnlyFromAProgramThatSucceeded() {
        Optional<String> pattern = Optional.of("^found=(\\d+)");
        String script = "echo found=1 >&2; echo found=2 >&2; echo 9";

        assertThat(shell(script, pattern).run(COVER).answers()).containsExactly(Answer.ofCount(BigInteger.TWO));
        assertThat(shell(script + "; exit 1", pattern).run(COVER).ending()).isEqualTo(Ending.CRASH);
        assertThat(shell("echo 9", pattern).run(COVER).ending()).isEqualTo(Ending.UNREADABLE);
    }

    @Test
    void curlingBoardsGoInOneFileAndGetOneNumberEach() {
        String script = "[ \"$(tr '\\n' /)\" = '2 1/2 3/3 1/2 1 3/0 0/' ] && printf '1\\r\\n-1'";

        assertThat(shell(script).run(CURLING).answers()).containsExactly(Answer.ofThrows(1), Answer.ofThrows(-1));
        assertThat(shell("echo 1").run(CURLING).ending()).isEqualTo(Ending.UNREADABLE);
        assertThat(shell("echo 1 -1 1").run(CURLING).ending()).isEqualTo(Ending.UNREADABLE);
        assertThat(shell("echo 1 -1; exit 1").run(CURLING).ending()).isEqualTo(Ending.CRASH);
        assertThat(shell("echo Case 1: 1, Case 2: -1", Optional.of(": (-?\\d+)"))
                        .run(CURLING)
                        .answers())
                .containsExactly(Answer.ofThrows(1), Answer.ofThrows(-1));
    }

    @ParameterizedTest
    @CsvSource({"1 -1, on one line", "1\\t-1\\n, on one line", "1\\n\\n-1\\n, empty lines", "1\\r\\n-1\\n\\n, ''"})
    void curlingAnswersThatAreNotOneToALineGetAWarning(String output, String warning) {
        Reply reply = shell("printf '" + output + "'").run(CURLING);

        assertThat(reply.answers()).containsExactly(Answer.ofThrows(1), Answer.ofThrows(-1));
        assertThat(reply.detail()).contains(warning);
        assertThat(reply.detail().isEmpty()).isEqualTo(warning.isEmpty());
    }

    @Test
    void whatTheFormatsCannotSayIsSkipped() {
        Stream<Job> jobs = Stream.of(
                COVER.withGoal(Goal.cheapest(1)),
                COVER.withDatasets(List.of(BuiltIns.named("katamino:LYT", false)))
                        .withGoal(Goal.count().withDistinct(true)),
                CURLING.withDatasets(List.of(Curling.drawn("23").withMaxThrows(11))));

        assertThat(jobs).allMatch(job -> shell("echo 1").run(job).ending() == Ending.UNSUPPORTED);
    }

    @ParameterizedTest
    @CsvSource({
        "no-such-solver, (1), not on the PATH",
        "./no-such-solver, (1), no such file",
        "' ', (1), is empty",
        "true, (1, not a regular expression",
        "true, 1, has no group"
    })
    void aBadCommandOrPatternIsAnInputError(String command, String pattern, String message) {
        assertThatThrownBy(() -> new ExternalRunner("x", command, Optional.of(pattern)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static SolverRunner shell(String script) {
        return shell(script, Optional.empty());
    }

    private static SolverRunner shell(String script, Optional<String> pattern) {
        return new ExternalRunner("x", CommandWords.join(List.of("sh", "-c", script)), pattern);
    }
}
