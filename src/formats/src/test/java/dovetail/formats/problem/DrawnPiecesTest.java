package dovetail.formats.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.formats.picture.Blocks;
import dovetail.formats.picture.Svg;
import dovetail.model.Board;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tilings as people draw them: shapes in any marks, the IQ Puzzler layout, and boards typed over a built-in. */
class DrawnPiecesTest {
    private final ProblemLoader loader = new ProblemLoader();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'''\n #\n###'''",
                "'''\n\t #\n\t###\n\t'''",
                "' #/###'",
                "'''\n  #\n# # #'''",
                "'.t./TTT'",
                "' O/OOO'",
                "'oxo/XXX'",
                "'O X O/X X X'",
                "'010/111'",
                "' */***'",
                "'.■./■■■'",
                "'''\n0\t1\t0\n1\t1\t1'''",
                "[[0, 1, 0], [1, 1, 1]]",
                "[[false, true], [true, true, true]]",
                "[[[0, 1, 0], [1, 1, 1]]]",
                "['.#.', '###']"
            })
    void theUsualWaysToDrawAShapeAgree(String shape) {
        assertThat(shape(shape)).isEqualTo(Shape.drawn(".#./###"));
    }

    @Test
    void oneSpaceBetweenAllCellsIsNoGapButAnyOtherIs() {
        assertThat(shape("'# #/# #'")).isEqualTo(Shape.drawn("##/##"));
        assertThat(shape("'# #/###'")).isEqualTo(Shape.drawn("#.#/###"));
        assertThat(shape("'#   #'")).isEqualTo(Shape.drawn("#...#"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'AB/AA'", "'#X'", "'#0'", "'00'", "[[1, 2]]", "[]", "'''\n\t#\n###'''"})
    void aShapeWithNoOneMeaningIsRefused(String shape) {
        assertThatThrownBy(() -> shape(shape))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("p.toml:");
    }

    @Test
    void rowsThatMayBeCoordinatesGetAWarning() {
        String file = "board = '2x3'\n[[piece]]\nname = 'a'\nshape = ";
        assertThat(loader.parse("p.toml", file + "[[0, 0], [0, 1], [1, 0]]").warnings())
                .singleElement()
                .asString()
                .contains("p.toml:4:", "coordinates");
        assertThat(loader.parse("p.toml", file + "[[1, 0], [1, 1], [0, 1]]").warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"['...', '...']", "'2*3'", "'2 by 3'"})
    void theUsualWaysToGiveABoardAgree(String board) {
        Tiling read = (Tiling)
                loader.parse("p.toml", "pieces = ['P']\nboard = " + board).first();
        assertThat(read.board()).isEqualTo(Board.rectangle(2, 3));
    }

    @Test
    void theIqPuzzlerLayoutTellsItsBoardFromAPieceInX() {
        assertThat(loader.parse("in.txt", "# case 1\r\n2 3 2\r\ncustom\r\n.XX\r\nXXX\r\n X\r\nXX\r\n\r\nBB")
                        .first())
                .isEqualTo(new Tiling(
                        Board.drawn("#../..."),
                        List.of(Piece.of("X", Shape.drawn(".#/##")), Piece.of("B", Shape.drawn("##")))));
    }

    @ParameterizedTest
    @CsvSource({
        "2 2 2/DEFAULT/AA/AA, in.txt:1: this line gives 2 pieces",
        "2 2 3/DEFAULT/A/B/A, in.txt:5: the letter A starts a second piece",
        "2 2 1/DEFAULT/AB, in.txt:3: expected a row of a piece",
        "2 2 1/CUSTOM/XX/AA, in.txt:4: expected row 2 of the board",
        "5 5 12/PYRAMID/A, PYRAMID",
        "..#/..., has no pieces"
    })
    void aFileThatIsNoWholePuzzleIsRefused(String text, String cause) {
        assertThatThrownBy(() -> loader.parse("in.txt", text.replace('/', '\n')))
                .hasMessageContaining(cause);
    }

    @Test
    void aHoleCanBeMadeInABuiltInBoardOnly() {
        assertThat(((Tiling) loader.withBoard("#../...").load("dominoes:2x3").first()).board())
                .isEqualTo(Board.drawn("#../..."));
        assertThatThrownBy(() -> loader.withBoard("#../...").parse("p.toml", "board='2x3'\npieces='L'"))
                .hasMessageContaining("lacks the board's cell [0,0]");
    }

    @Test
    void aBoardOnItsSideTurnsThePuzzleAndItsRules() {
        Tiling game = (Tiling) loader.withBookletRules(true)
                .withBoard("LLLL./L..../.....")
                .load("katamino:ILP")
                .first();
        assertThat(game.board()).isEqualTo(Board.rectangle(3, 5));
        assertThat(game.placed()).hasSize(1);
        assertThat(game.piece("I").orElseThrow().orientations(false)).containsExactly(Shape.drawn("#/#/#/#/#"));
    }

    @Test
    void aCalendarTakesAnyFormOfDateAndShowsIt() {
        Tiling march = (Tiling) BuiltIns.named("calendar:2027-03-14");
        assertThat(march).isEqualTo(BuiltIns.named("calendar:03-14"));
        assertThat(Svg.of(march)).contains(">Jan<", ">Mar<", ">31<");
        assertThat(Blocks.of(march, new Layout(List.of())))
                .contains("Mar", "14")
                .doesNotContain("Jan");
        assertThatThrownBy(() -> BuiltIns.named("calendar:2027-02-29")).hasMessageContaining("no such date");
        LocalDate before = LocalDate.now(ZoneId.systemDefault());
        assertThat(BuiltIns.named("calendar:today"))
                .isIn(
                        BuiltIns.named("calendar:" + before),
                        BuiltIns.named("calendar:" + LocalDate.now(ZoneId.systemDefault())));
    }

    private Shape shape(String value) {
        Tiling tiling = (Tiling) loader.parse("p.toml", "board='4x4'\n[[piece]]\nname='T'\nshape=" + value)
                .first();
        return tiling.pieces().get(0).shape();
    }
}
