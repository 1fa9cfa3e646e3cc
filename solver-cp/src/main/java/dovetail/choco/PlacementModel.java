package dovetail.choco;

import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/** Any tiling. Each cell's variable holds the placement that covers it, and a sum bounds the copies of each piece. */
final class PlacementModel implements PostedProblem {
    private final ChocoModel choco;
    private final BoolVar[] placed;
    private final List<IntVar> cells = new ArrayList<>();

    PlacementModel(ChocoModel choco, ExactCover cover, IntPredicate isPiece) {
        this.choco = choco;
        placed = choco.booleans(cover.optionCount());
        int[][] optionsByItem = cover.optionsByItem();
        for (int item = 0; item < cover.itemCount(); item++) {
            List<BoolVar> placements = new ArrayList<>();
            for (int option : optionsByItem[item]) {
                placements.add(placed[option]);
            }
            if (isPiece.test(item)) {
                choco.between(placements, cover.least(item), cover.most(item));
            } else {
                addCell(placements, cover.least(item) == 0);
            }
        }
    }

    @Override
    public IntVar[] decisions() {
        return cells.toArray(new IntVar[0]);
    }

    @Override
    public int[] solution() {
        return IntStream.range(0, placed.length)
                .filter(option -> placed[option].isInstantiatedTo(1))
                .toArray();
    }

    private void addCell(List<BoolVar> ways, boolean mayStayEmpty) {
        if (mayStayEmpty) {
            ways.add(choco.model().boolVar("empty"));
        }
        if (ways.size() < 2) {
            choco.between(ways, 1, 1);
            return;
        }
        IntVar cell = choco.model().intVar("cell", 0, ways.size() - 1, false);
        choco.model().boolsIntChanneling(ways.toArray(new BoolVar[0]), cell, 0).post();
        cells.add(cell);
    }
}
