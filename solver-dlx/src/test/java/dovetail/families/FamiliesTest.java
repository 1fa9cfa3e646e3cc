package dovetail.families;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.dlx.DlxSolver;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FamiliesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # OEIS A008404
            costas:1, 1
            costas:4, 12
            costas:6, 116
            # A000438 gives K6 six 1-factorisations, and A030128 has the triple systems; the weeks come in any order
            golfers:3x2x5, 720
            golfers:2x2x4, 0
            steiner:6, 0
            steiner:7, 30
            steiner:9, 840
            # A003022 has the shortest lengths, and A036501 the rulers up to reversal
            golomb:4x6, 2
            golomb:5x10, 0
            golomb:5x11, 4
            golomb:6x17, 8
            # A018807
            kings:4, 79
            kings:6, 3600
            # A007705
            toroidal-queens:7, 28
            toroidal-queens:9, 0
            # W(2, 3) = 9, and six colourings of 8 numbers avoid a progression
            waerden:8x2x3, 6
            waerden:9x2x3, 0
            # The least order above 1 with a solution is 8
            partridge:1, 1
            partridge:3, 0
            # A002564
            queen-domination:4x2, 12
            queen-domination:5x3, 186
            # All Latin squares and all Sudokus of order 4; a square of order 3 has one mate
            quasigroup:4x4, 576
            random-sudoku:2x16, 288
            orthogonal-mates:3, 1
            # A006967 counts the graceful paths
            graceful:1x7, 32
            # The only graph with these sizes is K4
            colouring:4x6x5, 120
            # One clause has three first true literals
            three-sat:3x1, 3
            # Each of two regions of two places is split or not
            districts:2x2x3, 4
            mutilated-dominoes:4, 0
            """)
    void aSmallMemberHasItsKnownCount(String name, long count) {
        assertThat(new DlxSolver().count(BuiltIns.named(name))).isEqualTo(count);
    }

    @Test
    void klarnersRectangleHasFourDistinctTilingsByYPentominoes() {
        Goal distinct = Goal.count().withDistinct(true);
        assertThat(new DlxSolver()
                        .solve(BuiltIns.named("y-pentominoes:5x10"), distinct, Budget.unlimited())
                        .count())
                .isEqualTo(4);
    }

    /** OEIS A006075 and A018835. */
    @ParameterizedTest
    @CsvSource({"knight-domination:3, 4", "knight-domination:5, 5", "quilt:3, 6", "quilt:5, 8"})
    void aSmallMemberHasItsPublishedLeastCost(String name, long cost) {
        ExactCover cover = (ExactCover) BuiltIns.named(name);
        List<Long> costs = new ArrayList<>();
        new DlxSolver()
                .solve(cover, Goal.cheapest(1), Budget.unlimited(), found -> costs.add(cover.cost((Selection) found)));
        assertThat(costs).containsExactly(cost);
    }

    @ParameterizedTest
    @CsvSource({"network:14x4x14", "network:30x9x5@2"})
    void aNetworkHasEachConnectedPartOnce(String name) {
        ExactCover cover = (ExactCover) BuiltIns.named(name);
        List<Long> parts = new ArrayList<>();
        for (int option = 0; option < cover.optionCount(); option++) {
            long part = 0;
            for (int entry = cover.start(option); entry < cover.end(option); entry++) {
                part |= 1L << cover.item(entry);
            }
            parts.add(part);
        }
        int largest = parts.stream().mapToInt(Long::bitCount).max().orElseThrow();
        List<Long> edges =
                parts.stream().filter(part -> Long.bitCount(part) == 2).toList();
        List<Long> grown = parts.stream()
                .flatMap(part ->
                        edges.stream().filter(edge -> (edge & part) != 0).map(edge -> edge | part))
                .filter(part -> Long.bitCount(part) <= largest)
                .distinct()
                .toList();
        assertThat(parts).doesNotHaveDuplicates().hasSize(grown.size() + cover.itemCount());
    }

    @ParameterizedTest
    @EnumSource
    void aNameMeansOneProblemAndASeedAnother(Family family) {
        Problem<?> example = BuiltIns.named(family.example());
        assertThat(BuiltIns.named(family.example() + (family.isSeeded() ? "@1" : "")))
                .isEqualTo(example);
        if (family.isSeeded()) {
            assertThat(BuiltIns.named(family.example() + "@2")).isNotEqualTo(example);
        }
    }
}
