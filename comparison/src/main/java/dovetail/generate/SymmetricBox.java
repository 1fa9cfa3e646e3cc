package dovetail.generate;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Spot;
import dovetail.model.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A full rectangle, box or other outline, with a random group of its symmetries. What is built in whole orbits keeps that group. */
final class SymmetricBox {
    private final Board box;
    private final List<BoardTransform> generators = new ArrayList<>();

    SymmetricBox(Board box, SeededRandom random) {
        this.box = box;
        List<Transform> fitting = box.lattice().transforms(box.isSolid()).stream()
                .filter(transform -> BoardTransform.of(transform, box).keepsOutline())
                .toList();
        for (int left = random.pick(List.of(0, 1, 1, 1, 2, 2)); left > 0; left--) {
            generators.add(BoardTransform.of(random.pick(fitting), box));
        }
    }

    /** Returns the region's different images under the group, itself first. They may overlap. */
    List<Set<Cell>> orbit(Set<Cell> region) {
        List<Set<Cell>> orbit = new ArrayList<>(List.of(region));
        for (int next = 0; next < orbit.size(); next++) {
            for (BoardTransform generator : generators) {
                Set<Cell> image = new TreeSet<>(generator.apply(orbit.get(next)));
                if (!orbit.contains(image)) {
                    orbit.add(image);
                }
            }
        }
        return orbit;
    }

    /** Returns the box with about these shares of holes and of {@code ?} cells, and at least one cell. */
    Board carve(SeededRandom random, double holes, double optional) {
        Map<Cell, Spot> spots = new HashMap<>();
        for (Cell cell : random.shuffled(box.cells())) {
            if (!spots.containsKey(cell)) {
                Spot inside = random.chance(optional) ? Spot.OPTIONAL : Spot.REQUIRED;
                Spot spot = !spots.isEmpty() && random.chance(holes) ? Spot.OUTSIDE : inside;
                orbit(Set.of(cell)).forEach(image -> image.forEach(each -> spots.put(each, spot)));
            }
        }
        return box.with(cell -> spots.getOrDefault(cell, Spot.OUTSIDE));
    }
}
