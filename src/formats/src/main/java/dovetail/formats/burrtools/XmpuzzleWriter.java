package dovetail.formats.burrtools;

import dovetail.formats.output.TextOutput;
import dovetail.formats.text.Printable;
import dovetail.formats.text.Words;
import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.ColouredShape;
import dovetail.model.InputException;
import dovetail.model.Lattice;
import dovetail.model.Piece;
import dovetail.model.PieceRegion;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.Wrap;
import dovetail.symmetry.Symmetries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Writes a tiling as a BurrTools file with one problem, which has the same assemblies. */
public final class XmpuzzleWriter {
    private static final List<Integer> NO_SIDES = List.of(-1);
    private static final List<Integer> FRONT_AND_BACK = List.of(0, 1);

    private final Tiling tiling;
    private final List<Piece> parts;
    private final List<Integer> sides;
    private final ColourPlan colours;

    private XmpuzzleWriter(Tiling tiling) {
        this.tiling = tiling;
        parts = parts(tiling);
        sides = isOneSided(tiling) ? FRONT_AND_BACK : NO_SIDES;
        colours = new ColourPlan(tiling.rules().colouring(), parts);
    }

    /**
     * Writes the problem as plain XML, which BurrTools opens as it does a gzipped file.
     *
     * @return warnings about where BurrTools will count differently
     * @throws InputException if BurrTools cannot state it
     */
    public static List<String> write(Problem<?> problem, TextOutput out) {
        if (!(problem instanceof Tiling tiling)) {
            throw new InputException("a BurrTools file holds a tiling, and this is a " + problem.kind() + " problem");
        }
        Board board = tiling.board();
        if (board.lattice() != Lattice.SQUARE) {
            throw new InputException(
                    "only puzzles of squares and cubes can be written for BurrTools, and this one is on the "
                            + board.lattice() + " grid");
        }
        if (board.wrap() != Wrap.NONE || tiling.rules().hasTotal()) {
            throw new InputException(
                    "BurrTools has no " + (tiling.rules().hasTotal() ? "bounds on the total of pieces" : "joined edges")
                            + "; export to dlx instead");
        }
        return new XmpuzzleWriter(tiling).write(out);
    }

    /** Returns the pieces that are left, and for each placed one a piece that is held to its cells. */
    private static List<Piece> parts(Tiling tiling) {
        List<Piece> parts = new ArrayList<>();
        int cells = tiling.board().cells().size();
        for (Piece piece : tiling.pieces()) {
            int placed = tiling.placedCopies(piece);
            int least = Math.max(0, piece.least() - placed);
            // BurrTools sets up every copy that a count allows.
            int room = Math.max(
                    least + (piece.least() < piece.most() ? 1 : 0),
                    cells / piece.shape().size());
            if (placed < piece.most()) {
                parts.add(piece.withCount(least, Math.max(1, Math.min(piece.most() - placed, room))));
            }
        }
        for (Placement placed : tiling.placed()) {
            parts.add(tiling.piece(placed.piece())
                    .orElseThrow()
                    .withCount(1, 1)
                    .withShape(ColouredShape.of(placed.cells(), ""))
                    .withRegion(PieceRegion.within(new HashSet<>(placed.cells()))));
        }
        return parts;
    }

    /** In BurrTools every piece turns in space, which turns a flat one over, and none is mirrored. */
    private static boolean isOneSided(Tiling tiling) {
        boolean solid = tiling.board().isSolid();
        Optional<Piece> odd = firstUnlike(tiling, !solid);
        if (odd.isPresent() && (solid || firstUnlike(tiling, false).isPresent())) {
            throw new InputException(
                    "BurrTools cannot state how piece " + odd.get().name() + " may lie: there all"
                            + " pieces rotate, and " + (solid ? "none flips" : "either all flip or none does"));
        }
        return odd.isPresent();
    }

    private static Optional<Piece> firstUnlike(Tiling tiling, boolean flip) {
        boolean solid = tiling.board().isSolid();
        return tiling.pieces().stream()
                .filter(piece -> !Set.copyOf(piece.colouredOrientations(solid))
                        .equals(Set.copyOf(piece.withRotate(true).withFlip(flip).colouredOrientations(solid))))
                .findFirst();
    }

    private List<String> write(TextOutput out) {
        // The shapes come first here, since they decide the colours.
        List<String> voxels =
                new ArrayList<>(parts.stream().map(this::pieceVoxel).toList());
        voxels.add(resultVoxel());
        String holes = maxHoles();
        out.line("<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n  <gridType type=\"0\"/>\n  <colors>");
        for (int i = 0; i < colours.colours(); i++) {
            // Steps with no common period give each colour a look of its own.
            out.line("    <color red=\"" + (230 + 97 * i) % 256 + "\" green=\"" + (60 + 157 * i) % 256 + "\" blue=\""
                    + (50 + 201 * i) % 256 + "\"/>");
        }
        out.line("  </colors>\n  <shapes>");
        voxels.forEach(out::line);
        out.line("  </shapes>\n  <problems>\n    <problem state=\"0\"" + holes + ">\n      <shapes>");
        for (int id = 0; id < parts.size(); id++) {
            out.line("        " + part(id, parts.get(id)));
        }
        out.line("      </shapes>\n      <result id=\"" + parts.size() + "\"/>\n      <bitmap>");
        for (int piece = 0; piece < colours.colours(); piece++) {
            for (int result = 0; result < colours.colours(); result++) {
                if (colours.allows(piece, result)) {
                    out.line("        <pair piece=\"" + piece + "\" result=\"" + result + "\"/>");
                }
            }
        }
        out.line("      </bitmap>\n    </problem>\n  </problems>\n  <comment/>\n</puzzle>");
        return exchangesPlacedPieces()
                ? List.of("BurrTools will not merge assemblies by the symmetries that exchange placed pieces")
                : List.of();
    }

    private boolean exchangesPlacedPieces() {
        return Symmetries.of(tiling).all().stream()
                .anyMatch(symmetry -> tiling.placed().stream()
                        .anyMatch(placed -> !symmetry.apply(placed).equals(placed)));
    }

    private String maxHoles() {
        int most = tiling.rules().mostEmpty();
        if (most >= tiling.board().count(Spot.OPTIONAL)) {
            return "";
        }
        long covered = parts.stream()
                .mapToLong(part -> (long) part.least() * part.shape().size())
                .sum();
        if (parts.stream().allMatch(part -> part.least() == part.most())
                && tiling.board().cells().size() - covered > most) {
            throw new InputException("the pieces leave more than " + Words.counted(most, "cell")
                    + " empty, and BurrTools ignores that limit where no count is a range");
        }
        return " maxHoles=\"" + most * sides.size() + "\"";
    }

    private static String part(int id, Piece piece) {
        StringBuilder text = new StringBuilder("<shape id=\"" + id + "\" ");
        text.append(
                piece.least() == piece.most()
                        ? "count=\"" + piece.most() + "\">"
                        : "min=\"" + piece.least() + "\" max=\"" + piece.most() + "\">");
        piece.groups()
                .forEach((group, copies) -> text.append(
                        "<group group=\"" + group + "\" count=\"" + Math.min(copies, piece.most()) + "\"/>"));
        return text + "</shape>";
    }

    private String pieceVoxel(Piece piece) {
        Shape shape = piece.shape();
        Board box = Board.box(shape.layers(), shape.rows(), shape.columns());
        return voxel(piece.name(), box, (cell, side) -> {
            int place = Collections.binarySearch(shape.cells(), cell);
            return place < 0 ? "_" : marked('#', colours.ofPiece(piece, place, side));
        });
    }

    private String resultVoxel() {
        Board board = tiling.board();
        return voxel(
                "Result",
                board,
                (cell, side) -> board.spot(cell) == Spot.OUTSIDE
                        ? "_"
                        : marked(board.spot(cell) == Spot.OPTIONAL ? '+' : '#', colours.ofResult(cell, side)));
    }

    private String voxel(String name, Board box, BiFunction<Cell, Integer, String> marks) {
        StringBuilder text = new StringBuilder("    <voxel x=\"" + box.columns() + "\" y=\"" + box.rows() + "\" z=\""
                + box.layers() * sides.size() + "\" name=\"" + escaped(name) + "\" type=\"0\">");
        for (int side : sides) {
            for (int index = 0; index < box.volume(); index++) {
                text.append(marks.apply(box.cell(index), side));
            }
        }
        return text + "</voxel>";
    }

    private static String marked(char mark, int colour) {
        return mark + (colour == 0 ? "" : Integer.toString(colour));
    }

    private static String escaped(String name) {
        return Printable.of(name)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
