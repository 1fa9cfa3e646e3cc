package dovetail.weights;

import dovetail.model.ExactCover;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Puts a {@link Weighting} into words. Weights of 1 and -1 are told as two sets of items, and not as numbers. */
final class WeightExplanation {
    private static final int NAMES_SHOWN = 3;

    private final Weighting weighting;
    private final ExactCover cover;
    private final List<Integer> positive = new ArrayList<>();
    private final List<Integer> negative = new ArrayList<>();
    private final boolean isTiling;
    private final boolean onlyCells;
    private final String option;
    private final String items;

    WeightExplanation(Weighting weighting, Encoding encoding) {
        this.weighting = weighting;
        cover = encoding.cover();
        boolean weighsPieces = false;
        for (int item = 0; item < cover.itemCount(); item++) {
            if (weighting.weight(item) != 0) {
                (weighting.weight(item) > 0 ? positive : negative).add(item);
                weighsPieces |= encoding instanceof TilingEncoding tiling && tiling.isPiece(item);
            }
        }
        isTiling = encoding instanceof TilingEncoding;
        onlyCells = isTiling && !weighsPieces;
        option = isTiling ? "placement" : "option";
        items = onlyCells ? "cells" : isTiling ? "cells and pieces" : "items";
    }

    String sentence() {
        boolean units = weighting.largest() == 1;
        if (weighting.modulus() > 0) {
            return units && negative.isEmpty() && (onlyCells || !isTiling) ? remainder() : weightsModulo();
        }
        if (!units || weighting.optionTotal() > 0 || negative.isEmpty()) {
            return weights();
        }
        return onlyCells ? colouring() : isTiling ? weights() : counting();
    }

    private String colouring() {
        return "a colouring argument: with " + positive.size() + " of the cells dark and " + negative.size()
                + " light, every piece covers " + (weighting.isBalanced() ? "as many dark as" : "no more dark than")
                + " light cells, but the board has " + weighting.itemTotal() + " more dark "
                + (weighting.itemTotal().equals(BigInteger.ONE) ? "one" : "ones") + " to cover";
    }

    private String counting() {
        long needed = 0;
        for (int item : positive) {
            needed += cover.least(item);
        }
        return "a counting argument: " + named(positive) + " must be covered " + times(needed) + " and "
                + named(negative) + " at most "
                + times(needed - weighting.itemTotal().longValueExact())
                + ", but no option covers more of the first than of the second";
    }

    private String remainder() {
        String number = weighting.modulus() == 2 ? "an even number" : "a multiple of " + weighting.modulus();
        return onlyCells
                ? modularName() + ": with " + positive.size() + " of the cells dark, every piece covers " + number
                        + " of dark cells, and " + positive.size() + " is not " + number
                : modularName() + ": every option covers " + number + " of " + named(positive)
                        + ", which must be covered "
                        + times(weighting.itemTotal().longValueExact());
    }

    private String weightsModulo() {
        return modularName() + ": " + range() + ", every " + option + " weighs a multiple of " + weighting.modulus()
                + ", but the " + items + " weigh " + weighting.itemTotal() + " in all";
    }

    private String weights() {
        String options = weighting.optionTotal() > 0
                ? "no set of " + option + "s weighs more than " + weighting.optionTotal()
                : weighting.isBalanced() ? "every " + option + " weighs 0" : "no " + option + " weighs more than 0";
        return "a weighting argument: " + range() + ", " + options + ", but a solution must weigh at least "
                + weighting.itemTotal();
    }

    private String modularName() {
        return weighting.modulus() == 2 ? "a parity argument" : "an argument modulo " + weighting.modulus();
    }

    private String range() {
        int lowest = 0;
        int highest = 0;
        for (int item = 0; item < cover.itemCount(); item++) {
            lowest = Math.min(lowest, weighting.weight(item));
            highest = Math.max(highest, weighting.weight(item));
        }
        return "with weights from " + lowest + " to " + highest + " on the " + items;
    }

    private String named(List<Integer> set) {
        List<String> names = new ArrayList<>();
        for (int item : set.subList(0, Math.min(set.size(), NAMES_SHOWN))) {
            names.add(cover.name(item));
        }
        return set.size() == 1
                ? "item " + names.get(0)
                : set.size() + " items (" + String.join(" ", names) + (set.size() > NAMES_SHOWN ? " ...)" : ")");
    }

    private static String times(long count) {
        return count == 1 ? "once" : count + " times";
    }
}
