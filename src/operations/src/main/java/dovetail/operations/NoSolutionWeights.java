package dovetail.operations;

import dovetail.formats.picture.BoardWeights;
import dovetail.model.Cell;
import dovetail.model.Problem;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import dovetail.solver.Budget;
import dovetail.weights.WeightSearch;
import dovetail.weights.Weighting;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Weights that explain why a problem has no solution, once a search has found that it has none. */
record NoSolutionWeights(Encoding encoding, Weighting weighting) {
    /** A few milliseconds. */
    private static final long BRIEF_WORK = 2_000_000;

    private static final int WORK_PER_ENTRY = 100;

    /** Looks for weights: briefly, or to the end if some are known to exist. */
    static Optional<NoSolutionWeights> find(Problem<?> problem, boolean known, Budget budget) {
        Encoding encoding = Encoding.of(problem);
        WeightSearch search = new WeightSearch(encoding.cover(), budget.memory());
        long most = known
                ? Long.MAX_VALUE
                : BRIEF_WORK + (long) WORK_PER_ENTRY * encoding.cover().entryCount();
        boolean more = true;
        while (more && search.work() < most && !budget.isOverdue() && !budget.isCancelled()) {
            more = search.advance(BRIEF_WORK / 4) == WeightSearch.Verdict.UNFINISHED;
        }
        Optional<Weighting> found = search.weighting();
        return found.isPresent() ? Optional.of(new NoSolutionWeights(encoding, found.get())) : Optional.empty();
    }

    String sentence() {
        return weighting.explain(encoding);
    }

    /** Returns the weights of a tiling's cells and pieces. */
    BoardWeights onBoard() {
        TilingEncoding tiling = (TilingEncoding) encoding;
        Map<Cell, Integer> cells = new TreeMap<>();
        Map<String, Integer> others = new LinkedHashMap<>();
        for (int item = 0; item < tiling.cover().itemCount(); item++) {
            if (weighting.weight(item) != 0 && tiling.isCell(item)) {
                cells.put(tiling.cell(item), weighting.weight(item));
            } else if (weighting.weight(item) != 0) {
                others.put(tiling.isPiece(item) ? tiling.piece(item).name() : "any piece", weighting.weight(item));
            }
        }
        return new BoardWeights(cells, others, sentence());
    }
}
