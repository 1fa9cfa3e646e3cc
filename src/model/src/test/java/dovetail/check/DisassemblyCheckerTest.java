package dovetail.check;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Slide;
import dovetail.model.SlideDirection;
import dovetail.model.Tiling;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DisassemblyCheckerTest {
    /** One layer: a U that is open at the top, with a cube at its bottom and another above that. */
    private static final Layout CUP = new Layout(List.of(
            new Placement("U", Shape.drawn("#.#/#.#/###").cells()),
            new Placement("cube", List.of(new Cell(0, 1))),
            new Placement("cube", List.of(new Cell(1, 1)))));

    private static final Tiling PUZZLE = new Tiling(
            Board.box(1, 3, 3),
            List.of(
                    Piece.of("U", Shape.drawn("#.#/#.#/###")),
                    Piece.of("cube", Shape.drawn("#")).withCount(2, 2)));

    @Test
    void acceptsMovesThatLeaveSinglePieces() {
        assertThat(fault(remove(SlideDirection.UP, 1), remove(SlideDirection.UP, 2)))
                .isEmpty();
        assertThat(fault(
                        slide(SlideDirection.UP, 1, 1), remove(SlideDirection.LEFT, 1), remove(SlideDirection.BACK, 0)))
                .isEmpty();
    }

    @Test
    void findsACollisionOnTheWayAndNotOnlyAtTheEnd() {
        assertThat(fault(slide(SlideDirection.LEFT, 2, 1)))
                .contains("move 1 runs cube from [0,0,1] into U from [0,0,0] at step 1");
        assertThat(fault(slide(SlideDirection.UP, 2, 1), remove(SlideDirection.UP, 2))
                        .orElseThrow())
                .contains("has the distance 2");
        assertThat(fault(slide(SlideDirection.UP, 1, 1), remove(SlideDirection.UP, 2))
                        .orElseThrow())
                .endsWith("at step 2");
    }

    @Test
    void refusesMovesThatStopShortOrMakeNoSense() {
        assertThat(fault()).contains("no move takes a piece out");
        assertThat(fault(remove(SlideDirection.UP, 1, 2)).orElseThrow()).startsWith("the moves leave cube");
        assertThat(fault(remove(SlideDirection.UP, 3)).orElseThrow()).contains("does not name pieces");
        assertThat(fault(remove(SlideDirection.UP, 0, 1, 2)).orElseThrow()).contains("changes nothing");
        assertThat(fault(remove(SlideDirection.UP, 1), remove(SlideDirection.UP, 1, 2))
                        .orElseThrow())
                .contains("separated");
    }

    @Test
    void aLevelListsThePartThatStaysFirstAndOmitsPartsThatFallApart() {
        Slide[] moves = {
            slide(SlideDirection.UP, 1, 0),
            remove(SlideDirection.UP, 0, 1),
            slide(SlideDirection.UP, 1, 0),
            slide(SlideDirection.UP, 1, 1),
            remove(SlideDirection.UP, 0),
            remove(SlideDirection.UP, 2),
            slide(SlideDirection.UP, 1, 3),
            remove(SlideDirection.UP, 3),
            remove(SlideDirection.UP, 4)
        };
        assertThat(new Disassembly(List.of(moves)).levelText()).isEqualTo("2.1.2.3");
    }

    private static Optional<String> fault(Slide... moves) {
        return DisassemblyChecker.fault(PUZZLE, CUP, new Disassembly(List.of(moves)));
    }

    private static Slide slide(SlideDirection direction, int distance, Integer... pieces) {
        return new Slide(List.of(pieces), direction, distance, false);
    }

    private static Slide remove(SlideDirection direction, Integer... pieces) {
        return new Slide(List.of(pieces), direction, 0, true);
    }
}
