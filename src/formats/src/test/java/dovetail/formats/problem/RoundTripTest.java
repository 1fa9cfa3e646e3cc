package dovetail.formats.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripTest {
    /** Reads with no extension, so that the content must tell the kind too, as it does for all but items alone. */
    private static List<Problem<?>> reread(List<? extends Problem<?>> datasets) {
        boolean onlyItems = datasets.get(0) instanceof ExactCover cover && cover.optionCount() == 0;
        return new ProblemLoader()
                .parse(onlyItems ? "copy.dlx" : "copy", ProblemWriter.text(datasets))
                .datasets();
    }

    @Property(tries = 300, seed = "1")
    void aCoverReadsBackWithTheSameSolutionsAndEqualWhereTheFormatCanHoldIt(@ForAll long seed) {
        ExactCover cover = RandomProblems.cover(seed);
        Problem<?> copy = reread(List.of(cover)).get(0);
        boolean emptyOption = IntStream.range(0, cover.optionCount()).anyMatch(o -> cover.start(o) == cover.end(o));
        if (cover.primaryCount() > 0 && !emptyOption) {
            assertThat(copy).isEqualTo(cover);
        } else {
            assertThat(BruteForce.solutions(copy)).isEqualTo(BruteForce.solutions(cover));
        }
    }

    @Example
    void fillersKeepTheSolutionsAndTheOptionNumbers() {
        ExactCover noPrimary =
                ExactCover.builder().secondary("none").option("none").build();
        ExactCover emptyOption =
                ExactCover.builder().primary("empty").option().option("empty").build();
        assertThat(BruteForce.solutions(reread(List.of(noPrimary)).get(0))).containsExactly(Selection.of());
        assertThat(BruteForce.solutions(reread(List.of(emptyOption)).get(0))).containsExactly(Selection.of(1));
    }

    @Property(tries = 200, seed = "2")
    void aTilingReadsBackEqual(@ForAll long seed) {
        Tiling tiling = RandomProblems.tiling(seed);
        assertThat(reread(List.of(tiling))).containsExactly(tiling);
    }

    @Property(tries = 200, seed = "3")
    void anyPieceNameReadsBackEqual(@ForAll String name) {
        Piece piece = new Piece("p" + name, Shape.drawn("#./../.#"), 2, Piece.ANY, true, false);
        Tiling tiling = new Tiling(Board.box(1, 2, 2).with(cell -> Spot.OPTIONAL), List.of(piece));
        assertThat(reread(List.of(tiling))).containsExactly(tiling);
    }

    @Property(tries = 100, seed = "4")
    void curlingBoardsReadBackEqual(@ForAll long first, @ForAll long second) {
        List<Curling> boards = Stream.of(first, second)
                .map(seed -> RandomProblems.curling(seed).withMaxThrows(Curling.CONTEST_THROWS))
                .toList();
        assertThat(reread(boards)).isEqualTo(boards);
    }
}
