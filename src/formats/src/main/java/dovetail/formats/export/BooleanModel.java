package dovetail.formats.export;

import dovetail.formats.output.TextOutput;
import dovetail.formats.text.Printable;
import dovetail.formats.tiling.Legend;
import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.placement.Encoding;
import dovetail.placement.TilingEncoding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An exact cover problem as constraints on Boolean variables, for a subclass to spell out.
 *
 * <p>Variable n says that option n, counted from 1, is chosen. Every further variable is <em>defined</em> by earlier
 * ones, never just implied, so that models correspond one to one to solutions even without projection.
 *
 * <p>Both formats start with their totals, so the constraints are made twice: once to count, and once to write.
 */
abstract class BooleanModel {
    final ExactCover cover;

    /** The variable that is always true. It stands in where a format has no empty constraint. */
    final int truth;

    private final Encoding encoding;
    private final int[][] optionsByItem;
    private final int freeCells;
    private final Map<List<Integer>, Integer> colourVariables = new HashMap<>();
    private int variables;

    BooleanModel(Encoding encoding) {
        this.encoding = encoding;
        cover = encoding.cover();
        truth = cover.optionCount() + 1;
        optionsByItem = cover.optionsByItem();
        freeCells = encoding instanceof TilingEncoding tiling
                ? tiling.tiling().freeBoard().cells().size()
                : 0;
    }

    /** States that a literal holds: a variable, or the negative of one that is false. */
    abstract void require(int literal);

    /** States that a variable exists, for readers that know only the variables in constraints. */
    abstract void mention(int variable);

    /** States that {@code result} is true exactly when any of the variables is. */
    abstract void defineAny(int result, int[] variables);

    /** States how many of the variables are true. They are at least {@code most}, and at least one bound can be broken. */
    abstract void between(int[] variables, int least, int most);

    /** Makes all constraints, and returns the number of variables. */
    final int constrain() {
        variables = truth;
        require(truth);
        BitSet bound = new BitSet();
        Map<Integer, Map<Integer, List<Integer>>> coloured = colouredOptions();
        for (int item = 0; item < cover.itemCount(); item++) {
            Map<Integer, List<Integer>> byColour = coloured.get(item);
            int[] users = byColour != null
                    ? colourGroups(item, byColour)
                    : Arrays.stream(optionsByItem[item])
                            .map(option -> option + 1)
                            .toArray();
            int most = isCeilingImplied(item) ? users.length : Math.min(cover.most(item), users.length);
            if (cover.least(item) > users.length) {
                require(-truth);
            } else if (cover.least(item) > 0 || most < users.length) {
                between(users, cover.least(item), most);
                Arrays.stream(optionsByItem[item]).forEach(bound::set);
            }
        }
        for (int option = 0; option < cover.optionCount(); option++) {
            if (!cover.isUsable(option)) {
                require(-(option + 1));
            } else if (!bound.get(option)) {
                mention(option + 1);
            }
        }
        return variables;
    }

    /** Returns what the constraints mean, once they are made. */
    final ClauseMeanings meanings() {
        int[] most = new int[cover.primaryCount()];
        Arrays.setAll(most, item -> isCeilingImplied(item) ? Integer.MAX_VALUE : cover.most(item));
        return new ClauseMeanings(cover.withMost(most), colourVariables);
    }

    final int newVariable() {
        if (variables == Integer.MAX_VALUE) {
            throw new InputException("too large: the multiplicities need too many variables; use --to opb");
        }
        return ++variables;
    }

    /** Writes what each option's variable means, as comments. */
    final void writeMeanings(String comment, String variablePrefix, TextOutput out) {
        out.line(comment + " Written by Dovetail. Models correspond one to one to solutions.");
        out.line(comment + " Projection: the first " + cover.optionCount()
                + " variables say which options are chosen, and determine all the others.");
        for (int option = 0; option < cover.optionCount(); option++) {
            out.line(comment + " option " + variablePrefix + (option + 1) + ": " + Printable.of(meaning(option)));
        }
    }

    private String meaning(int option) {
        String items = cover.describe(option);
        return encoding instanceof TilingEncoding tiling
                ? Legend.written(tiling.piece(cover.item(cover.start(option))).name())
                        + items.substring(items.indexOf(' '))
                : items;
    }

    /** Returns whether the board has no room for more copies of a piece than its count allows anyway. */
    private boolean isCeilingImplied(int item) {
        if (!(encoding instanceof TilingEncoding tiling) || !tiling.isPiece(item)) {
            return false;
        }
        return cover.most(item) >= freeCells / tiling.piece(item).shape().size();
    }

    /** Returns, for each item that has colours, the variables of its usable options by colour. */
    private Map<Integer, Map<Integer, List<Integer>>> colouredOptions() {
        Map<Integer, Map<Integer, List<Integer>>> byItem = new HashMap<>();
        for (int option = 0; cover.hasColours() && option < cover.optionCount(); option++) {
            int end = cover.isUsable(option) ? cover.end(option) : 0;
            for (int entry = cover.start(option); entry < end; entry++) {
                if (!cover.isPrimary(cover.item(entry))) {
                    byItem.computeIfAbsent(cover.item(entry), item -> new TreeMap<>())
                            .computeIfAbsent(cover.colour(entry), colour -> new ArrayList<>())
                            .add(option + 1);
                }
            }
        }
        return byItem;
    }

    /** Returns the mutually exclusive variables of a secondary item: each option without a colour, and a variable for each colour. */
    private int[] colourGroups(int item, Map<Integer, List<Integer>> byColour) {
        List<Integer> rivals = new ArrayList<>();
        byColour.forEach((colour, options) -> {
            if (colour == ExactCover.NO_COLOUR || options.size() == 1) {
                rivals.addAll(options);
            } else {
                int used = newVariable();
                colourVariables.put(List.of(item, colour), used);
                defineAny(used, unboxed(options));
                rivals.add(used);
            }
        });
        return unboxed(rivals);
    }

    private static int[] unboxed(List<Integer> numbers) {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }
}
