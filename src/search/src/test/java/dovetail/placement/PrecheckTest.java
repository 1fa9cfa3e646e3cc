package dovetail.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.Classics;
import dovetail.catalog.Pentomino;
import dovetail.model.Board;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrecheckTest {
    @Test
    void aReasonIsGivenOnlyWhereBruteForceFindsNoSolution() {
        int reasons = 0;
        for (int seed = 0; seed < 400; seed++) {
            for (Problem<?> problem : List.of(RandomProblems.cover(seed), RandomProblems.tiling(seed))) {
                if (Precheck.reason(problem).isPresent()) {
                    reasons++;
                    assertThat(BruteForce.solutions(problem)).as("%s", problem).isEmpty();
                }
            }
        }
        assertThat(reasons).isGreaterThan(50);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pentominoes:8x8 | the areas differ: the pieces cover 60 cells, and the board has 64; to leave room, draw the board: cells drawn as ? may stay empty",
                "dominoes:7x7 | the areas differ: the pieces cover 0 or more cells in steps of 2, and the board has 49",
                "katamino:XL | piece X fits nowhere",
                "langford:1 | no option covers item d1"
            })
    void theReasonNamesWhatIsWrong(String name, String reason) {
        assertThat(Precheck.reason(BuiltIns.named(name))).hasValue(reason);
    }

    @Test
    void aCellThatNothingCoversIsNamed() {
        assertThat(Precheck.reason(Classics.dominoes(Board.drawn("...#.")))).hasValue("no piece can cover cell [0,4]");
    }

    @Test
    void swappedMarksAreSuggestedWhereverNoReasonWouldBeLeft() {
        assertThat(Precheck.reason(Classics.dominoes(Board.drawn(".##./####/.##."))))
                .get()
                .asString()
                .contains("seem swapped");
    }

    @Test
    void swappedMarksAreSuggestedWhenTheAreasWouldThenMatch() {
        Tiling tiling = new Tiling(Board.drawn("##./###"), List.of(Pentomino.P.piece()));
        assertThat(Precheck.reason(tiling)).get().asString().contains("with . and # swapped");
    }
}
