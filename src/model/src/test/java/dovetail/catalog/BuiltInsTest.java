package dovetail.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.Board;
import dovetail.model.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInsTest {
    @ParameterizedTest
    @ValueSource(strings = {"katamino:tyl", "KATAMINO:2,3,10", "katamino:L, Y, T"})
    void piecesMayBeLettersInAnyCaseAndOrderOrBookletNumbers(String name) {
        assertThat(BuiltIns.named(name)).isEqualTo(BuiltIns.named("katamino:LYT"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"6X10", "6×10", "6 x 10", "６ｘ１０"})
    void sizesMayBeTypedInSeveralWays(String size) {
        assertThat(Sizes.board(size)).isEqualTo(Board.rectangle(6, 10));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "katamino:LYQ | unknown piece 'Q'",
                "katamino:13 | unknown piece '13'",
                "katamino:LYl | piece L is given twice",
                "katamino: | write it like katamino:LYT",
                "pentominos:6x10 | did you mean pentominoes?",
                "pentominoes:60 | is not a size",
                "dominoes:0x4 | a whole number from 1",
                "dominoes:2000000000x2000000000 | too large",
                "queens:1000000 | too large",
                "langford:2147483647 | too large",
                "queens:99999999999999999999 | too large",
                "calendar:13-01 | no month 13",
                "quasigroup:30 | write it as quasigroup:ORDERxHOLES",
                "quasigroup:5x6 | too few cells",
                "costas:9@2 | not random",
                "crew:40x100@ | a whole number from 1",
                "colouring:4x7x3 | too few vertices",
                "districts:1x3x100 | too few places",
                "golfers:50x50x2 | too large",
                "partridge:1000000 | too large",
                "soma:3 | write it like soma"
            })
    void aBadNameIsRefusedWithThePlaceAndTheCause(String name, String cause) {
        assertThatThrownBy(() -> BuiltIns.named(name))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(name)
                .hasMessageContaining(cause);
    }

    @Test
    void theBookletRulesApplyToKataminoAlone() {
        assertThatThrownBy(() -> BuiltIns.named("pentominoes:5x12", true)).hasMessageContaining("--booklet-rules");
    }

    /** The numbers of fixed polyominoes are OEIS A001168; the Soma pieces have 12, 24, 12, 12, 12, 12 and 8 turns. */
    @ParameterizedTest
    @CsvSource({
        "tetrominoes, 5, 19",
        "pentominoes, 12, 63",
        "one-sided-pentominoes, 18, 63",
        "hexominoes, 35, 216",
        "soma, 7, 92"
    })
    void aNamedSetHasEachFixedShapeOnce(String name, int pieces, int fixedShapes) {
        boolean solid = name.equals("soma");
        assertThat(PieceSets.named(name, solid))
                .hasSize(pieces)
                .flatExtracting(piece -> piece.orientations(solid))
                .hasSize(fixedShapes)
                .doesNotHaveDuplicates();
    }
}
