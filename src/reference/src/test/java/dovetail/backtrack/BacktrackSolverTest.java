package dovetail.backtrack;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.Katamino;
import dovetail.catalog.Pentomino;
import dovetail.model.Board;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.plain.PlainSolver;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.testing.SolverContract;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BacktrackSolverTest extends SolverContract {
    private static final Piece DOMINO = Piece.of("D", Shape.drawn("##")).withCount(0, Piece.ANY);

    @Override
    protected Solver solver() {
        return new BacktrackSolver();
    }

    @ParameterizedTest
    @CsvSource({"katamino:FLNPTUVY, 308, 77", "pentominoes:3x20, 8, 2", "calendar:10-06, 7, 7"})
    void countsAreThePublishedOnes(String name, long all, long distinct) {
        assertThat(solver().count(BuiltIns.named(name))).isEqualTo(all);
        assertThat(count(BuiltIns.named(name), true).count()).isEqualTo(distinct);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"pentominoes:6x10, 2339", "pentominoes:5x12, 1010", "pentominoes:2x3x10, 12", "soma, 240"})
    void largeDistinctCountsAreThePublishedOnes(String name, long distinct) {
        assertThat(count(BuiltIns.named(name), true).count()).isEqualTo(distinct);
    }

    @Property(tries = 30, seed = "1")
    void kataminoCountsAgreeWithTheirExactCover(@ForAll long seed) {
        Random random = new Random(seed);
        List<Pentomino> pentominoes = new ArrayList<>(List.of(Pentomino.values()));
        Collections.shuffle(pentominoes, random);
        Tiling puzzle =
                Katamino.puzzle(Set.copyOf(pentominoes.subList(0, 5 + random.nextInt(3))), random.nextBoolean());
        assertThat(solver().count(puzzle))
                .isEqualTo(new PlainSolver().count(Encoding.of(puzzle).cover()));
    }

    @Property(tries = 20, seed = "2")
    void boardsTooLargeToFloodAgreeWithTheirExactCover(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Board board = Board.rectangle(3, 27).with(cell -> random.nextInt(12) == 0 ? Spot.OPTIONAL : Spot.REQUIRED);
        Tiling puzzle = new Tiling(
                board,
                List.of(
                        Piece.of("bar", Shape.drawn("#########")).withCount(0, Piece.ANY),
                        Piece.of("square", Shape.drawn("###/###/###")).withCount(1, 4),
                        Piece.of("slab", Shape.drawn("####/####")).withCount(0, 2)));
        assertThat(solver().count(puzzle))
                .isEqualTo(new PlainSolver().count(Encoding.of(puzzle).cover()));
    }

    @ParameterizedTest
    @CsvSource({
        // Two J tetrominoes fill the board in one way, and two L tetrominoes in its mirror image.
        "twins trade names, 2, 2, 1",
        "pieces with different counts are no twins, 2, 3, 2"
    })
    void aReflectionNeedsATwinForEachOneSidedPiece(String rule, int mostJ, int mostL, long distinct) {
        Piece j = Piece.of("J", Shape.drawn("#../###")).withFlip(false).withCount(0, mostJ);
        Piece l = Piece.of("L", Shape.drawn("..#/###")).withFlip(false).withCount(0, mostL);
        Tiling puzzle = new Tiling(Board.rectangle(2, 4), List.of(j, l));
        assertThat(solver().count(puzzle)).isEqualTo(2);
        assertThat(count(puzzle, true).count()).as(rule).isEqualTo(distinct);
    }

    @Test
    void aDeepSearchDoesNotOverflowTheStack() {
        Tiling puzzle = new Tiling(Board.rectangle(400, 500), List.of(DOMINO));
        assertThat(solver().first(puzzle).orElseThrow().placements()).hasSize(100_000);
    }

    @Test
    void aWideBoardIsSearchedLikeItsTranspose() {
        List<Piece> pieces = ((Tiling) BuiltIns.named("katamino:LNPUVYZ")).pieces();
        assertThat(count(new Tiling(Board.rectangle(5, 7), pieces), false).nodes())
                .isEqualTo(
                        count(new Tiling(Board.rectangle(7, 5), pieces), false).nodes());
    }

    @Test
    void regionsOfTheWrongSizeEndTheSearchBeforeItBegins() {
        Board halves = Board.rectangle(9, 19).with(cell -> cell.column() == 9 ? Spot.OUTSIDE : Spot.REQUIRED);
        Outcome outcome = count(new Tiling(halves, List.of(DOMINO)), false);
        assertThat(outcome.count()).isZero();
        assertThat(outcome.nodes()).isZero();
    }

    @Test
    void aDisconnectedPieceMayLieInTwoRegions() {
        Tiling puzzle = new Tiling(Board.drawn(".#."), List.of(Piece.of("A", Shape.drawn("#.#"))));
        assertThat(solver().count(puzzle)).isEqualTo(1);
    }

    @Test
    void aListenerWhoFollowsTheStepsHoldsEachSolutionWhenItIsFound() {
        Deque<Placement> onBoard = new ArrayDeque<>();
        Solver traced = new BacktrackSolver(new StepListener() {
            @Override
            public void put(Placement placement) {
                onBoard.push(placement);
            }

            @Override
            public void takenBack(Placement placement) {
                assertThat(placement).isEqualTo(onBoard.pop());
            }
        });
        Outcome outcome = traced.solve(
                BuiltIns.named("katamino:LYT"),
                Goal.all(),
                Budget.unlimited(),
                solution -> assertThat(solution).isEqualTo(new Layout(List.copyOf(onBoard))));
        assertThat(outcome.count()).isEqualTo(4);
        assertThat(onBoard).isEmpty();
    }

    private Outcome count(Problem<?> problem, boolean distinct) {
        return solver().solve(problem, Goal.count().withDistinct(distinct), Budget.unlimited())
                .orThrow();
    }
}
