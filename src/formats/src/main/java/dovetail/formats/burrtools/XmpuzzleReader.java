package dovetail.formats.burrtools;

import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Cell;
import dovetail.model.Colouring;
import dovetail.model.Piece;
import dovetail.model.Shape;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.model.TilingRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Turns one problem of a BurrTools file into a solid tiling. */
final class XmpuzzleReader {
    private static final List<String> GRIDS =
            List.of("cubes", "triangular prisms", "spheres", "rhombic tetrahedra", "tetrahedra and octahedra");

    private static final int MOST_MARKS = 8_000_000;

    private final List<XmlElement> shapes;
    private final XmlElement problem;
    private final Set<String> names = new HashSet<>();

    private XmpuzzleReader(XmlElement puzzle, XmlElement problem) {
        shapes = puzzle.all("shapes", "voxel");
        this.problem = problem;
    }

    /** Reads the problem with this number from 1, or for 0 the first. */
    static Tiling read(Lines lines, int number) {
        // Comments are saved in any 8-bit code page.
        lines.allowAnyBytes(true);
        XmlElement puzzle = XmlElement.parse(lines);
        if (!puzzle.name().equals("puzzle")) {
            throw puzzle.error("this is not a BurrTools file: it starts with <" + puzzle.name() + ">, not <puzzle>");
        }
        if (puzzle.has("version") && puzzle.number("version") > 2) {
            throw puzzle.error("the file has version " + puzzle.number("version") + ", and only 1 and 2 are known");
        }
        puzzle.all("gridType").forEach(XmpuzzleReader::checkGrid);
        List<XmlElement> problems = puzzle.all("problems", "problem");
        if (problems.isEmpty()) {
            throw lines.error(0, "the file has no problem; add one on the Puzzle tab of BurrTools");
        }
        if (number > problems.size()) {
            throw lines.error(0, "there is no problem " + number + "; the file has " + listed(problems));
        }
        if (number == 0 && problems.size() > 1) {
            lines.warn(0, "taking the first of " + listed(problems) + "; --problem N picks another");
        }
        return new XmpuzzleReader(puzzle, problems.get(Math.max(0, number - 1))).tiling();
    }

    private static void checkGrid(XmlElement grid) {
        int type = grid.number("type");
        if (type != 0) {
            throw grid.error("the puzzle is on BurrTools' grid "
                    + (type < GRIDS.size() ? "of " + GRIDS.get(type) : "number " + type)
                    + ", and only the grid of cubes can be read");
        }
    }

    private static String listed(List<XmlElement> problems) {
        StringJoiner named = new StringJoiner(", ", " (", ")").setEmptyValue("");
        for (int i = 0; i < problems.size(); i++) {
            if (!problems.get(i).attribute("name").isEmpty()) {
                named.add((i + 1) + " " + problems.get(i).attribute("name"));
            }
        }
        return Words.counted(problems.size(), "problem") + named;
    }

    private Tiling tiling() {
        List<XmlElement> results = problem.all("result");
        // BurrTools saves a result that is not chosen yet as the largest number that it has.
        if (results.isEmpty()
                || Set.of("4294967295", "-1").contains(results.get(0).attribute("id"))) {
            throw problem.error("the problem has no result; choose the shape to fill in BurrTools");
        }
        Voxels result = Voxels.read(shape(results.get(0)));
        List<Piece> pieces = new ArrayList<>();
        long cells = 0;
        for (XmlElement part : problem.all("shapes", "shape")) {
            boolean range = !part.has("count") && (part.has("min") || part.has("max"));
            int most = range ? part.number("max") : part.has("count") ? part.number("count") : 1;
            int least = range ? part.number("min") : most;
            if (most > 0 || least > 0) {
                pieces.add(piece(part, least, most));
                // A short file can list one large shape over and over.
                cells += shape(part).text().length();
                if (cells > MOST_MARKS) {
                    throw part.error("too large: the pieces' boxes have more than " + MOST_MARKS + " cells together");
                }
            }
        }
        boolean limited = problem.has("maxHoles") && pieces.stream().anyMatch(piece -> piece.least() != piece.most());
        TilingRules rules = TilingRules.STANDARD
                .withColouring(new Colouring(result.colours(), pairs()))
                .withMostEmpty(limited ? problem.number("maxHoles") : Piece.ANY);
        return problem.at(() -> new Tiling(result.box(), pieces, List.of(), rules));
    }

    private XmlElement shape(XmlElement reference) {
        int id = reference.number("id");
        if (id >= shapes.size()) {
            throw reference.error("there is no shape with the id " + id + "; the file has "
                    + Words.counted(shapes.size(), "shape") + ", numbered from 0");
        }
        return shapes.get(id);
    }

    private Piece piece(XmlElement part, int least, int most) {
        XmlElement voxel = shape(part);
        String name = name(voxel.attribute("name"), "S" + (part.number("id") + 1));
        Voxels voxels = Voxels.read(voxel);
        if (voxels.box().count(Spot.OPTIONAL) > 0) {
            throw voxel.error("piece " + name + " has variable cells (+), which only a result may have");
        }
        List<Cell> cells = voxels.box().cells();
        StringBuilder colours = new StringBuilder();
        for (Cell cell : cells) {
            colours.append(voxels.colours().getOrDefault(cell, Colouring.BLANK).charValue());
        }
        Map<Integer, Integer> groups = groups(part);
        return part.at(() -> new Piece(name, Shape.of(cells), least, most, false, true)
                .withColours(colours.toString())
                .withGroups(groups));
    }

    /** Returns the shape's own name, or else the one that BurrTools shows, made different from those before it. */
    private String name(String own, String shown) {
        String name = own.isEmpty() ? shown : own;
        if (!names.add(name.toLowerCase(Locale.ROOT))) {
            return name(name + "-" + (names.size() + 1), shown);
        }
        return name;
    }

    private static Map<Integer, Integer> groups(XmlElement part) {
        Map<Integer, Integer> groups = new HashMap<>();
        for (XmlElement group : part.all("group")) {
            groups.merge(
                    group.number("group"), group.number("count"), (a, b) -> (int) Math.min(Piece.ANY, (long) a + b));
        }
        if (part.has("group")) {
            groups.put(part.number("group"), Piece.ANY);
        }
        groups.entrySet().removeIf(group -> group.getKey() == 0 || group.getValue() == 0);
        return groups;
    }

    private Set<String> pairs() {
        Set<String> pairs = new HashSet<>();
        for (XmlElement pair : problem.all("bitmap", "pair")) {
            int piece = pair.number("piece");
            int result = pair.number("result");
            if (Math.max(piece, result) < Voxels.MOST_COLOURS) {
                pairs.add("" + Voxels.colour(piece + 1) + Voxels.colour(result + 1));
            }
        }
        return pairs;
    }
}
