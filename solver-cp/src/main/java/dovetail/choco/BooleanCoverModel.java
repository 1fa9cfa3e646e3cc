package dovetail.choco;

import dovetail.backend.CheapestSolutions;
import dovetail.cp.ItemOptions;
import dovetail.model.ExactCover;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMax;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;
import org.jspecify.annotations.Nullable;

/** Any exact cover problem: a Boolean for each option, and a sum for each item. */
final class BooleanCoverModel implements PostedProblem {
    private final ChocoModel choco;
    private final ExactCover cover;
    private final BoolVar[] chosen;
    private @Nullable SplittableRandom random;

    BooleanCoverModel(ChocoModel choco, ExactCover cover) {
        this.choco = choco;
        this.cover = cover;
        chosen = choco.booleans(cover.optionCount());
        List<ItemOptions> itemOptions = choco.itemOptions(cover);
        for (int item = 0; item < cover.itemCount(); item++) {
            List<BoolVar> uses = booleansOf(itemOptions.get(item).plain());
            for (List<Integer> options : itemOptions.get(item).coloured().values()) {
                uses.add(anyOf(options));
            }
            choco.between(uses, cover.least(item), cover.most(item));
        }
    }

    /** Lets chance break the search's ties, so that each restart tries something new. */
    void randomise(long seed) {
        random = new SplittableRandom(seed);
    }

    /** Cuts off whatever cannot get among the cheapest. */
    void boundCost(CheapestSolutions cheapest) {
        if (chosen.length > 0) {
            new Constraint("cost", new CostBound(chosen, cover, cheapest)).post();
        }
    }

    @Override
    public IntVar[] decisions() {
        return chosen;
    }

    @Override
    public int[] solution() {
        return IntStream.range(0, chosen.length)
                .filter(option -> chosen[option].getValue() == 1)
                .toArray();
    }

    @Override
    public AbstractStrategy<IntVar> firstChoice() {
        return itemSearch(Integer.MAX_VALUE);
    }

    @Override
    public AbstractStrategy<IntVar> narrowestChoice() {
        // Propagation leaves no item without a spare option, so one with a single spare cannot be beaten.
        return itemSearch(1);
    }

    @Override
    public AbstractStrategy<IntVar> bestSearch() {
        return narrowestChoice();
    }

    private AbstractStrategy<IntVar> itemSearch(int fewEnough) {
        ItemSelector selector = new ItemSelector(choco.model(), cover, chosen, fewEnough, random);
        return Search.intVarSearch(selector, new IntDomainMax(), chosen);
    }

    /** The Boolean must equal the disjunction: were it free when no option is chosen, it would multiply the count. */
    private BoolVar anyOf(List<Integer> options) {
        if (options.size() == 1) {
            return chosen[options.get(0)];
        }
        BoolVar any = choco.model().boolVar("colour");
        choco.model().max(any, booleansOf(options).toArray(new BoolVar[0])).post();
        return any;
    }

    private List<BoolVar> booleansOf(List<Integer> options) {
        return options.stream().map(option -> chosen[option]).collect(Collectors.toCollection(ArrayList::new));
    }
}
