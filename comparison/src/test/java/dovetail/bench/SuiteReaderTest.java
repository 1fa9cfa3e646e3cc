package dovetail.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.InputException;
import dovetail.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteReaderTest {
    private static final List<Solver> SOLVERS =
            List.of(new ToySolver("auto"), new ToySolver("dlx"), new ToySolver("memo"));

    @TempDir
    Path folder;

    @Test
    void aFamilyHasAProblemForEachSize() throws IOException {
        assertThat(read("[[problem]]\nsource = 'dominoes:{n}x{n}'\nsizes = ['2..3', 6]")
                        .problems())
                .extracting(SuiteProblem::name)
                .containsExactly("dominoes:2x2", "dominoes:3x3", "dominoes:6x6");
    }

    @Test
    void filesAndGlobsAreFoundFromTheSuitesFolder() throws IOException {
        Files.createDirectories(folder.resolve("covers/deep"));
        for (String name : List.of("covers/b.dlx", "covers/a.dlx", "covers/deep/c.dlx", "d.dlx")) {
            Files.writeString(folder.resolve(name), "a\na\n");
        }
        assertThat(read("[[problem]]\nsource = ['covers/*.dlx', 'd.dlx']").problems())
                .extracting(SuiteProblem::name)
                .containsExactly("covers/a.dlx", "covers/b.dlx", "d.dlx");
    }

    @Test
    void eachProblemGetsTheGoalsThatSuitItAndEveryBackEndButAuto() throws IOException {
        Suite suite = read("goals = ['distinct', 'cheapest:2']\n[[problem]]\nsource = ['soma', 'queens:4']");
        assertThat(suite.pairings())
                .map(Pairing::toString)
                .containsExactly(
                        "dlx on soma (distinct)",
                        "memo on soma (distinct)",
                        "dlx on queens:4 (cheapest:2)",
                        "memo on queens:4 (cheapest:2)");
    }

    @Test
    void aProblemMayHaveItsOwnListWhichASelectionNarrows() throws IOException {
        String text = """
                backends = ["dlx"]
                backend = [{ label = "knuth", command = "dlx1" }]
                problem = [{ source = "soma" }, { source = "queens:4", backends = ["auto", "knuth"] }]
                """;
        assertThat(read(text).pairings()).extracting(Pairing::backend).containsExactly("dlx", "auto", "knuth");
        SuiteReader narrowed = new SuiteReader(
                SOLVERS, List.of("memo", "knuth"), List.of(SolverConfig.external("mine", "./a.out", null)));
        assertThat(read(narrowed, text).pairings())
                .extracting(Pairing::backend)
                .containsExactly("memo", "knuth", "mine", "knuth", "mine");
    }

    @Test
    void theHashSeesTheLimitOnThrowsAndGeneratedProblemsRepeat() throws IOException {
        String text = "[[problem]]\nsource = 'random-curling:2x5x5'\n";
        assertThat(hash(text)).isEqualTo(hash(text)).isNotEqualTo(hash(text + "max-throws = 11"));
    }

    @Test
    void theHashSeesEveryDataset() throws IOException {
        assertThat(hash("[[problem]]\nsource = 'random-curling:2x5x5'"))
                .isNotEqualTo(hash("[[problem]]\nsource = 'random-curling:3x5x5'"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "repeats = 2; timeuot = 3 | :2: unknown key 'timeuot' in the file; did you mean",
                "timeout = 'soon' | :1: 'soon' is not a time",
                "memory = 512 | :1: '512' is not an amount of memory",
                "seed = 1; repeats = 0 | :2: repeats is 0",
                "repeats = 'three' | :1: repeats must be a whole number",
                "repeats = | :1: not valid TOML",
                "repeats = 1 | : there is nothing to run",
                "backends = ['dxl'] | :1: unknown back end dxl",
                "[problem]; source = 'soma' | :1: problem must be a table under [[problem]]",
                "[[problem]]; goals = 'count' | :1: a [[problem]] needs either a source or a text",
                "[[problem]]; source = 'soma'; goals = 'cuont' | :3: unknown goal cuont",
                "[[problem]]; source = 'queens:4'; goals = 'distinct' | :3: no goal suits queens:4",
                "[[problem]]; source = 'queens:{n}' | :1: a family needs both",
                "[[problem]]; source = 'queens:{n}'; sizes = '9..4' | :3: 9..4 is neither",
                "[[problem]]; source = '*.dlx' | :2: no file in",
                "[[problem]]; source = 'random-curling:5x5' | :2: random-curling:5x5: write it as",
                "[[problem]]; source = ['soma', 'queens:4']; name = 'x' | :3: two different problems are called x",
                "[[backend]]; label = 'dlx'; name = 'memo' | :2: the label dlx is taken",
                "[[backend]]; label = 'x'; name = 'dlx'; settings = { a = 1 } | :4: dlx has no setting a"
            })
    void aMistakeIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace("; ", "\n")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("suite.toml" + message);
    }

    private String hash(String text) throws IOException {
        return read(text).problems().get(0).describe().hash();
    }

    private Suite read(String text) throws IOException {
        return read(new SuiteReader(SOLVERS, List.of(), List.of()), text);
    }

    private Suite read(SuiteReader reader, String text) throws IOException {
        return reader.read(Files.writeString(folder.resolve("suite.toml"), text).toString(), warning -> {});
    }
}
