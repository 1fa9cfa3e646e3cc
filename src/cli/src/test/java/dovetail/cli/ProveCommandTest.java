package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.cli.Cli.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProveCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"queens:8, 92", "dominoes:8x8, 12988816", "katamino:FLX, 0", "mutilated-dominoes:12, 0"})
    void checkPrintsWhatProveDid(String problem, String answer) {
        assertThat(Cli.run("prove", problem, "-o", file()).lines()).containsExactly(answer);
        assertThat(Cli.run("check", problem, file())).isEqualTo(new Result(0, answer + "\n", ""));
    }

    @Test
    void aCurlingFileIsCertifiedWithTheJudgesOutput() {
        String boards = Cli.example("rinks.curling");
        String judged = Cli.run("solve", boards, "--backend", "dfs").out();
        assertThat(Cli.run("prove", boards, "-o", file()).out())
                .isEqualTo(judged)
                .contains("-1");
        assertThat(Cli.run("check", boards, file()).out()).isEqualTo(judged);
        assertThat(Cli.run("check", boards, file(), "--max-throws", "11").exit())
                .isEqualTo(1);
    }

    @Test
    void theLeastCostIsCertifiedThroughAPipe() throws IOException {
        String problem = Files.writeString(folder.resolve("p.dlx"), "a b\na |2\nb |3\na b |6\n")
                .toString();
        Result proved = Cli.run("prove", problem, "--cheapest", "-o", "-");
        assertThat(proved.err()).endsWith("\n5\n");
        assertThat(Cli.pipe(proved.out(), "check", problem, "-").lines()).containsExactly("5");
    }

    @Test
    void aLeastCostDoesNotPassForACount() {
        String cost = Cli.run("prove", "queens:6", "--cheapest", "-o", "-").out();
        Result unasked = Cli.pipe(cost, "check", "queens:6", "-");
        assertThat(unasked.lines()).containsExactly("0");
        assertThat(unasked.err()).contains("the least cost, not the number of solutions");
        assertThat(Cli.pipe(cost, "check", "queens:6", "-", "--cheapest")).isEqualTo(new Result(0, "0\n", ""));
        Result asked = Cli.pipe(cost, "check", "queens:6", "-", "--count");
        assertThat(asked.exit()).isEqualTo(1);
        assertThat(asked.out()).isEmpty();

        String count = Cli.run("prove", "queens:6", "-o", "-").out();
        assertThat(Cli.pipe(count, "check", "queens:6", "-", "--count")).isEqualTo(new Result(0, "4\n", ""));
        assertThat(Cli.pipe(count, "check", "queens:6", "-", "--cheapest").exit())
                .isEqualTo(1);
    }

    @Test
    void aFailingStepIsExitOneAndAnotherKindOfFileExitTwo() throws IOException {
        Cli.run("prove", "queens:6", "-o", file());
        String whole = Files.readString(Path.of(file()));
        for (String broken : List.of(
                whole.substring(0, whole.length() / 2),
                whole.replace("count 4", "count 5"),
                whole.replaceFirst("\n\\*", ""))) {
            Result result = Cli.pipe(broken, "check", "queens:6", "-");
            assertThat(result.exit()).isEqualTo(1);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("rejected at line ");
        }
        assertThat(Cli.run("check", "queens:7", file()).exit()).isEqualTo(1);
        assertThat(Cli.run("check", "dominoes:2x2", file()).exit()).isEqualTo(1);
        Result other = Cli.run("check", "queens:6", Cli.example("rinks.curling"));
        assertThat(other.exit()).isEqualTo(2);
        assertThat(other.err()).contains("rinks.curling: this is no certificate");
    }

    @Test
    void aStoppedRunLeavesNoCertificate() {
        assertThat(Cli.run("prove", "queens:30", "--timeout", "200ms", "-o", file())
                        .exit())
                .isEqualTo(3);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "--distinct, do not cover --distinct",
        "--backend=bitset, bitset cannot certify",
        "--cheapest, only exact cover"
    })
    void whatIsNotCoveredIsRefusedByName(String option, String reason) {
        Result result = Cli.run("prove", "dominoes:2x2", option, "-o", file());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "katamino:FLX",
                "mutilated-dominoes:6",
                "waerden:9x2x3",
                "three-sat:8x80",
                "partridge:2",
                "queen-domination:5x2"
            })
    void eachDratClauseFollowsByPropagationOnTheExportedClauses(String problem) throws IOException {
        assertThat(Cli.run("prove", problem, "--to", "drat", "-o", folder.toString())
                        .lines())
                .containsExactly("0");
        String cnf = Files.readString(folder.resolve("problem.cnf"));
        assertThat(cnf).isEqualTo(Cli.run("export", problem, "--to", "cnf").out());
        List<List<Integer>> clauses = new ArrayList<>(clauses(cnf));
        List<List<Integer>> proof = clauses(Files.readString(folder.resolve("proof.drat")));
        for (List<Integer> clause : proof) {
            assertThat(propagatesToConflict(clauses, clause)).as("%s", clause).isTrue();
            clauses.add(clause);
        }
        assertThat(proof).last().isEqualTo(List.of());
    }

    @Test
    void dratIsRefusedForAProblemWithASolution() {
        Result result = Cli.run("prove", "queens:6", "--to", "drat", "-o", folder.toString());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("has a solution");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theAtlasCertifiesEachSetWithoutATiling() {
        Result result = Cli.run("atlas", "--columns", "3", "--certify", folder.toString());
        long unsolvable =
                result.lines().stream().filter(line -> line.endsWith("\t0")).count();
        assertThat(result.err()).contains("proved and checked " + unsolvable + " sets");
        assertThat(folder.toFile().list()).hasSize((int) unsolvable);
        assertThat(Cli.run("check", "katamino:FLX", folder.resolve("FLX.cert").toString())
                        .lines())
                .containsExactly("0");
    }

    @Test
    void solveExplainsAColouringAndDrawsIt() {
        Result result = Cli.run("solve", "mutilated-dominoes:4", "--format", "svg");
        assertThat(result.err())
                .containsOnlyOnce("every piece covers as many dark as light cells, but the board has 2 more dark ones");
        assertThat(result.out()).contains("No solution, by a colouring argument");
        assertThat(result.out().lines().filter(line -> line.startsWith("<path") && line.contains("fill=\"#5b6472\"")))
                .hasSize(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cover", "tiling", "curling"})
    void fuzzHoldsTheBackEndsToCertificates(String kind) {
        Result result =
                Cli.run("fuzz", "--kind", kind, "--cases", "60", "--backends", "auto", "--certify", "--threads", "1");
        assertThat(result.exit()).as(result.out()).isZero();
        assertThat(result.out()).containsPattern("certificate answered [1-9]\\d");
    }

    private String file() {
        return folder.resolve("proof.cert").toString();
    }

    private static List<List<Integer>> clauses(String text) {
        return text.lines()
                .filter(line -> !Character.isLetter(line.charAt(0)))
                .map(line -> Stream.of(line.split(" "))
                        .map(Integer::valueOf)
                        .filter(literal -> literal != 0)
                        .toList())
                .toList();
    }

    private static boolean propagatesToConflict(List<List<Integer>> clauses, List<Integer> assumedFalse) {
        Set<Integer> falsified = new HashSet<>(assumedFalse);
        for (int before = -1; before < falsified.size(); ) {
            before = falsified.size();
            for (List<Integer> clause : clauses) {
                List<Integer> open = new ArrayList<>(clause);
                open.removeAll(falsified);
                if (open.isEmpty()) {
                    return true;
                }
                if (open.size() == 1) {
                    falsified.add(-open.get(0));
                }
            }
        }
        return false;
    }
}
