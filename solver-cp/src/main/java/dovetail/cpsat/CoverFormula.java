package dovetail.cpsat;

import dovetail.cp.ItemOptions;
import dovetail.model.ExactCover;
import dovetail.split.Collector;
import java.util.ArrayList;
import java.util.List;

/** States an exact cover problem: a Boolean for each option, under the option's number, and a sum for each item. */
final class CoverFormula {
    private CoverFormula() {}

    static Formula of(ExactCover cover, Collector collector) {
        Formula formula = new Formula(cover.optionCount(), collector);
        List<ItemOptions> itemOptions = ItemOptions.of(cover, collector);
        for (int item = 0; item < cover.itemCount(); item++) {
            List<Integer> uses = new ArrayList<>(itemOptions.get(item).plain());
            for (List<Integer> options : itemOptions.get(item).coloured().values()) {
                uses.add(formula.anyOf(options));
            }
            formula.between(uses, cover.least(item), cover.most(item));
        }
        return formula;
    }
}
