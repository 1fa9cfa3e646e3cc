package dovetail.split;

import dovetail.model.ExactCover;
import dovetail.model.Transform;
import dovetail.placement.Encoding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Breaks a problem's symmetry by restricting an item to one option from each orbit.
 *
 * <p>The item is covered exactly once and every symmetry maps it to itself: a piece with one copy, say, or the centre
 * cell. Every solution is then the image of one that uses a representative option. Representatives that the same
 * symmetries leave in place share a subproblem, and those symmetries are broken in turn with another item.
 */
public final class SymmetryBreaking {
    private final Encoding encoding;
    private final ExactCover cover;
    private final int[][] optionsByItem;
    private final int order;
    private final Listener listener;

    /** Hears how the symmetry is broken, as a tree that is told root first. */
    public interface Listener {
        /**
         * The item takes one of these options, which the subtree that follows deals with. That stands for their images
         * under each of these symmetries too. The item's other options come after it.
         */
        default void restricted(int item, int[] options, List<Transform> images) {}

        /** The item has no other options. */
        default void exhausted(int item) {}

        /** No more can be broken here. */
        void part(Subproblem part);
    }

    private SymmetryBreaking(Encoding encoding, ExactCover cover, Listener listener) {
        this.cover = cover;
        this.listener = listener;
        this.encoding = encoding;
        optionsByItem = encoding.cover().optionsByItem();
        order = Long.bitCount(encoding.symmetries());
    }

    /** Returns subproblems whose counts, of all or of distinct solutions, add up to the problem's. */
    public static List<Subproblem> parts(Encoding encoding) {
        if (encoding.symmetries() == Group.TRIVIAL) {
            return List.of(Subproblem.whole(Group.TRIVIAL));
        }
        List<Subproblem> parts = new ArrayList<>();
        // A lambda would slow the start of a small solve.
        describe(encoding, encoding.cover(), new Listener() {
            @Override
            public void part(Subproblem part) {
                parts.add(part);
            }
        });
        return parts;
    }

    /** Tells the listener of the {@link #parts}, and of how they come about. The cover is the encoding's, or has looser bounds. */
    public static void describe(Encoding encoding, ExactCover cover, Listener listener) {
        new SymmetryBreaking(encoding, cover, listener).breakGroup(new BitSet(), encoding.symmetries());
    }

    private void breakGroup(BitSet forbidden, long group) {
        List<Transform> symmetries = Group.others(group);
        int item = chooseItem(forbidden, symmetries);
        if (item < 0) {
            List<Integer> options = new ArrayList<>();
            for (int option = forbidden.nextSetBit(0); option >= 0; option = forbidden.nextSetBit(option + 1)) {
                options.add(option);
            }
            listener.part(new Subproblem(List.of(), options, order / Long.bitCount(group), group));
            return;
        }
        BitSet withoutItem = (BitSet) forbidden.clone();
        for (int option : optionsByItem[item]) {
            withoutItem.set(option);
        }
        Map<Long, BitSet> byStabiliser = new TreeMap<>();
        for (int option : optionsByItem[item]) {
            long stabiliser = Group.TRIVIAL;
            boolean representative = !forbidden.get(option);
            for (Transform symmetry : symmetries) {
                int image = encoding.optionImages(symmetry)[option];
                representative &= image >= option;
                stabiliser |= image == option ? 1L << symmetry.id() : 0;
            }
            if (representative) {
                BitSet others = byStabiliser.getOrDefault(stabiliser, (BitSet) withoutItem.clone());
                others.clear(option);
                byStabiliser.put(stabiliser, others);
            }
        }
        for (Map.Entry<Long, BitSet> part : byStabiliser.entrySet()) {
            int[] kept = new int[optionsByItem[item].length];
            int size = 0;
            for (int option : optionsByItem[item]) {
                if (!part.getValue().get(option)) {
                    kept[size++] = option;
                }
            }
            listener.restricted(item, Arrays.copyOf(kept, size), Group.otherCosets(group, part.getKey()));
            breakGroup(part.getValue(), part.getKey());
        }
        listener.exhausted(item);
    }

    /** Returns the item with the fewest options among those that can break some of the symmetries, or -1. */
    private int chooseItem(BitSet forbidden, List<Transform> symmetries) {
        BitSet moved = new BitSet();
        for (Transform symmetry : symmetries) {
            int[] images = encoding.itemImages(symmetry);
            for (int item = 0; item < images.length; item++) {
                if (images[item] != item) {
                    moved.set(item);
                }
            }
        }
        int best = -1;
        for (int item = 0; item < optionsByItem.length; item++) {
            if (cover.isExact(item)
                    && !moved.get(item)
                    && (best < 0 || optionsByItem[item].length < optionsByItem[best].length)
                    && movesAnOption(item, forbidden, symmetries)) {
                best = item;
            }
        }
        return best;
    }

    private boolean movesAnOption(int item, BitSet forbidden, List<Transform> symmetries) {
        for (Transform symmetry : symmetries) {
            int[] images = encoding.optionImages(symmetry);
            for (int option : optionsByItem[item]) {
                if (!forbidden.get(option) && images[option] != option) {
                    return true;
                }
            }
        }
        return false;
    }
}
