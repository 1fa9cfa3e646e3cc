package dovetail.formats.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Problem;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CurlingFileTest {
    private static List<Problem<?>> load(String name, String lines) {
        return new ProblemLoader().parse(name, lines.replace("/", "\n")).datasets();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 2/2 0 1/0 1 3/1 2/3/2/0 0/",
                "3 2/2 0 1/0 1 3/1 2/3/2",
                "3,2/2,0,1/0,1,3/1,2/3/2/0,0",
                "3; 2/2; 0; 1/0; 1; 3/1; 2/3/2",
                "3,2,/2,0,1/,,/0,1,3/,,/1,2,/3,,/2,,/0,0,/,,",
                "\"3\",\"2\"/\"2\",\"0\",\"1\"/\"0\",\"1\",\"3\"/\"1\",\"2\"/\"3\"/\"2\"",
                "3 2/201/013/1 2/3/2/00",
                "Sample input 1//3 2/2 0 1/0 1 3//1 2/3/2/0 0",
                "# 1/問題/=====/3 2/2 0 1/0 1 3/1 2/3/2",
                "  3   2/  2  0  1 / 0 1 3/1 2/ 3/ 2",
                "３　２/２，０，１/０１３/1 2/3/2"
            })
    void everyWayToTypeBoardsGivesTheSameBoards(String text) {
        List<Problem<?>> expected = List.of(Curling.drawn("201/013"), Curling.drawn("3/2"));
        assertThat(load("p.curling", text)).isEqualTo(expected);
        assertThat(load("no extension", text)).isEqualTo(expected);
    }

    @Test
    void aLineMayEndInAComment() {
        assertThat(new ProblemLoader()
                        .parse("p", "2 1 // width, height\n2 3 // row 1\n0 0 // end")
                        .datasets())
                .containsExactly(Curling.drawn("23"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            3 2/2 0 1/0 3              @ 3 @ the row has 2 cells, but line 1 gives the width 3
            3 2/2 0 1/0 3 0 0          @ 3 @ the row has 4 cells
            2 3/2 0 1/0 1 3            @ 2 @ seem swapped, so write 3 2
            2 1/0 3                    @ 1 @ no start
            2 1/2 3/2 1/2 0            @ 3 @ board 2 has no goal
            3 2/2 0 3/0 3 0            @ 3 @ second goal
            3 1/2 2 3                  @ 2 @ second start
            3 1/2 7 3                  @ 2 @ the cell '7'
            3 1/273                    @ 2 @ the cell '7'
            4 1/2 10 3                 @ 2 @ the cell '10'
            3 1/2 -1 3                 @ 2 @ the cell '-1'
            2 1/2,,3                   @ 2 @ a cell is empty
            3 3/2 0 3                  @ 2 @ ends after 1 of the 3 rows
            3 2/2 0 3/0 0              @ 3 @ ends after 1 of the 2 rows
            3 1/2 0 3/0 1 0            @ 3 @ more rows than 1
            2 1/2 3/0 0/2 1/2 3        @ 4 @ data after the 0 0 of line 3
            2 1/2 3/2 1/2 3/0 0/1 2/2/3 @ 7 @ data after the 0 0 of line 5
            2 1/2 3/Board two/2 1/2 3  @ 3 @ expected the width and the height
            1/2 1/2 3                  @ 1 @ expected the width and the height
            2 l/2 1/2 3                @ 1 @ expected the width and the height
            0 3                        @ 1 @ at least 1
            2000000000 2000000000      @ 1 @ too large
            99999999999999999999 1     @ 1 @ too large
            """)
    void anErrorNamesItsLineAndCause(String text, int line, String cause) {
        assertThatThrownBy(() -> load("p.curling", text))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("p.curling:" + line + ": ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/-1", "/Output for the Sample Input/1/-1/", "1 -1", "1 R/-1"})
    void answersBelowTheEndAreIgnoredWithAWarning(String answers) {
        LoadedProblem loaded = new ProblemLoader().parse("p", ("2 1/2 3/3 1/2 1 3/0 0/" + answers).replace('/', '\n'));
        assertThat(loaded.datasets()).containsExactly(Curling.drawn("23"), Curling.drawn("213"));
        assertThat(loaded.warnings()).singleElement().asString().contains("the 0 0 of line 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"p.curling", "no extension"})
    void theEndAloneIsAFileWithNoBoards(String name) {
        assertThat(load(name, "0 0/")).isEmpty();
    }

    @Test
    void theLimitOnThrowsReachesEveryBoard() {
        assertThat(new ProblemLoader()
                        .withMaxThrows(25)
                        .parse("p.curling", "2 1\n2 3\n2 1\n3 2")
                        .datasets())
                .containsExactly(
                        Curling.drawn("23").withMaxThrows(25),
                        Curling.drawn("32").withMaxThrows(25));
    }

    @Test
    void aBoardOfAThousandByAThousandIsRead() {
        BitSet blocks = new BitSet();
        for (int position = 1; position < 999_999; position += 7) {
            blocks.set(position);
        }
        Curling board = new Curling(1000, 1000, blocks, 0, 999_999, 10);
        assertThat(load("large", ProblemWriter.text(board))).containsExactly(board);
    }
}
