package dovetail.disassembly;

import dovetail.model.Slide;
import dovetail.model.SlideDirection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Some pieces of an assembly that are still together, and where they are. */
final class AssemblyPart {
    /** The pieces' places in the layout. */
    final int[] pieces;

    final ShapeRuns[] shapes;

    /** The layer, row and column of each piece's box. */
    final int[] state;

    /** Creates a part of so many pieces, for the caller to fill in. */
    AssemblyPart(int size) {
        pieces = new int[size];
        shapes = new ShapeRuns[size];
        state = new int[3 * size];
    }

    /** Returns the chosen pieces, as they lie in another state. */
    AssemblyPart select(BitSet chosen, int[] moved) {
        AssemblyPart part = new AssemblyPart(chosen.cardinality());
        int size = 0;
        for (int i = chosen.nextSetBit(0); i >= 0; i = chosen.nextSetBit(i + 1)) {
            part.pieces[size] = pieces[i];
            part.shapes[size] = shapes[i];
            System.arraycopy(moved, 3 * i, part.state, 3 * size++, 3);
        }
        return part;
    }

    /** Returns the pieces that are not chosen. */
    BitSet others(BitSet chosen) {
        BitSet others = (BitSet) chosen.clone();
        others.flip(0, pieces.length);
        return others;
    }

    /** Returns the chosen pieces or the others, whichever have fewer cells: those are the ones that a hand would move. */
    BitSet lighter(BitSet chosen) {
        int excess = 0;
        for (int i = 0; i < pieces.length; i++) {
            excess += chosen.get(i) ? shapes[i].cellCount : -shapes[i].cellCount;
        }
        return excess <= 0 ? chosen : others(chosen);
    }

    /** Returns the moves along a split's path, and last the one that separates. */
    List<Slide> moves(SplitSearch.Split split) {
        List<Slide> moves = new ArrayList<>();
        List<int[]> path = split.path();
        for (int step = 1; step < path.size(); step++) {
            moves.add(moveBetween(path.get(step - 1), path.get(step)));
        }
        int[] last = path.get(path.size() - 1);
        int axis = split.axis();
        int rear = Integer.MAX_VALUE;
        int front = Integer.MIN_VALUE;
        for (int i = 0; i < pieces.length; i++) {
            if (split.advancing().get(i)) {
                rear = Math.min(rear, last[3 * i + axis]);
            } else {
                front = Math.max(front, last[3 * i + axis] + shapes[i].sides[axis]);
            }
        }
        moves.add(slide(split.advancing(), axis, Math.max(1, front - rear), true));
        return moves;
    }

    private Slide moveBetween(int[] before, int[] after) {
        int changed = Arrays.mismatch(before, after);
        int axis = changed % 3;
        int distance = after[changed] - before[changed];
        BitSet moved = new BitSet();
        for (int i = 0; i < pieces.length; i++) {
            moved.set(i, after[3 * i + axis] != before[3 * i + axis]);
        }
        return slide(distance > 0 ? moved : others(moved), axis, Math.abs(distance), false);
    }

    private Slide slide(BitSet advancing, int axis, int distance, boolean separates) {
        BitSet moved = lighter(advancing);
        return new Slide(
                moved.stream().mapToObj(i -> pieces[i]).toList(),
                SlideDirection.of(axis, moved.equals(advancing)),
                distance,
                separates);
    }
}
