package dovetail.formats.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dovetail.formats.problem.ProblemLoader;
import dovetail.model.Board;
import dovetail.model.InputException;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilingDataTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "calendar:01-31",
                "soma",
                "tetrahexes:4x7",
                "hexiamonds:4x9",
                "dominoes:3x4",
                "one-sided-pentominoes:3x30",
                "../../examples/burr.xmpuzzle",
                "../../examples/chequered.toml",
                "../../examples/katamino-game.toml",
                "../../examples/spare-cells.toml"
            })
    void aTilingComesBackEqual(String source) throws IOException {
        assertComesBack((Tiling) new ProblemLoader().load(source).first());
    }

    @Test
    void soDoItsRules() throws IOException {
        assertComesBack((Tiling) new ProblemLoader().parse("rules.toml", """
                board = "..??/...?"
                wrap = "columns"
                most-empty = 1
                total = [2, 4]
                distinct-by = "rotations"
                [[piece]]
                name = "a"
                shape = "##"
                count = [1, "any"]
                rotate = false
                avoid = "#.../...."
                group = [[1, 2]]
                """).first());
    }

    @Test
    void whatIsLeftOutHasTheDefaultOfATilingFile() throws IOException {
        assertThat(read("{'cells':[[0,0],[0,1]],'pieces':[{'name':'D','cells':[[0,0],[1,0]]}]}"))
                .isEqualTo(new Tiling(Board.rectangle(1, 2), List.of(Piece.of("D", Shape.drawn("#/#")))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                                | the board has no cells
            {'cells':[[0,0]]}                                 | the puzzle has no pieces
            {'cells':[[0,-1]]}                                | [0, -1] is no cell
            {'cells':[[0]]}                                   | [0] is no cell
            {'cells':[[1,0,0]]}                               | a flat board on the square grid has no cell [1, 0, 0]
            {'cells':[[0,1]],'grid':'hexagon'}                | hexagon grid has no cell [0, 1]
            {'cells':[[0,0]],'grid':'octagon'}                | unknown grid
            {'cells':[[0,2147483647]]}                        | too large
            {'cells':[[9999,9999]]}                           | too large
            {'cells':[[0,0]],'pieces':[{'name':'a'}]}         | a shape has no cells
            {'cells':[[0,0]],'colours':[{'cell':[0,0]}]}      | is no colour
            """)
    void badValuesAreRefusedWithTheCause(String json, String cause) {
        assertThatThrownBy(() -> read(json)).isInstanceOf(InputException.class).hasMessageContaining(cause);
    }

    private static void assertComesBack(Tiling tiling) throws IOException {
        Tiling back = JSON.readValue(JSON.writeValueAsString(TilingData.of(tiling)), TilingData.class)
                .toTiling();
        assertThat(back).isEqualTo(tiling);
        assertThat(back.board().labels()).isEqualTo(tiling.board().labels());
    }

    private static Tiling read(String json) throws IOException {
        return JSON.readValue(json.replace('\'', '"'), TilingData.class).toTiling();
    }
}
