package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.formats.json.JsonRecords;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the external programs are Unix tools")
class CompareCommandTest {
    @Test
    void everyBackEndButAutoTakesPartOrIsListedAsSkipped() {
        Cli.Result result = Cli.run("compare", "katamino:LYT");

        assertThat(result.exit()).as(result.out()).isZero();
        for (String name : List.of("dlx", "bitset", "learn", "backtrack", "choco", "cpsat")) {
            assertThat(result.out()).containsPattern("(?m)^" + name + " +finished +4 +\\S+ s +\\S+ s$");
        }
        assertThat(result.out())
                .containsPattern("memo +finished +4 .* compared by count")
                .containsPattern("bfs +skipped +\\w")
                .doesNotContain("auto")
                .endsWith("Verdict: 7 back ends agree.\n");
    }

    @Test
    void aWrongCurlingProgramIsNamedWithTheDatasetAndARoute() {
        Cli.Result result = Cli.pipe(
                "3 1\n2 1 3\n2 1\n2 3\n", "compare", "-", "--backends", "bfs", "--external", "mine=echo -1 -1");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out())
                .contains("dataset 2: mine answers -1, but the checker accepts a route of length 1:\n    1 R\n")
                .endsWith("mine is wrong.\n");
    }

    @Test
    void jsonShowsTheReferenceThatWasCalledIn() {
        Cli.Result result = Cli.run(
                "compare",
                "queens:4",
                "--backends=none",
                "--format=json",
                "--external=a=echo 2",
                "--external=b=echo total 3",
                "--pattern=b=total (\\d+)");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.lines()).map(JsonRecords::parse).hasSize(5);
        assertThat(result.lines().get(2)).contains("\"backend\":\"plain\"", "\"calledIn\":true", "{\"count\":\"2\"}");
        assertThat(result.lines().get(4)).contains("\"verdict\":\"disagree\"", "\"wrong\":[\"b\"]");
    }

    @Test
    void cheapestComparesCostsAndSkipsExternalPrograms() {
        Cli.Result result = Cli.pipe(
                "a b\na |3\nb |4\na b |5\na b |9\n",
                "compare",
                "-",
                "--cheapest=2",
                "--backends=dlx,choco",
                "--external=x=echo 3");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).containsPattern("dlx +finished +5 7 ").containsPattern("x +skipped");
    }

    @Test
    void aLimitedCountIsComparedByNumbersAlone() {
        Cli.Result result = Cli.run("compare", "queens:8", "--count-limit=3", "--backends=dlx", "--external=x=echo 92");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).containsPattern("dlx +finished +3 .*compared by count");
    }

    @Test
    void underALimitEveryoneStopsAtIt() {
        Cli.Result result = Cli.run("compare", "queens:8", "--limit=3", "--backends=dlx", "--external=x=echo 92");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).containsPattern("dlx +finished +3 ").containsPattern("x +finished +3 ");
    }

    @Test
    void distinctAndSettingsReachTheBackEndsThatTakeThem() {
        Cli.Result result =
                Cli.run("compare", "katamino:LYT", "--distinct", "--symmetry=off", "--backends=bitset,backtrack");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).containsPattern("bitset +finished +1 ");
    }

    @ParameterizedTest
    @CsvSource({"echo 2, echo 2, 0", "sleep 600, echo 2, 3", "false, sleep 600, 4", "echo two, echo 2, 4"})
    void theGravestEndingGivesTheExitCode(String second, String third, int exit) {
        Cli.Result result = Cli.run(
                "compare",
                "queens:4",
                "--timeout=1s",
                "--backends=none",
                "--external=a=" + second,
                "--external=b=" + third);

        assertThat(result.exit()).as(result.out()).isEqualTo(exit);
    }

    @ParameterizedTest
    @CsvSource({"--threads=1, 0", "--strict, 4"})
    void aHangFailsOnlyAStrictComparison(String option, int exit) {
        Cli.Result result = Cli.run(
                "compare",
                "queens:4",
                option,
                "--timeout=1s",
                "--backends=none",
                "--external=a=echo 2",
                "--external=b=echo 2",
                "--external=c=sleep 600");

        assertThat(result.exit()).as(result.out()).isEqualTo(exit);
        assertThat(result.out()).endsWith("(c: hang).\n");
    }

    @Test
    void aWrongAnswerToOneProblemOutranksAFailure() {
        Cli.Result result = Cli.run(
                "compare", "queens:5", "queens:4", "--backends=dlx", "--external=a=echo 2", "--external=b=false");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out()).contains("a is wrong", "b failed; 2 back ends agree");
    }

    @Test
    void whatAProgramPrintsCannotSteerTheTerminal() {
        Cli.Result result = Cli.run("compare", "queens:4", "--backends=none", "--external=a\033=printf '\\033[2J'");

        assertThat(result.out()).contains("unreadable", "[2J").doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
                    --backends=dxl             # unknown back end dxl
                    --backends=dlx,dlx         # two back ends are named dlx
                    --backends=none            # no back end takes part
                    --external=./solver        # write --external NAME=COMMAND
                    --external=a=no-such-thing # not on the PATH
                    --pattern=a=(1)            # no --external does
                    --set=speed=high           # none of the back ends takes speed
                    --set=dlx.speed=high       # dlx has no setting speed
                    --symmetry=maybe           # on or off
                    --distinct                 # tilings only
                    no-such-file.dlx           # no-such-file.dlx
                    """)
    void badUsageIsRefusedBeforeAnythingRuns(String argument, String message) {
        Cli.Result result = Cli.run("compare", "queens:4", argument);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void stoppingTheCommandEndsTheProgramsThatItStarted(@TempDir Path folder) throws Exception {
        Path pid = folder.resolve("pid");
        String script = "--external=a=sh -c 'echo $$ > $0.new; mv $0.new $0; exec sleep 600' '" + pid + "'";
        Process compare =
                Cli.process("compare", "queens:4", "--backends=none", script).start();
        try {
            while (!Files.exists(pid) && compare.isAlive()) {
                Thread.sleep(20);
            }
            ProcessHandle program = ProcessHandle.of(
                            Long.parseLong(Files.readString(pid).strip()))
                    .orElseThrow();

            compare.toHandle().destroy();

            assertThat(new String(compare.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .endsWith("Verdict: interrupted.\n");
            assertThat(program.onExit()).succeedsWithin(Duration.ofSeconds(20));
        } finally {
            compare.destroyForcibly();
        }
    }

    @Test
    void shardsAddUpToTheCountOfTheReference() {
        Cli.Result result =
                Cli.run("compare", "katamino:LYTP", "--distinct", "--shards=3", "--backends=auto,backtrack");

        assertThat(result.exit()).as(result.out()).isZero();
        assertThat(result.out()).containsPattern("auto +finished +1 ");
    }

    @Test
    void curlingAnswersOnOneLineAgreeButAreWarnedOf() {
        Cli.Result result =
                Cli.pipe("3 1\n2 1 3\n2 1\n2 3\n", "compare", "-", "--backends", "bfs", "--external", "mine=echo -1 1");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).endsWith("Verdict: 2 back ends agree.\n");
        assertThat(result.err()).contains("warning", "mine", "on one line", "judge would reject");
    }
}
