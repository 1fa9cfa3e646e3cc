package dovetail.formats.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Lattice;
import dovetail.model.Shape;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RegionTest {
    private static final CellPolygons SQUARES = new CellPolygons(Lattice.SQUARE, 10);

    @Test
    void anOutlineEnclosesExactlyItsCellsWhateverTheHolesAndPinches() {
        Board square = Board.rectangle(6, 6);
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            List<Cell> cells = square.cells().stream()
                    .filter(cell -> random.nextInt(3) > 0)
                    .toList();
            List<Path2D> outlines = Region.of(cells, SQUARES).stream()
                    .map(region -> polygon(region.outline(1, 2)))
                    .toList();
            for (Cell cell : square.cells()) {
                assertThat(outlines.stream().filter(path -> path.contains(10 * cell.column() + 5, 10 * cell.row() + 5)))
                        .as("%s in %s", cell, cells)
                        .hasSize(cells.contains(cell) ? 1 : 0);
            }
        }
    }

    @Test
    void cellsThatMeetAtACornerOrAcrossLayersAreSeparateRegions() {
        assertThat(Region.of(Shape.drawn("#./.#|#./..").cells(), SQUARES))
                .extracting(Region::layer)
                .containsExactly(0, 0, 1);
    }

    @Test
    void theLabelOfARingLiesOnTheRing() {
        List<Cell> ring = Shape.drawn("###/#.#/###").cells();
        assertThat(Region.of(ring, SQUARES).get(0).middle()).isIn(ring);
    }

    private static Path2D polygon(String data) {
        Path2D path = new Path2D.Double();
        Matcher point = Pattern.compile("([MLQ ])(-?\\d+) (-?\\d+)").matcher(data);
        while (point.find()) {
            int x = Integer.parseInt(point.group(2));
            int y = Integer.parseInt(point.group(3));
            if (point.group(1).equals("M")) {
                path.moveTo(x, y);
            } else {
                path.lineTo(x, y);
            }
        }
        return path;
    }
}
