package dovetail.generate;

import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.placement.Encoding;

/** A naive search that gives up early, to keep problems that are slow to solve or to list out of a campaign. */
final class SearchSizeFilter {
    private static final int MOST_SOLUTIONS = 100;
    private static final int MOST_TRIES = 100_000;

    private final ExactCover cover;
    private final int[][] optionsByItem;
    private final int[] uses;
    private final int[] colours;
    private int solutions;
    private int tries;

    private SearchSizeFilter(ExactCover cover) {
        this.cover = cover;
        optionsByItem = cover.optionsByItem();
        uses = new int[cover.itemCount()];
        colours = new int[cover.itemCount()];
    }

    static boolean isSmall(Problem<?> problem) {
        return new SearchSizeFilter(Encoding.of(problem).cover()).finishes(0, 0);
    }

    /** Searches on with the item's options from this index, all earlier items being settled. */
    private boolean finishes(int item, int from) {
        if (item == cover.primaryCount()) {
            return ++solutions <= MOST_SOLUTIONS;
        }
        for (int i = from; i < optionsByItem[item].length && uses[item] < cover.most(item); i++) {
            int option = optionsByItem[item][i];
            if (++tries > MOST_TRIES) {
                return false;
            }
            if (fits(option, item)) {
                use(option, 1);
                boolean finished = finishes(item, i + 1);
                use(option, -1);
                if (!finished) {
                    return false;
                }
            }
        }
        return uses[item] < cover.least(item) || finishes(item + 1, 0);
    }

    private boolean fits(int option, int firstUnsettled) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            boolean shares = cover.colour(entry) != ExactCover.NO_COLOUR && cover.colour(entry) == colours[item];
            if (item < firstUnsettled || (uses[item] >= cover.most(item) && !shares)) {
                return false;
            }
        }
        return true;
    }

    private void use(int option, int change) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            uses[cover.item(entry)] += change;
            colours[cover.item(entry)] = cover.colour(entry);
        }
    }
}
