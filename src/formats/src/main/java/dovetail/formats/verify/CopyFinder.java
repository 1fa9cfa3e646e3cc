package dovetail.formats.verify;

import dovetail.formats.solution.Labels;
import dovetail.formats.tiling.Drawing;
import dovetail.formats.tiling.Legend;
import dovetail.formats.tiling.PieceNames;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the copies of pieces in a grid. All cells with one label are one copy, with two allowances for grids typed
 * without a legend: copies that do not touch may share a label, and where names are too long for a grid, any label
 * stands for the one piece of its shape.
 */
final class CopyFinder {
    private final Tiling tiling;
    private final PieceNames names;
    private final boolean namesSuffice;
    private final Map<Shape, List<String>> byShape = new HashMap<>();

    CopyFinder(Tiling tiling) {
        this.tiling = tiling;
        names = new PieceNames(tiling.pieces());
        namesSuffice = Labels.namesSuffice(tiling);
    }

    PieceNames names() {
        return names;
    }

    Layout layout(Drawing drawing, Legend legend) {
        List<Placement> placements = new ArrayList<>();
        legend.copies(drawing, Set.of()).forEach((label, cells) -> {
            if (legend.equals(Legend.NONE) && !namesSuffice) {
                placements.addAll(typed(label, cells));
            } else {
                placements.add(new Placement(names.spelled(legend.name(label)), cells));
            }
        });
        return new Layout(placements);
    }

    private List<Placement> typed(String label, List<Cell> cells) {
        Piece piece = names.find(label);
        if (piece == null) {
            List<List<Cell>> parts = piecesOfShape(cells).isEmpty() ? components(cells) : List.of(cells);
            return parts.stream()
                    .map(part -> new Placement(onlyPieceOfShape(part).orElse(label), part))
                    .toList();
        }
        List<List<Cell>> parts = piece.most() == 1
                        || cells.size() <= piece.shape().size()
                ? List.of(cells)
                : piece.shape().size() == 1 ? cells.stream().map(List::of).toList() : components(cells);
        return parts.stream().map(part -> new Placement(piece.name(), part)).toList();
    }

    private Optional<String> onlyPieceOfShape(List<Cell> cells) {
        List<String> fitting = piecesOfShape(cells);
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private List<String> piecesOfShape(List<Cell> cells) {
        if (tiling.board().wrap() != Wrap.NONE) {
            return tiling.pieces().stream()
                    .filter(piece -> piece.shape().size() == cells.size())
                    .filter(piece -> !piece.waysToCover(cells, tiling.board()).isEmpty())
                    .map(Piece::name)
                    .toList();
        }
        if (byShape.isEmpty()) {
            for (Piece piece : tiling.pieces()) {
                for (Shape shape : piece.orientations(tiling.board().isSolid())) {
                    byShape.computeIfAbsent(shape, any -> new ArrayList<>()).add(piece.name());
                }
            }
        }
        return byShape.getOrDefault(Shape.of(tiling.board().lattice(), cells), List.of());
    }

    private List<List<Cell>> components(List<Cell> cells) {
        return tiling.board().lattice().parts(cells, tiling.board()::wrapped);
    }
}
