package dovetail.fuzz;

import dovetail.backend.Settings;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.placement.Encoding;
import dovetail.solver.Budget;
import dovetail.split.Collector;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import dovetail.split.Subproblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sound back end for all generated problems, so that a planted bug has something to differ from. */
public final class BinarySplitSolver extends EncodedSolver {
    public BinarySplitSolver() {
        super(Settings.symmetry(false));
    }

    @Override
    public String name() {
        return "plain";
    }

    @Override
    public String description() {
        return "decides the options of each primary item in turn";
    }

    @Override
    protected EncodedSolver with(Settings settings) {
        return this;
    }

    @Override
    protected Engine engine(Encoding encoding, Budget budget) {
        return (residual, collector) -> search(residual.cover(), new ArrayList<>(), new TreeSet<>(), collector);
    }

    /** Takes or forbids the first open option of the first item that has one. */
    private static boolean search(ExactCover whole, List<Integer> forced, Set<Integer> forbidden, Collector collector) {
        Residual rest = new Subproblem(forced, List.copyOf(forbidden), 1, 1).residual(whole);
        ExactCover cover = rest.cover();
        int[][] options = cover.optionsByItem();
        if (IntStream.range(0, cover.primaryCount()).anyMatch(item -> options[item].length < cover.least(item))) {
            return true;
        }
        if (cover.optionCount() == 0) {
            return collector.found(forced.stream().mapToInt(option -> option).toArray(), forced.size());
        }
        int option = rest.originalOption(
                Stream.of(options).filter(open -> open.length > 0).findFirst().orElseThrow()[0]);
        forced.add(option);
        boolean goOn = search(whole, forced, forbidden, collector);
        forced.remove(forced.size() - 1);
        forbidden.add(option);
        goOn = goOn && search(whole, forced, forbidden, collector);
        forbidden.remove(option);
        return goOn;
    }
}
