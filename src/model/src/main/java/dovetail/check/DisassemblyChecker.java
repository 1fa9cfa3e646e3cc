package dovetail.check;

import dovetail.model.Cell;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Slide;
import dovetail.model.Tiling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Judges a disassembly by replaying each move one cell at a time. The board is no obstacle; only pieces are. */
public final class DisassemblyChecker {
    private final Tiling tiling;
    private final Layout layout;

    /** Where each piece is now. */
    private final List<List<Cell>> cells = new ArrayList<>();

    /** The sets of pieces that have not been separated yet. */
    private final List<Set<Integer>> parts = new ArrayList<>();

    private DisassemblyChecker(Tiling tiling, Layout layout) {
        this.tiling = tiling;
        this.layout = layout;
        parts.add(new TreeSet<>());
        for (Placement placement : layout.placements()) {
            parts.get(0).add(cells.size());
            cells.add(placement.cells());
        }
    }

    /**
     * Returns why the moves do not take a valid layout of the puzzle apart, or nothing if they do. They must split it at
     * least once, and leave only single pieces, or sets of pieces within one group.
     */
    public static Optional<String> fault(Tiling tiling, Layout layout, Disassembly disassembly) {
        DisassemblyChecker checker = new DisassemblyChecker(tiling, layout);
        for (int move = 0; move < disassembly.moves().size(); move++) {
            Optional<String> fault = checker.replay(disassembly.moves().get(move));
            if (fault.isPresent()) {
                return Optional.of("move " + (move + 1) + " " + fault.get());
            }
        }
        return checker.leftTogether();
    }

    private Optional<String> replay(Slide move) {
        Set<Integer> moved = new TreeSet<>(move.pieces());
        if (moved.isEmpty() || moved.stream().anyMatch(piece -> piece < 0 || piece >= cells.size())) {
            return Optional.of("does not name pieces of the solution");
        }
        Set<Integer> part = parts.stream()
                .filter(each -> each.containsAll(moved))
                .findFirst()
                .orElse(null);
        if (part == null) {
            return Optional.of("takes pieces that have been separated from each other");
        }
        if (part.equals(moved)) {
            return Optional.of("takes all the pieces of a part, and so changes nothing");
        }
        Map<Cell, Integer> still = new HashMap<>();
        part.stream()
                .filter(piece -> !moved.contains(piece))
                .forEach(piece -> cells.get(piece).forEach(cell -> still.put(cell, piece)));
        Cell step = move.direction().step();
        int past = stepsToGetPast(moved, still.keySet(), step);
        if (!move.separates() && (move.distance() < 1 || move.distance() > past)) {
            return Optional.of("has the distance " + move.distance()
                    + "; it must be at least 1, and a move that leaves the other pieces behind is a removal");
        }
        for (int steps = 1; steps <= (move.separates() ? past : move.distance()); steps++) {
            for (int piece : moved) {
                cells.set(piece, cells.get(piece).stream().map(step::plus).toList());
                Optional<Integer> hit = cells.get(piece).stream()
                        .filter(still::containsKey)
                        .map(still::get)
                        .findFirst();
                if (hit.isPresent()) {
                    return Optional.of("runs " + name(piece) + " into " + name(hit.get()) + " at step " + steps);
                }
            }
        }
        if (move.separates()) {
            part.removeAll(moved);
            parts.add(moved);
        }
        return Optional.empty();
    }

    private int stepsToGetPast(Set<Integer> moved, Set<Cell> still, Cell step) {
        int last = moved.stream()
                .flatMap(piece -> cells.get(piece).stream())
                .mapToInt(cell -> along(cell, step))
                .min()
                .orElseThrow();
        return still.stream().mapToInt(cell -> along(cell, step)).max().orElseThrow() - last + 1;
    }

    private static int along(Cell cell, Cell step) {
        return cell.layer() * step.layer() + cell.row() * step.row() + cell.column() * step.column();
    }

    private Optional<String> leftTogether() {
        if (parts.size() == 1) {
            return Optional.of("no move takes a piece out");
        }
        List<Set<Integer>> joined =
                parts.stream().filter(part -> part.size() > 1).toList();
        for (int count = 1; count <= joined.size(); count++) {
            if (!fitGroups(joined.subList(0, count), new ArrayList<>())) {
                return Optional.of("the moves leave "
                        + joined.get(count - 1).stream().map(this::name).collect(Collectors.joining(" and "))
                        + " together");
            }
        }
        return Optional.empty();
    }

    /** Tries each group for the next part. {@code members} has a name and a group for each copy that has got one. */
    private boolean fitGroups(List<Set<Integer>> joined, List<Map.Entry<String, Integer>> members) {
        if (joined.isEmpty()) {
            return true;
        }
        List<Piece> part = joined.get(0).stream()
                .map(piece -> layout.placements().get(piece).piece())
                .flatMap(name ->
                        tiling.pieces().stream().filter(piece -> piece.name().equals(name)))
                .toList();
        for (int group : part.get(0).groups().keySet()) {
            List<Map.Entry<String, Integer>> more = new ArrayList<>(members);
            part.forEach(piece -> more.add(Map.entry(piece.name(), group)));
            boolean admitted = part.stream()
                    .allMatch(piece -> Collections.frequency(more, Map.entry(piece.name(), group))
                            <= piece.groups().getOrDefault(group, 0));
            if (admitted && fitGroups(joined.subList(1, joined.size()), more)) {
                return true;
            }
        }
        return false;
    }

    private String name(int piece) {
        Placement placement = layout.placements().get(piece);
        return placement.piece() + " from "
                + tiling.board().describe(placement.cells().get(0));
    }
}
