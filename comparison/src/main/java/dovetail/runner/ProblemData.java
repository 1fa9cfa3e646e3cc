package dovetail.runner;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.CoverBuilder;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import dovetail.model.Wrap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A problem as plain values that Jackson can write and read; exactly one component is present. The users' formats would
 * not do: a Curling file has no limit on throws, and loading a TOML parser takes longer than most runs of a worker.
 */
@SuppressWarnings("ArrayRecordComponent") // Flat arrays keep a large problem small, and nothing compares these records.
record ProblemData(
        @Nullable CoverData cover,
        @Nullable TilingData tiling,
        @Nullable CurlingData curling) {
    static ProblemData of(Problem<?> problem) {
        return new ProblemData(
                problem instanceof ExactCover cover ? CoverData.of(cover) : null,
                problem instanceof Tiling tiling ? TilingData.of(tiling) : null,
                problem instanceof Curling board ? CurlingData.of(board) : null);
    }

    Problem<?> toProblem() {
        if (cover != null) {
            return cover.toProblem();
        }
        return tiling != null
                ? tiling.toProblem()
                : Objects.requireNonNull(curling).toProblem();
    }

    /** The items that have bounds are primary. Each entry is an item and a colour, which is empty if it has none. */
    record CoverData(
            List<String> names, int[] least, int[] most, int[] ends, long[] costs, int[] items, List<String> colours) {
        static CoverData of(ExactCover cover) {
            return new CoverData(
                    IntStream.range(0, cover.itemCount()).mapToObj(cover::name).toList(),
                    IntStream.range(0, cover.primaryCount()).map(cover::least).toArray(),
                    IntStream.range(0, cover.primaryCount()).map(cover::most).toArray(),
                    IntStream.range(0, cover.optionCount()).map(cover::end).toArray(),
                    IntStream.range(0, cover.optionCount())
                            .mapToLong(cover::cost)
                            .toArray(),
                    IntStream.range(0, cover.entryCount()).map(cover::item).toArray(),
                    IntStream.range(0, cover.hasColours() ? cover.entryCount() : 0)
                            .map(cover::colour)
                            .mapToObj(colour -> colour == ExactCover.NO_COLOUR ? "" : cover.colourName(colour))
                            .toList());
        }

        ExactCover toProblem() {
            CoverBuilder builder = ExactCover.builder();
            for (int item = 0; item < least.length; item++) {
                builder.primary(names.get(item), least[item], most[item]);
            }
            builder.secondary(names.subList(least.length, names.size()).toArray(new String[0]));
            int entry = 0;
            for (int option = 0; option < ends.length; option++) {
                for (; entry < ends[option]; entry++) {
                    if (colours.isEmpty() || colours.get(entry).isEmpty()) {
                        builder.entry(items[entry]);
                    } else {
                        builder.entry(items[entry], colours.get(entry));
                    }
                }
                builder.endOption(costs[option]);
            }
            return builder.build();
        }
    }

    record PieceData(
            String name,
            String shape,
            int least,
            int most,
            boolean flip,
            boolean rotate,
            String colours,
            List<Cell> region,
            boolean inside,
            List<int[]> groups) {
        static PieceData of(Piece piece) {
            return new PieceData(
                    piece.name(),
                    piece.shape().toString(),
                    piece.least(),
                    piece.most(),
                    piece.flip(),
                    piece.rotate(),
                    piece.colours(),
                    List.copyOf(piece.region().cells()),
                    piece.region().inside(),
                    piece.groups().entrySet().stream()
                            .map(group -> new int[] {group.getKey(), group.getValue()})
                            .toList());
        }

        Piece toPiece(Lattice lattice) {
            Map<Integer, Integer> copies = new HashMap<>();
            for (int[] group : groups) {
                copies.put(group[0], group[1]);
            }
            return new Piece(
                    name,
                    Shape.drawn(lattice, shape),
                    least,
                    most,
                    flip,
                    rotate,
                    colours,
                    new PieceRegion(new HashSet<>(region), inside),
                    copies);
        }
    }

    /** {@code colours} has a character for each of the {@code coloured} cells. */
    record RulesData(
            List<Cell> coloured,
            String colours,
            List<String> pairs,
            int mostEmpty,
            boolean rotationsOnly,
            int leastPieces,
            int mostPieces) {
        static RulesData of(TilingRules rules) {
            Colouring colouring = rules.colouring();
            List<Cell> coloured = List.copyOf(colouring.cells().keySet());
            StringBuilder colours = new StringBuilder();
            coloured.forEach(cell -> colours.append(colouring.colour(cell)));
            return new RulesData(
                    coloured,
                    colours.toString(),
                    List.copyOf(colouring.pairs()),
                    rules.mostEmpty(),
                    rules.rotationsOnly(),
                    rules.leastPieces(),
                    rules.mostPieces());
        }

        TilingRules toRules() {
            Map<Cell, Character> cells = new HashMap<>();
            for (int i = 0; i < coloured.size(); i++) {
                cells.put(coloured.get(i), colours.charAt(i));
            }
            return TilingRules.STANDARD
                    .withColouring(new Colouring(cells, new HashSet<>(pairs)))
                    .withMostEmpty(mostEmpty)
                    .withTotal(leastPieces, mostPieces)
                    .withRotationsOnly(rotationsOnly);
        }
    }

    record TilingData(
            String board,
            boolean solid,
            Lattice lattice,
            Wrap wrap,
            List<PieceData> pieces,
            List<Placement> placed,
            RulesData rules) {
        static TilingData of(Tiling tiling) {
            return new TilingData(
                    tiling.board().toString(),
                    tiling.board().isSolid(),
                    tiling.board().lattice(),
                    tiling.board().wrap(),
                    tiling.pieces().stream().map(PieceData::of).toList(),
                    tiling.placed(),
                    RulesData.of(tiling.rules()));
        }

        Tiling toProblem() {
            Board drawn = Board.drawn(board);
            List<Piece> all = new ArrayList<>();
            for (PieceData each : pieces) {
                all.add(each.toPiece(lattice));
            }
            // A drawing of one layer does not say whether it is a solid.
            Board box = solid == drawn.isSolid()
                    ? drawn
                    : Board.box(1, drawn.rows(), drawn.columns()).with(drawn::spot);
            return new Tiling(box.on(lattice).withWrap(wrap), all, placed, rules.toRules());
        }
    }

    record CurlingData(int width, int height, long[] blocks, int start, int goal, int maxThrows) {
        static CurlingData of(Curling board) {
            return new CurlingData(
                    board.width(),
                    board.height(),
                    board.blocks().toLongArray(),
                    board.start(),
                    board.goal(),
                    board.maxThrows());
        }

        Curling toProblem() {
            return new Curling(width, height, BitSet.valueOf(blocks), start, goal, maxThrows);
        }
    }
}
