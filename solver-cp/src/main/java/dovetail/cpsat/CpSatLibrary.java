package dovetail.cpsat;

import com.google.ortools.sat.SatParameters;
import dovetail.cp.CandidateMoves;
import dovetail.cp.Library;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.placement.Encoding;
import dovetail.split.Collector;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses a formula and parameters for each task. */
final class CpSatLibrary implements Library {
    private final SatParameters enumerating;
    private final SatParameters quickTry;
    private final SatParameters thorough;
    private final boolean sliced;

    CpSatLibrary(Parameters parameters, boolean sliced) {
        this.sliced = sliced;
        enumerating = parameters.forEnumerating();
        quickTry = parameters.forAQuickTry();
        thorough = parameters.forTheBest();
    }

    @Override
    public void enumerate(Encoding encoding, Residual residual, Collector collector) {
        new NativeSearch(CoverFormula.of(residual.cover(), collector), collector)
                .enumerate(enumerating, options -> options);
    }

    @Override
    public void findOne(Encoding encoding, Residual residual, Collector collector) {
        NativeSearch search = new NativeSearch(CoverFormula.of(residual.cover(), collector), collector);
        // In a portfolio, the other members have made the quick try.
        Optional<int[]> quick = sliced ? Optional.empty() : search.attempt(quickTry);
        quick.or(() -> search.isOpen() ? best(search) : Optional.empty())
                .ifPresent(options -> collector.found(options, options.length));
    }

    /** Minimises once for each solution, since a search with an objective skips those that do not improve on it. */
    @Override
    public void findCheapest(ExactCover cover, long limit, Collector collector) {
        Formula formula = CoverFormula.of(cover, collector);
        for (int option = 0; option < cover.optionCount(); option++) {
            formula.addCost(option, cover.cost(option));
        }
        Optional<int[]> next = best(new NativeSearch(formula, collector));
        while (next.isPresent() && collector.found(next.get(), next.get().length)) {
            formula.resume();
            exclude(formula, next.get());
            next = best(new NativeSearch(formula, collector));
        }
    }

    @Override
    public void enumerateRoutes(CandidateMoves routes, Collector collector) {
        RouteFormula formula = new RouteFormula(routes, collector);
        new NativeSearch(formula.formula(), collector).enumerate(enumerating, formula::choices);
    }

    private Optional<int[]> best(NativeSearch search) {
        return sliced ? search.bestInSlices(thorough) : search.best(thorough);
    }

    /** Rules out this set of options alone: with multiplicities, a larger set may be a solution too. */
    private static void exclude(Formula formula, int[] options) {
        formula.someOf(IntStream.range(0, formula.decisions())
                .mapToObj(option -> Arrays.binarySearch(options, option) < 0 ? option : Formula.not(option))
                .toList());
    }
}
