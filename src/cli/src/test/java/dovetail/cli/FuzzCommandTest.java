package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.process.CommandWords;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuzzCommandTest {
    /** A program that answers 1 to everything. */
    private static final String ALWAYS_ONE = "mine=echo 1";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"cover, plain", "tiling, backtrack", "curling, astar"})
    void theHandwrittenBackEndsAgreeAndNothingIsWritten(String kind, String backend) {
        Path file = folder.resolve("wrong");
        Cli.Result result =
                Cli.run("fuzz", "--kind", kind, "--cases", "100", "--threads", "1", "--output", file.toString());
        assertThat(result.exit()).as(result.out()).isZero();
        assertThat(result.out()).contains("Nothing wrong in 100 " + kind, backend + " answered ");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWrongProgramGetsAShrunkFileAndACommandThatReplaysIt() {
        Path file = folder.resolve("my case.txt");
        Cli.Result result = Cli.run(
                "fuzz", "--kind", "cover", "--threads", "1", "--external", ALWAYS_ONE, "--output", file.toString());
        assertThat(result.exit()).isEqualTo(1);
        assertThat(Files.exists(file)).isTrue();
        List<String> replay =
                CommandWords.split(result.lines().get(result.lines().size() - 1));
        Cli.Result replayed = Cli.run(replay.subList(1, replay.size()).toArray(String[]::new));
        assertThat(replayed.exit()).as(replayed.err()).isEqualTo(1);
        assertThat(replayed.out()).contains("mine is wrong");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void compareShrinksAProblemThatTheUserBrings() {
        String file = folder.resolve("small.dlx").toString();
        Cli.Result result = Cli.run(
                "compare", "queens:6", "--backends", "dlx", "--external", ALWAYS_ONE, "--shrink", "--output", file);
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("mine is wrong", "Replay:");
        assertThat(Path.of(file)).content().hasLineCount(1);
    }

    @Test
    void anOutputThatCannotBeWrittenFailsBeforeTheCampaign() {
        String file = folder.resolve("missing/wrong.dlx").toString();
        assertThat(Cli.run("fuzz", "--kind", "cover", "--output", file).exit()).isEqualTo(2);
    }

    @Test
    void aCampaignThatNobodyCanAnswerIsNoSuccess() {
        Cli.Result result = Cli.run("fuzz", "--kind", "cover", "--backends", "bfs", "--cases", "5");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("bfs answered none");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void curlingAnswersOnOneLineAreWarnedOfOnce() {
        String program = "mine=sh -c 'yes 1 | head -n 20 | xargs'";
        Cli.Result result =
                Cli.run("fuzz", "--kind=curling", "--size=2x1", "--cases=60", "--backends=none", "--external", program);

        assertThat(result.exit()).as(result.out()).isZero();
        assertThat(result.err()).containsOnlyOnce("mine: it prints several answers on one line");
    }
}
