package dovetail.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The references take a board's periods on trust, so no cross-check can find a fault in them. */
class PeriodsTest {
    private static Periods torus(Board board) {
        return board.withWrap(Wrap.BOTH).periods();
    }

    @Test
    void squaresWrapRoundTheirBox() {
        Board board = Board.rectangle(3, 5);

        assertThat(torus(board)).isEqualTo(new Periods(5, 3, 0));
        assertThat(board.withWrap(Wrap.COLUMNS).periods()).isEqualTo(new Periods(5, 0, 0));
        assertThat(board.withWrap(Wrap.ROWS).periods()).isEqualTo(new Periods(0, 3, 0));
    }

    @Test
    void staggeredCellsWrapRoundTheNarrowestStrip() {
        Board leansLeft = Board.parallelogram(Lattice.HEXAGON, 3, 4);
        Board leansRight = leansLeft.with(cell -> leansLeft.spot(new Cell(2 - cell.row(), cell.column())));

        assertThat(torus(leansLeft)).isEqualTo(new Periods(8, 3, -3));
        assertThat(torus(leansRight)).isEqualTo(new Periods(8, 3, 3));
        assertThat(torus(Board.rectangle(4, 6).on(Lattice.HEXAGON))).isEqualTo(new Periods(6, 4, 0));
        assertThat(torus(Board.parallelogram(Lattice.TRIANGLE, 3, 2))).isEqualTo(new Periods(4, 3, -3));
    }

    @Test
    void aSingleRowLeansAsAParallelogramDoes() {
        assertThat(torus(Board.parallelogram(Lattice.HEXAGON, 1, 3))).isEqualTo(new Periods(6, 1, -1));
    }

    @Test
    void edgesThatDoNotFitTogetherAreRefused() {
        assertThatThrownBy(() -> torus(Board.rectangle(2, 5).on(Lattice.TRIANGLE)))
                .hasMessageContaining("an even number of triangles, and has 5");
        assertThatThrownBy(() -> torus(Board.rectangle(3, 6).on(Lattice.HEXAGON)))
                .hasMessageContaining("an even number of rows, and has 3");
    }
}
