package dovetail.formats.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.formats.json.JsonSolutions;
import dovetail.formats.problem.LoadedProblem;
import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.solution.SolutionWriter;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Lines;
import dovetail.model.Selection;
import dovetail.solver.Budget;
import dovetail.testing.BruteForce;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NamedRowsTest {
    private final LoadedProblem loaded = new ProblemLoader().parse("m", ",a,b\nearly 9:00,1,0\n1,0,1\n[all],1,1\n");

    private List<String> check(String solutions) {
        List<String> verdicts = new ArrayList<>();
        new Verifier(loaded.datasets(), loaded.notation(), new BruteForce(), Budget.unlimited())
                .check(
                        Lines.of("s", solutions),
                        verdict -> verdicts.add((verdict.finding() + " " + verdict.reason()).strip()));
        return verdicts;
    }

    @Test
    void textAndJsonNameTheRowsAndAreReadBack() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        JsonSolutions records = new JsonSolutions(json);
        records.problem(loaded.first(), 1);
        records.notation(loaded.notation());
        for (SolutionWriter writer :
                List.of(records, new TextSolutions(text, loaded.first()).withNotation(loaded.notation(), 1))) {
            writer.solution(Selection.of(2));
            writer.solution(Selection.of(0, 1));
            writer.flush();
        }
        assertThat(text).hasToString("[all]: a b\n\nearly 9:00: a\n1: b\n");
        assertThat(json.toString(StandardCharsets.UTF_8))
                .contains("\"options\":[1,2],\"cost\":0,\"names\":[\"early 9:00\",\"1\"]");
        assertThat(check(text.toString(StandardCharsets.UTF_8))).containsExactly("valid", "valid");
        assertThat(check(json.toString(StandardCharsets.UTF_8))).containsExactly("valid", "valid");
    }

    @Test
    void namesAloneAreEnoughButMustBeRight() {
        assertThat(check("1\nearly 9:00\n\n[all]: a"))
                .containsExactly("valid", "invalid line 4: row [all] is a b, not a");
        assertThat(check("{\"type\":\"solution\",\"names\":[\"[all]\"]}")).containsExactly("valid");
        assertThatThrownBy(() -> check("{\"type\":\"solution\",\"options\":[3],\"names\":[\"1\"]}"))
                .hasMessageContaining("not those of the options");
    }
}
