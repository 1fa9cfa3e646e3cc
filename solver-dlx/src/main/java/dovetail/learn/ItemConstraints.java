package dovetail.learn;

import dovetail.model.ExactCover;
import java.util.Arrays;

/**
 * An exact cover problem as bounds on Boolean variables. It never changes, so searches share it.
 *
 * <p>The first variables are the options. The others are <em>pairs</em>: an item with a colour that two or more usable
 * options give it. A pair is true exactly when one of those options is.
 *
 * <p>Every item and every pair has a <em>list</em> of variables. A primary item lists its options, and bounds how many
 * are true. A secondary item lists its pairs and its other options, of which at most one is true. A pair lists its
 * options. The items' lists come first, under the items' numbers.
 */
final class ItemConstraints {
    final ExactCover cover;
    final int options;
    final int variables;
    final int primaries;
    final int items;

    /** The bounds of each primary item. */
    final int[] least;

    final int[] most;

    /** List {@code l} is {@code members[firstMember[l]]} up to {@code members[firstMember[l + 1]]}. */
    final int[] firstMember;

    final int[] members;

    /**
     * Variable {@code v} is in the lists {@code lists[firstList[2 * v]]} up to {@code lists[firstList[2 * v + 2]]}. Those
     * of secondary items and of pairs begin at {@code firstList[2 * v + 1]}. An option that is not usable is in none.
     */
    final int[] firstList;

    final int[] lists;

    private final IntVector pairItems = new IntVector();
    private final IntVector pairColours = new IntVector();

    ItemConstraints(ExactCover cover) {
        this.cover = cover;
        options = cover.optionCount();
        primaries = cover.primaryCount();
        items = cover.itemCount();
        least = new int[primaries];
        most = new int[primaries];
        for (int item = 0; item < primaries; item++) {
            least[item] = cover.least(item);
            most[item] = cover.most(item);
        }
        int[] pairLists = cover.hasColours() ? findPairs() : new int[0];
        int pairs = pairItems.size;
        variables = options + pairs;
        firstList = new int[2 * variables + 1];
        lists = new int[cover.entryCount() + pairs];
        firstMember = new int[items + pairs + 1];
        for (int option = 0; option < options; option++) {
            addOption(option, pairLists);
        }
        for (int pair = 0; pair < pairs; pair++) {
            addPair(options + pair, pairItems.values[pair]);
        }
        for (int list = 1; list < firstMember.length; list++) {
            firstMember[list] += firstMember[list - 1];
        }
        members = new int[firstList[2 * variables]];
        for (int variable = variables - 1; variable >= 0; variable--) {
            addToLists(variable);
        }
    }

    boolean isUsable(int option) {
        return firstList[2 * option + 1] > firstList[2 * option];
    }

    /** Returns the list of a pair's options. */
    int listOf(int pair) {
        return pair - options + items;
    }

    int itemOf(int pair) {
        return pairItems.values[pair - options];
    }

    int colourOf(int pair) {
        return pairColours.values[pair - options];
    }

    /** Numbers the pairs, and returns for each entry the list of its pair, or 0 if it has none. */
    private int[] findPairs() {
        int[] latest = new int[items];
        Arrays.fill(latest, -1);
        int[] earlier = new int[cover.entryCount()];
        for (int option = 0; option < options; option++) {
            chainColouredEntries(option, latest, earlier);
        }
        int[] pairLists = new int[earlier.length];
        int[] entryWithColour = new int[cover.colourCount() + 1];
        Arrays.fill(entryWithColour, -1);
        for (int item = primaries; item < items; item++) {
            for (int entry = latest[item]; entry >= 0; entry = earlier[entry]) {
                pairUp(item, entry, entryWithColour, pairLists);
            }
        }
        return pairLists;
    }

    private void chainColouredEntries(int option, int[] latest, int[] earlier) {
        int end = cover.isUsable(option) ? cover.end(option) : 0;
        for (int entry = cover.start(option); entry < end; entry++) {
            if (cover.colour(entry) != ExactCover.NO_COLOUR) {
                int item = cover.item(entry);
                earlier[entry] = latest[item];
                latest[item] = entry;
            }
        }
    }

    private void pairUp(int item, int entry, int[] entryWithColour, int[] pairLists) {
        int colour = cover.colour(entry);
        int partner = entryWithColour[colour];
        if (partner < 0 || cover.item(partner) != item) {
            entryWithColour[colour] = entry;
            return;
        }
        if (pairLists[partner] == 0) {
            pairLists[partner] = items + pairItems.size;
            pairItems.add(item);
            pairColours.add(colour);
        }
        pairLists[entry] = pairLists[partner];
    }

    /** Writes the option's lists, primary items from the front and the others from the back, and counts it in them. */
    private void addOption(int option, int[] pairLists) {
        int start = cover.start(option);
        int end = cover.isUsable(option) ? cover.end(option) : start;
        int front = firstList[2 * option];
        int back = front + end - start;
        firstList[2 * option + 2] = back;
        for (int entry = start; entry < end; entry++) {
            int list = pairLists.length > 0 && pairLists[entry] > 0 ? pairLists[entry] : cover.item(entry);
            lists[list < primaries ? front++ : --back] = list;
            firstMember[list]++;
        }
        firstList[2 * option + 1] = front;
    }

    private void addPair(int pair, int item) {
        int at = firstList[2 * pair];
        lists[at] = item;
        firstList[2 * pair + 1] = at;
        firstList[2 * pair + 2] = at + 1;
        firstMember[item]++;
    }

    /** Fills the lists from their ends, which leaves {@link #firstMember} at their starts. */
    private void addToLists(int variable) {
        for (int at = firstList[2 * variable], end = firstList[2 * variable + 2]; at < end; at++) {
            members[--firstMember[lists[at]]] = variable;
        }
    }
}
