package dovetail.shard;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Pins what files written by earlier releases rely on. If a hash of a question changes, old checkpoints no longer open:
 * undo the change. Another way of splitting is a new {@link SplitVersion}, with pins of its own.
 */
class SplitVersionTest {
    @ParameterizedTest
    @CsvSource({
        "pentominoes:6x10, false, 260, 8811527e605ae468, a654f4672588af67",
        "pentominoes:6x10, true, 260, 7b9d2ae29ed84aa0, a654f4672588af67",
        "pentominoes:3x4x5, true, 608, bdff1d36ad3005c9, 2f23dab580e0a2bf",
        "one-sided-pentominoes:5x18, true, 14884, eefb34a9da7efdc2, 614c7c4552cb988b",
        "soma, true, 261, eeb654ba6da16667, e9631156b7c37e36",
        "dominoes:8x8, false, 2057, 931a01d00b7d67b5, 4762e4491f361119",
        "calendar:10-06, false, 7, 2b83fee85f8651c9, 8322662826ade3f8",
        "queens:15, false, 1540, fd7595ce58345bc4, 2b18a1b4beefeab6",
        "langford:12, false, 328, bbfccf53da5e6483, 6eb6bea1063d85a2",
        "holes and copies, true, 256, 89035682521f9e9e, e30a6d333113b5fb",
        "colours and bounds, false, 5, 4ff0644813fb9564, 5916eaf84fc7664a",
    })
    void versionOneHashesAndSplitsAsItAlwaysHas(String name, boolean distinct, int parts, String hash, String split) {
        SharePlan plan =
                new CountingProblem(problem(name), distinct).plan(Shard.WHOLE, SplitVersion.ONE, Budget.unlimited());
        assertThat(plan.label().splitVersion()).isEqualTo(1);
        assertThat(plan.label().hash()).startsWith(hash);
        assertThat(plan.parts()).hasSize(parts);
        assertThat(plan.label().splitHash()).startsWith(split);
    }

    @ParameterizedTest
    @CsvSource({
        "pentominoes:6x10, 360, 244f519db5900c11",
        "pentominoes:3x4x5, 563, 5d4744aecb6aa35d",
        "one-sided-pentominoes:5x18, 35779, 0e069d9023144d2a",
        "soma, 368, b71f6bcaa12117ae",
        "dominoes:7x8, 365, ade3a47945d12c51",
        "calendar:10-06, 1, 3bb3c62a25562155",
        "queens:15, 1124, f3c0cbeece6905a4",
        "langford:12, 323, 58fca3bc1e22de7a",
        "costas:9, 344, b952df1e161b324a",
        "holes and copies, 2, cbd9d248a11bcd54",
        "colours and bounds, 5, b680f4f4eacbb50f",
    })
    void versionTwoSplitsAsItAlwaysHas(String name, int parts, String split) {
        SharePlan plan =
                new CountingProblem(problem(name), false).plan(Shard.WHOLE, SplitVersion.TWO, Budget.unlimited());
        assertThat(plan.label().splitVersion()).isEqualTo(2);
        assertThat(plan.parts()).hasSize(parts);
        assertThat(plan.label().splitHash()).startsWith(split);
    }

    @Test
    void aTilingsOptionsGoByFirstCellAlongTheShortSideThenPieceThenOrientation() {
        ExactCover cover =
                Encoding.of(dominoesAndOneSquare(Board.rectangle(2, 3))).cover();
        assertThat(IntStream.range(0, 7).mapToObj(cover::describe))
                .containsExactly("D 0,0 0,1", "D 0,0 1,0", "M 0,0", "D 1,0 1,1", "M 1,0", "D 0,1 0,2", "D 0,1 1,1");
    }

    @Test
    void whateverAffectsTheCountChangesTheHash() {
        Tiling game = (Tiling) BuiltIns.named("katamino:ILYTP");
        Placement upright = new Placement(
                "I", IntStream.range(0, 5).mapToObj(row -> new Cell(0, row, 0)).toList());
        assertThat(Stream.of(
                                new CountingProblem(game, false),
                                new CountingProblem(game, true),
                                new CountingProblem(game.withPlaced(List.of(upright)), false),
                                new CountingProblem(BuiltIns.named("katamino:ILYTP", true), false),
                                new CountingProblem(BuiltIns.named("katamino:ILYTV"), false),
                                new CountingProblem(Encoding.of(game).cover(), false),
                                new CountingProblem(coloured(1, "x:red"), false),
                                new CountingProblem(coloured(2, "x:red"), false),
                                new CountingProblem(coloured(1, "x:blue"), false),
                                new CountingProblem(coloured(1, "x"), false))
                        .map(CountingProblem::hash))
                .doesNotHaveDuplicates();
    }

    private static Problem<?> problem(String name) {
        return switch (name) {
            case "holes and copies" -> dominoesAndOneSquare(Board.drawn("?....?/..##../....../?....?"));
            case "colours and bounds" -> coloured(2, "x:blue");
            default -> BuiltIns.named(name);
        };
    }

    private static Tiling dominoesAndOneSquare(Board board) {
        Piece domino = Piece.of("D", Shape.drawn("##")).withCount(0, Piece.ANY);
        return new Tiling(board, List.of(domino, Piece.of("M", Shape.drawn("#"))));
    }

    private static ExactCover coloured(int most, String entry) {
        return ExactCover.builder()
                .primary("a", 0, most)
                .primary("b")
                .secondary("x")
                .option("a", "x:red")
                .option("a")
                .option("b", entry)
                .option("b", "a")
                .build();
    }
}
