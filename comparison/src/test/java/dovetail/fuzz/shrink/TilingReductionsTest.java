package dovetail.fuzz.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.Board;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import dovetail.placement.Encoding;
import dovetail.solver.Cancellation;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilingReductionsTest {
    @ParameterizedTest
    @CsvSource({"SQUARE, ###", "HEXAGON, # # #", "TRIANGLE, ^v^"})
    void aPuzzleShrinksToOneCellOfItsOwnGridAndLosesAWrapThatDoesNotMatter(Lattice lattice, String shape) {
        Tiling puzzle = new Tiling(
                Board.parallelogram(lattice, 3, 3).withWrap(Wrap.BOTH),
                List.of(Piece.of("I", Shape.drawn(lattice, shape)).withCount(0, Piece.ANY)));
        List<Problem<?>> shrunk = Shrinker.shrink(
                List.of(puzzle),
                datasets -> Encoding.of(datasets.get(0)).cover().optionCount() > 0,
                new Cancellation());
        Board board = ((Tiling) shrunk.get(0)).board();
        assertThat(board.lattice()).isEqualTo(lattice);
        assertThat(board.cells()).hasSize(1);
        assertThat(board.wrap()).isEqualTo(Wrap.NONE);
    }
}
