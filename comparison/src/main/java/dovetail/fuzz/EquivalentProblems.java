package dovetail.fuzz;

import dovetail.generate.BoardTransform;
import dovetail.generate.CoverDraft;
import dovetail.generate.CoverDraft.Item;
import dovetail.generate.CoverDraft.Option;
import dovetail.generate.CoverDraft.OptionEntry;
import dovetail.generate.Feature;
import dovetail.generate.SeededRandom;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Tiling;
import dovetail.model.Transform;
import dovetail.model.Wrap;
import dovetail.runner.Job;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** Turned, mirrored, renamed and shuffled problems, which must have the same answers as the originals. */
final class EquivalentProblems {
    private EquivalentProblems() {}

    /** Returns the job with a variant of each dataset, chosen by the job's seed. */
    static Job of(Job job) {
        List<Problem<?>> variants = new ArrayList<>();
        for (Problem<?> problem : job.datasets()) {
            SeededRandom random = new SeededRandom(job.seed(), -1);
            if (problem instanceof Curling board) {
                variants.add(of(board, random));
            } else {
                variants.add(problem instanceof Tiling tiling ? of(tiling, random) : of((ExactCover) problem, random));
            }
        }
        return job.withDatasets(variants);
    }

    private static ExactCover of(ExactCover cover, SeededRandom random) {
        CoverDraft draft = CoverDraft.of(cover);
        Map<String, String> names = new HashMap<>();
        List<Item> items = new ArrayList<>();
        for (Item item : random.shuffled(draft.items())) {
            names.put(item.name(), "v" + items.size());
            items.add(new Item("v" + items.size(), item.primary(), item.least(), item.most()));
        }
        List<Option> options = new ArrayList<>();
        for (Option option : random.shuffled(draft.options())) {
            List<OptionEntry> entries = random.shuffled(option.entries()).stream()
                    .map(entry -> new OptionEntry(
                            Objects.requireNonNull(names.get(entry.item())),
                            entry.colour().toLowerCase(Locale.ROOT)))
                    .toList();
            options.add(new Option(entries, option.cost()));
        }
        return new CoverDraft(items, options).build();
    }

    private static Tiling of(Tiling tiling, SeededRandom random) {
        // For a piece that cannot turn, flipping and twinning are from left to right, so that axis must stay.
        boolean anyAxis = tiling.pieces().stream().allMatch(Piece::rotate);
        Transform transform = anyTransform(tiling.board(), anyAxis, random);
        BoardTransform moved = BoardTransform.of(transform, tiling.board());
        // Twins pair in the order declared, which matters once placed pieces or regions tell equal ones apart.
        boolean anyOrder = tiling.placed().isEmpty() && !Feature.of(tiling).contains(Feature.REGIONS);
        List<Piece> order = anyOrder ? random.shuffled(tiling.pieces()) : tiling.pieces();
        List<Piece> pieces = order.stream()
                .map(piece -> piece.withName("v" + piece.name())
                        .withShape(piece.colouredShape().transformed(transform)))
                .toList();
        List<Placement> placed = tiling.placed().stream()
                .map(copy -> new Placement("v" + copy.piece(), copy.cells(), copy.colours()))
                .toList();
        return BoardTransform.moved(moved.board(), moved::apply, pieces, placed, tiling.rules());
    }

    private static Curling of(Curling board, SeededRandom random) {
        Board box = Board.rectangle(board.height(), board.width());
        // The judge has no board of one column.
        BoardTransform moved = BoardTransform.of(anyTransform(box, board.height() > 1, random), box);
        Board turned = moved.board();
        IntUnaryOperator image = position -> turned.index(moved.apply(box.cell(position)));
        BitSet blocks = new BitSet();
        board.blocks().stream().map(image).forEach(blocks::set);
        return new Curling(
                turned.columns(),
                turned.rows(),
                blocks,
                image.applyAsInt(board.start()),
                image.applyAsInt(board.goal()),
                board.maxThrows());
    }

    /** Returns a transform that moves something. Unless {@code anyAxis}, rows stay rows. Joined edges keep their place. */
    private static Transform anyTransform(Board board, boolean anyAxis, SeededRandom random) {
        boolean wraps = board.wrap() != Wrap.NONE;
        return random.pick(board.lattice().transforms(board.isSolid()).stream()
                .skip(1)
                .filter(transform -> (anyAxis && !wraps) || keepsAxis(transform, new Cell(0, 2)))
                .filter(transform -> !wraps || keepsAxis(transform, new Cell(2, 0)))
                // A mirror could change which way a board of equal widths is taken to lean.
                .filter(transform -> !(wraps && board.lattice().isStaggered() && transform.isReflection()))
                .toList());
    }

    private static boolean keepsAxis(Transform transform, Cell step) {
        Cell origin = new Cell(0, 0);
        Cell image = transform.apply(step).minus(transform.apply(origin));
        return image.equals(step) || image.equals(origin.minus(step));
    }
}
