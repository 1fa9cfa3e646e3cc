package dovetail.check;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.model.Solution;
import java.util.Arrays;
import java.util.Optional;

/** Checks a selection by counting how it covers each item. */
final class CoverChecker implements Checker {
    private final ExactCover cover;
    private final int[] uses;
    private final int[] colours;

    CoverChecker(ExactCover cover) {
        this.cover = cover;
        uses = new int[cover.itemCount()];
        colours = new int[cover.itemCount()];
    }

    @Override
    public Optional<String> fault(Solution solution) {
        if (!(solution instanceof Selection selection)) {
            return Optional.of("it is not a set of options");
        }
        Arrays.fill(uses, 0);
        for (int i = 0; i < selection.size(); i++) {
            int option = selection.option(i);
            if (option < 0 || option >= cover.optionCount()) {
                return Optional.of("there is no option " + (option + 1L) + "; the last is " + cover.optionCount());
            }
            if (i > 0 && option == selection.option(i - 1)) {
                return Optional.of("option " + (option + 1) + " is used twice");
            }
            Optional<String> fault = use(option);
            if (fault.isPresent()) {
                return fault;
            }
        }
        for (int item = 0; item < cover.primaryCount(); item++) {
            if (uses[item] < cover.least(item) || uses[item] > cover.most(item)) {
                return Optional.of("item " + cover.name(item) + " is covered "
                        + Times.against(uses[item], cover.least(item), cover.most(item)));
            }
        }
        return Optional.empty();
    }

    private boolean hasPrimaryItem(int option) {
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            if (cover.isPrimary(cover.item(entry))) {
                return true;
            }
        }
        return false;
    }

    private Optional<String> use(int option) {
        if (!hasPrimaryItem(option)) {
            return Optional.of("option " + (option + 1) + " has no primary item");
        }
        for (int entry = cover.start(option); entry < cover.end(option); entry++) {
            int item = cover.item(entry);
            int colour = cover.colour(entry);
            if (!cover.isPrimary(item)
                    && uses[item] > 0
                    && (colour == ExactCover.NO_COLOUR || colour != colours[item])) {
                return Optional.of("option " + (option + 1) + " shares secondary item " + cover.name(item)
                        + " with another option, and they do not give it one colour");
            }
            uses[item]++;
            colours[item] = colour;
        }
        return Optional.empty();
    }
}
