package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LadderCommandTest {
    @Test
    void eachChallengeHasTheSolutionsThatCountFindsUnderTheBookletsRules() {
        List<String> rows =
                Cli.run("ladder", "--from", "3", "--to", "8", "--seed", "7").lines();
        assertThat(rows).hasSize(3 + 6);
        String previous = "";
        for (String row : rows.subList(3, rows.size())) {
            String[] fields = row.strip().split(" +", -1);
            assertThat(fields[1]).startsWith(previous).hasSize(Integer.parseInt(fields[0]));
            assertThat(Cli.run("count", "katamino:" + fields[1], "--booklet-rules", "--backend", "backtrack")
                            .lines())
                    .containsExactly(fields[2])
                    .doesNotContain("0");
            previous = fields[1];
        }
    }

    @Test
    void theSeedThatIsPrintedGivesTheSameLadderOnAnotherBackEnd() {
        Cli.Result drawn = Cli.run("ladder", "--to", "6", "--answers");
        String seed = drawn.lines().get(0).replace("KATAMINO ladder, seed ", "");
        assertThat(Cli.run("ladder", "--to", "6", "--answers", "--seed", seed, "--backend", "dlx"))
                .isEqualTo(drawn);
    }

    @Test
    void everyFormatSaysThatTheBookletsRulesHold() {
        assertThat(Cli.run("ladder", "--to", "3").err()).contains("booklet's rules");
        assertThat(Cli.run("ladder", "--to", "3", "--format", "json").out()).contains("\"bookletRules\":true");
        assertThat(Cli.run("ladder", "--to", "3", "--format", "svg").out()).contains("booklet");
    }

    @Test
    void jsonAndSvgHaveEveryStep() {
        assertThat(Cli.run("ladder", "--to", "5", "--seed", "1", "--format", "json")
                        .lines())
                .hasSize(4)
                .filteredOn(line -> line.contains("\"difficulty\":") && line.contains("\"answer\":"))
                .hasSize(3);
        assertThat(Cli.run("ladder", "--to", "5", "--seed", "1", "--format", "svg")
                        .out())
                .containsSubsequence("5 × 3", "5 × 5", "Answers", "5 × 3", "5 × 5");
    }

    @Test
    void aStoppedLadderPrintsNothing() {
        Cli.Result result = Cli.run("ladder", "--to", "12", "--timeout", "1ms");
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.out()).isEmpty();
    }
}
