package dovetail.bitset;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.BuiltIns;
import dovetail.dlx.DlxSolver;
import dovetail.model.Board;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import org.junit.jupiter.api.Test;

class KernelSelectorTest {
    /** The sweep visits some fifty times the nodes here, as it meets the piece that breaks the symmetry late. */
    @Test
    void aHollowSolidGetsTheMatrix() {
        Board hollow = Board.box(7, 3, 3)
                .with(cell -> cell.row() == 1 && cell.column() == 1 && Math.abs(cell.layer() - 3) <= 1
                        ? Spot.OUTSIDE
                        : Spot.REQUIRED);
        Tiling puzzle = new Tiling(hollow, builtIn("pentominoes:3x4x5").pieces());
        Outcome outcome = count(new BitsetSolver(), puzzle);
        assertThat(outcome.counters()).containsKey("matrices");
        assertThat(outcome.count())
                .isEqualTo(count(new DlxSolver().withSetting("symmetry", "on"), puzzle)
                        .count());
    }

    @Test
    void aRectangleGetsTheSweep() {
        assertThat(count(new BitsetSolver(), builtIn("pentominoes:6x10")).counters())
                .containsKey("sweeps");
    }

    private static Tiling builtIn(String name) {
        return (Tiling) BuiltIns.named(name);
    }

    private static Outcome count(Solver solver, Tiling puzzle) {
        return solver.solve(
                puzzle, Goal.count().withDistinct(true), Budget.unlimited().withThreads(1), solution -> {});
    }
}
