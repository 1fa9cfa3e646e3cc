package dovetail.disassembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.check.DisassemblyChecker;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class DisassemblerTest {
    @Test
    void agreesWithTryingEveryMoveOnRandomBurrs() {
        Random random = new Random(1);
        Set<Integer> levels = new TreeSet<>();
        for (int i = 0; i < 150; i++) {
            Tiling burr = puzzle(randomBurr(random), Map.of());
            Layout assembly = new Layout(burr.placed());
            Disassembler disassembler = new Disassembler(burr, Budget.unlimited());
            int expected = NaiveDisassembly.firstLevel(
                    assembly.placements().stream().map(Placement::cells).toList());
            Optional<Disassembly> found = disassembler.disassemble(assembly);
            assertThat(found.map(moves -> moves.level().get(0)).orElse(0)).isEqualTo(expected);
            assertThat(disassembler.comesApart(assembly)).isEqualTo(expected > 0);
            assertThat(found.flatMap(moves -> DisassemblyChecker.fault(burr, assembly, moves)))
                    .isEmpty();
            levels.add(expected);
        }
        assertThat(levels).contains(0, 1, 2, 3);
    }

    @Test
    void linkedRingsMayStayTogetherOnlyWithinOneGroup() {
        assertThat(comesApart(chains(1), Map.of())).isFalse();
        assertThat(comesApart(chains(1), Map.of("a", Map.of(1, 1), "b", Map.of(2, 1))))
                .isFalse();
        assertThat(comesApart(chains(1), Map.of("a", Map.of(1, 1), "b", Map.of(1, 1))))
                .isTrue();
    }

    @Test
    void aGroupAdmitsOnlySoManyCopies() {
        assertThat(comesApart(chains(2), Map.of("a", Map.of(1, 1), "b", Map.of(1, 2))))
                .isFalse();
        assertThat(comesApart(chains(2), Map.of("a", Map.of(1, 1, 2, 1), "b", Map.of(1, 2))))
                .isFalse();
        assertThat(comesApart(chains(2), Map.of("a", Map.of(1, 1, 2, 1), "b", Map.of(1, 1, 2, 1))))
                .isTrue();
    }

    @Test
    void aSinglePieceDoesNotComeApart() {
        assertThat(comesApart(List.of(new Placement("a", List.of(new Cell(0, 0)))), Map.of()))
                .isFalse();
    }

    @Test
    void manyPiecesComeApartOneByOne() {
        List<Placement> cubes = Board.box(8, 8, 8).cells().stream()
                .map(cell -> new Placement("a", List.of(cell)))
                .toList();
        Tiling box = puzzle(cubes, Map.of());
        Disassembly moves = new Disassembler(box, Budget.unlimited())
                .disassemble(new Layout(cubes))
                .orElseThrow();
        assertThat(moves.moves()).hasSize(511);
        assertThat(moves.levelText()).isEqualTo("1");
    }

    @Test
    void anEndlessSearchStopsAtTheDeadlineOrTheMemoryLimit() {
        // Eight loose cubes in a closed box have more positions than any budget allows.
        List<Cell> walls = new ArrayList<>(Board.box(7, 7, 7).cells());
        Board.box(5, 5, 5).cells().forEach(cell -> walls.remove(cell.plus(new Cell(1, 1, 1))));
        List<Placement> rattle = new ArrayList<>(List.of(new Placement("box", walls)));
        Board.box(2, 2, 2)
                .cells()
                .forEach(cell -> rattle.add(new Placement("a", List.of(cell.plus(new Cell(2, 2, 2))))));
        Tiling puzzle = puzzle(rattle, Map.of());
        Map.of(
                        Status.TIMEOUT, Budget.unlimited().withTimeout(Duration.ofMillis(50)),
                        Status.MEMORY, Budget.unlimited().withMemory(1 << 16))
                .forEach((status, budget) -> assertThatThrownBy(
                                () -> new Disassembler(puzzle, budget).comesApart(new Layout(rattle)))
                        .isInstanceOfSatisfying(
                                StoppedException.class,
                                e -> assertThat(e.outcome().status()).isEqualTo(status)));
    }

    /** Also holds the checker to the disassembler's moves. */
    private static boolean comesApart(List<Placement> placements, Map<String, Map<Integer, Integer>> groups) {
        Tiling puzzle = puzzle(placements, groups);
        Layout assembly = new Layout(placements);
        Optional<Disassembly> found = new Disassembler(puzzle, Budget.unlimited()).disassemble(assembly);
        assertThat(found.flatMap(moves -> DisassemblyChecker.fault(puzzle, assembly, moves)))
                .isEmpty();
        return found.isPresent();
    }

    /** Returns a loose cube, and so many pairs of linked rings. */
    private static List<Placement> chains(int pairs) {
        List<Cell> ring = Shape.drawn("###/#.#/###").cells();
        List<Placement> pieces = new ArrayList<>(List.of(new Placement("cube", List.of(new Cell(0, 0, 0)))));
        for (int pair = 0; pair < pairs; pair++) {
            int top = 3 * pair;
            pieces.add(new Placement(
                    "a",
                    ring.stream()
                            .map(cell -> new Cell(1, top + cell.row(), cell.column()))
                            .toList()));
            pieces.add(new Placement(
                    "b",
                    ring.stream()
                            .map(cell -> new Cell(cell.row(), top + 1, cell.column() + 1))
                            .toList()));
        }
        return pieces;
    }

    /** Six sticks of 2x2x6, where each cell that several share goes to one of them or stays empty. */
    private static List<Placement> randomBurr(Random random) {
        Map<Cell, List<String>> sticksAt = new TreeMap<>();
        for (int stick = 0; stick < 6; stick++) {
            for (Cell cell : Board.box(6, 2, 2).cells()) {
                int[] at = {cell.layer(), cell.row() + 1 + 2 * (stick / 3), cell.column() + 2};
                Cell turned = new Cell(at[stick % 3], at[(stick + 1) % 3], at[(stick + 2) % 3]);
                sticksAt.computeIfAbsent(turned, any -> new ArrayList<>()).add("s" + stick);
            }
        }
        Map<String, List<Cell>> sticks = new TreeMap<>();
        sticksAt.forEach((cell, owners) -> {
            if (owners.size() == 1 || random.nextInt(10) < 5) {
                sticks.computeIfAbsent(owners.get(random.nextInt(owners.size())), any -> new ArrayList<>())
                        .add(cell);
            }
        });
        return sticks.entrySet().stream()
                .map(stick -> new Placement(stick.getKey(), stick.getValue()))
                .toList();
    }

    private static Tiling puzzle(List<Placement> placed, Map<String, Map<Integer, Integer>> groups) {
        Map<String, Piece> pieces = new TreeMap<>();
        placed.forEach(copy -> pieces.put(
                copy.piece(),
                Piece.of(copy.piece(), Shape.of(copy.cells()))
                        .withCount(0, Piece.ANY)
                        .withGroups(groups.getOrDefault(copy.piece(), Map.of()))));
        return new Tiling(Board.box(8, 8, 8).with(cell -> Spot.OPTIONAL), List.copyOf(pieces.values()), placed);
    }
}
