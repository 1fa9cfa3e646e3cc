package dovetail.formats.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.formats.json.JsonSolutions;
import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.solution.CurlingAnswers;
import dovetail.formats.solution.SolutionWriter;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Lines;
import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Solution;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifierTest {
    private static final Map<String, String> PROBLEMS = Map.of(
            "cover", "a b | x\na x:red |2\nb x:red\nb x:blue\na b",
            "equal", "1:2|a\na\na",
            "long", "a-very-long-name b | x\na-very-long-name x:red\nb x:red",
            "none", "a b\na",
            "odd", "0:1|null 0:1|$5\nnull $5\n$5",
            "named", "board = '2x3'\n[[piece]]\nname = 'L'\nshape = '##/#.'\n[[piece]]\nname = 'J'\nshape = '##/#.'",
            "dominoes", "board = '2x3'\n[[piece]]\nname = 'domino'\nshape = '##'\ncount = 'any'",
            "solid", "board = '2x2x2'\n[[piece]]\nname = 'O'\nshape = '##/##'\n[[piece]]\nname = 'Q'\nshape = '##/##'",
            "rink", "5 1\n1 0 2 0 3",
            "rinks", "3 2\n2 0 1\n0 3 0\n3 1\n2 1 3");

    private static List<SolutionVerdict> check(List<? extends Problem<?>> datasets, String solutions) {
        List<SolutionVerdict> verdicts = new ArrayList<>();
        new Verifier(datasets, new BruteForce(), Budget.unlimited()).check(Lines.of("s", solutions), verdicts::add);
        return verdicts;
    }

    private static List<SolutionVerdict> check(String problem, String lines) {
        return check(new ProblemLoader().parse(problem, PROBLEMS.get(problem)).datasets(), lines.replace(';', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            cover    @ 1: a x:red;2: x:red b;cost: 2;;4: a b      @ 2
            cover    @ b x:red;a x:red                            @ 1
            cover    @ (4 options, 2+1 items, 12 entries successfully read);1:; a x:red (1 of 2); x:red b (1 of 1);2:; b a (2 of 2);Altogether 2 solutions, 1 mems. @ 2
            cover    @ 1: (total cost $2); a x:red (1 of 2) $2 [0]; b x:red (1 of 1) $0 [0];The optimum cost is $2 @ 1
            equal    @ 1:; a (1 of 2); a (1 of 1);2:; a (1 of 2); null a (2 of 2);3:; a (2 of 2); null a (1 of 1) @ 3
            long     @ 1:; _1 x:a (1 of 1); b x:a (1 of 1)        @ 1
            odd      @ 1:; null $5 (2 of 2); null null (1 of 1);2:; $5 null (1 of 2) @ 2
            odd      @ 1:; $5 (1 of 2); null null (1 of 1)        @ 1
            odd      @ 1:; null $5 (1 of 2);2:; null null (2 of 2); null $5 (2 of 2) @ 2
            cover    @ {;  "type": "solution",;  "options": [;4;  ];} @ 1
            none     @ No solution                                @ 1
            none     @ Altogether 0 solutions, 9+9 mems.          @ 1
            named    @ LLJ;LJJ;;l j j;l l j                       @ 2
            named    @ LLJ;;LJJ;;;JJL/JLL                         @ 2
            named    @ 1:; L 0,0 0,1 1,0 (1 of 4); 1,1 0,2 1,2 J (1 of 1) @ 1
            dominoes @ abb;acc;pieces: a=domino b=Domino c=domino @ 1
            dominoes @ xyx;xyx                                    @ 1
            solid    @ OO | QQ;OO | QQ;;QQ;QQ;;OO;OO              @ 2
            rink     @ 1 R                                        @ 1
            rinks    @ r, d;-1                                    @ 2
            rinks    @ 2;-1                                       @ 2
            rinks    @ dataset 2;-1;dataset 1;2 RD                @ 2
            cover    @ {"type":"note"};{"options":[4],"type":"solution","by":[{}]} @ 1
            """)
    void solutionsFromAnywhereAreValid(String problem, String solutions, int count) {
        assertThat(check(problem, solutions))
                .hasSize(count)
                .allMatch(verdict -> verdict.finding() == SolutionVerdict.Finding.VALID);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            cover    @ 1: a x:red                  @ item b is covered 0 times
            cover    @ 1: a x:red;3: b x:blue      @ secondary item x
            cover    @ 1: a b                      @ option 1 is a x:red, not a b
            cover    @ 9: a b                      @ no option 9
            cover    @ 4: a b;4: a b               @ used twice
            cover    @ 4: a b;cost: 3              @ cost 0, not 3
            cover    @ 1:; a x (1 of 2)            @ no option a x
            cover    @ (empty)                     @ item a is covered 0 times
            cover    @ No solution                 @ finds one
            equal    @ 1:; a; a; a                 @ used twice
            named    @ LLL;JJJ                     @ wrong shape
            named    @ LL.;L..                     @ is not covered
            named    @ LLQ;LQQ                     @ no piece Q
            named    @ LL;LJ;JJ                    @ seem swapped
            dominoes @ aab;aab;pieces: a=domino b=domino @ wrong shape
            rink     @ 2 LR                        @ the shortest route takes 1
            rink     @ 2 R                         @ the route has 1 throw
            rink     @ U                           @ leaves the board
            rink     @ -1                          @ the shortest route takes 1 throw
            rinks    @ dataset 2;1                 @ no route takes at most 10 throws
            rink     @ {"type":"summary","status":"complete","count":"1","throws":2} @ it says 2
            cover    @ {"type":"solution","options":[4],"cost":1} @ cost 0, not 1
            cover    @ {"type":"solution","route":"R"}            @ not a set of options
            """)
    void anInvalidSolutionGetsItsBrokenRule(String problem, String solution, String rule) {
        assertThat(check(problem, solution)).singleElement().satisfies(verdict -> {
            assertThat(verdict.finding()).isEqualTo(SolutionVerdict.Finding.INVALID);
            assertThat(verdict.reason()).contains(rule);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            dominoes @ abb;acc;;abc;abc;;zyy;zxx   @ 7
            equal    @ 1:; a;2:; a;3:; a           @ 5
            """)
    void aRepeatNamesTheSolutionThatItRepeats(String problem, String solutions, int line) {
        assertThat(check(problem, solutions))
                .filteredOn(verdict -> verdict.finding() != SolutionVerdict.Finding.VALID)
                .containsExactly(new SolutionVerdict(
                        3, line, 1, SolutionVerdict.Finding.REPEATED, "it is the same as solution 1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            cover @ ;                    @ s: there is no solution in it
            cover @ {"type":"solution"   @ s:1: the JSON record is cut off
            rinks @ 2 RD                 @ s:1: the answers end after 1 of the 2
            rinks @ 2 RD;-1;-1           @ s:3: this is for dataset 3
            rinks @ 2 RX                 @ s:1: expected an answer
            named @ LLJ;L J              @ s:2: a space in the row
            """)
    void whatCannotBeReadIsAnInputError(String problem, String solutions, String message) {
        assertThatThrownBy(() -> check(problem, solutions))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void allThatWeWriteIsValidAndEachSolutionWrittenAgainIsARepeat() {
        int checked = 0;
        for (long seed = 0; seed < 60; seed++) {
            for (Problem<?> problem :
                    List.of(RandomProblems.cover(seed), RandomProblems.tiling(seed), RandomProblems.curling(seed))) {
                Set<Solution> solutions = BruteForce.solutions(problem);
                if (!solutions.isEmpty()) {
                    assertValidThenRepeated(problem, solutions, false);
                    assertValidThenRepeated(problem, solutions, true);
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(90);
    }

    @Test
    void wideLabelsAndAwkwardNamesAreReadBack() {
        String name = "a \"b\"=\\\u001b";
        Board board = Board.box(2, 6, 7).with(cell -> cell.column() == 0 ? Spot.OUTSIDE : Spot.OPTIONAL);
        Tiling tiling =
                new Tiling(board, List.of(Piece.of(name, Shape.drawn("#")).withCount(70, 70)));
        Layout layout = new Layout(board.cells().stream()
                .limit(70)
                .map(cell -> new Placement(name, List.of(cell)))
                .toList());
        assertValidThenRepeated(tiling, Set.of(layout), false);
    }

    private static void assertValidThenRepeated(Problem<?> problem, Set<Solution> solutions, boolean json) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        SolutionWriter writer = json ? new JsonSolutions(bytes) : new TextSolutions(bytes, problem).withCosts();
        if (writer instanceof JsonSolutions records) {
            records.problem(problem, 1);
        } else if (problem instanceof Curling board) {
            CurlingAnswers answers = new CurlingAnswers(bytes, CurlingAnswers.Style.REPLAY);
            answers.dataset(board);
            writer = answers;
        }
        solutions.forEach(writer::solution);
        solutions.forEach(writer::solution);
        writer.flush();
        List<SolutionVerdict.Finding> expected =
                new ArrayList<>(Collections.nCopies(solutions.size(), SolutionVerdict.Finding.VALID));
        expected.addAll(Collections.nCopies(solutions.size(), SolutionVerdict.Finding.REPEATED));
        assertThat(check(List.of(problem), bytes.toString(UTF_8)))
                .as("%s", problem)
                .extracting(SolutionVerdict::finding)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            cover @ {type: "solution"}                     @ s:1: not valid JSON near column
            named @ {'type': 'solution'}                   @ s:1: not valid JSON near column
            rink  @ {"type":"x"};{"type":"solution",       @ s:2: the JSON record is cut off
            cover @ {;"type": "solution";"options": [4];}  @ s:3: not valid JSON
            cover @ [{"type":"solution","options":[4]}]    @ s:1: expected one JSON object on each line
            cover @ {"type":"solution","options":[4}       @ s:1: not valid JSON
            cover @ {"options":[4]}                        @ s:1: the record has no type
            """)
    void brokenJsonGetsItsLineAndCause(String problem, String text, String message) {
        assertThatThrownBy(() -> check(problem, text))
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("Source");
    }
}
