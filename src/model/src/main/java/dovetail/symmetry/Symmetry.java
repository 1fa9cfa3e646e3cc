package dovetail.symmetry;

import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Placement;
import dovetail.model.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A rotation or reflection that maps a puzzle's tilings onto its tilings. */
public final class Symmetry {
    private final Transform transform;
    private final Cell shift;
    private final Map<String, String> twins;

    Symmetry(Transform transform, Cell shift, Map<String, String> twins) {
        this.transform = transform;
        this.shift = shift;
        this.twins = twins;
    }

    /** Returns the turn or mirror, without the shift that puts the board back in its place. */
    public Transform transform() {
        return transform;
    }

    /** Returns the cell's image. */
    public Cell apply(Cell cell) {
        return transform.apply(cell).plus(shift);
    }

    /** Returns the name that a piece takes: its own, or its mirror twin's. */
    public String apply(String piece) {
        return twins.getOrDefault(piece, piece);
    }

    /** Returns the placement's image. */
    public Placement apply(Placement placement) {
        List<Cell> cells = new ArrayList<>(placement.cells().size());
        for (Cell cell : placement.cells()) {
            cells.add(apply(cell));
        }
        return new Placement(apply(placement.piece()), cells, placement.colours());
    }

    /** Returns the tiling's image. */
    public Layout apply(Layout layout) {
        List<Placement> images = new ArrayList<>(layout.placements().size());
        for (Placement placement : layout.placements()) {
            images.add(apply(placement));
        }
        return new Layout(images);
    }
}
