package dovetail.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dovetail.operations.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolvePageTest extends BrowserFixture {
    private static final String MARKUP = "<img src=x id=planted>&amp;";

    @Test
    void theFirstScreenIsSolvedAndCountedAndSteppingShowsEachSolutionOnce() {
        visit("");
        seeCount(".stage .piece", 12);
        see(".count.all", "9,356exactly");
        see(".count.distinct", "2,339exactly");

        button("Puzzles").click();
        page.getByText("KATAMINO, 5").click();
        Set<String> pictures = new HashSet<>();
        for (int number = 1; number <= 4; number++) {
            see(".stage .pager", "Solution " + number + " of 4");
            pictures.add(page.locator(".stage .tiling").innerHTML());
            press("ArrowRight");
        }
        assertThat(pictures).hasSize(4);
        assertThat(button("Next solution").isDisabled()).isTrue();
        page.getByLabel("Distinct only").check();
        see(".stage .pager", "Solution 1 of 1");
    }

    @Test
    void aLongCountGrowsAndStopsAtALowerBound() {
        visit("#solve?puzzle=one-sided-pentominoes:9x10");
        page.locator(".count.all", new Page.LocatorOptions().setHasText(Pattern.compile("\\d\\dso far")))
                .waitFor();
        button("Stop").click();
        see(".count.all", "at least");
        assertThat(button("Count again").isVisible()).isTrue();
    }

    @Test
    void anImpossiblePuzzleAndABadFileSayWhy() throws IOException {
        visit("#solve?puzzle=mutilated-dominoes:12");
        see(".stage", "every piece covers as many dark as light cells");
        // Each cell is a closed path, and the two missing corners are light.
        assertThat(page.locator(".weights .dark").getAttribute("d").split("Z")).hasSize(72);
        assertThat(page.locator(".weights .light").getAttribute("d").split("Z")).hasSize(70);
        assertThat(saved("Save the picture as SVG")).contains("colouring");
        open("bad.toml", "board = \"2x2\"\npieces = \"pentaminoes\"\n");
        see("[role=alert]", "bad.toml:2");
        open("easy.txt", "1...\n..2.\n.3..\n...4\n");
        seeCount(".filled-grid td", 16);
        visit("#solve?data=cut-short");
        see("[role=alert]", "The link may have been cut short");
    }

    @Test
    void aDrawnPuzzleIsSolvedSavedAndBroughtBackByItsAddress() throws IOException {
        visit("#draw?puzzle=katamino:LYT");
        button("Clear all").click();
        see(".stage", "Drag across the grid");
        drag(
                point(".painter", 1.5, 1.5),
                point(".painter", 4.5, 1.5),
                point(".painter", 4.5, 2.5),
                point(".painter", 1.5, 2.5));
        button("Draw a piece").click();
        page.locator("dialog .painter").focus();
        press("Space ArrowRight Space");
        page.getByLabel("Name").fill(MARKUP);
        button("Add the piece").click();
        see(".stage", "The areas differ: the pieces cover 2 cells, and the board has 8.");
        button("One " + MARKUP + " more").click(new Locator.ClickOptions().setClickCount(3));
        // The dominoes on 2 x 4 are a Fibonacci number.
        see(".count.all", "5exactly");

        button("Done").click();
        page.waitForURL(Pattern.compile("#solve\\?data="));
        page.reload();
        see(".count.all", "5exactly");
        see(".legend", MARKUP + " × 4");
        seeCount("#planted", 0);
        assertThat(Query.ofText("saved.toml", saved("Save the puzzle as TOML"))
                        .count()
                        .count())
                .isEqualTo(5);
        assertThat(saved("Save the picture as SVG")).contains("&lt;img").doesNotContain("<img");
    }

    @ParameterizedTest
    @CsvSource({"Hexagons, tetrahexes, 4, 7, 18", "Triangles, hexiamonds, 4, 9, 148", "Cubes, soma, 3, 3, '11,520'"})
    void aBoardOnEachGridHasItsPublishedCount(String grid, String set, String rows, String columns, String count) {
        visit("#draw?puzzle=katamino:LYT");
        button("Clear all").click();
        page.getByLabel(grid).check();
        page.getByText("Start from a size").click();
        page.getByLabel("Rows", new Page.GetByLabelOptions().setExact(true)).fill(rows);
        page.getByLabel("Columns").fill(columns);
        button("Fill").click();
        page.getByLabel("Add a set of pieces").selectOption(set);
        see(".count.all", count + "exactly");
        drag(point(".painter", -0.3, -0.5));
        see(".stage", "The areas differ");
        button("Undo").click();
        see(".count.all", count + "exactly");
    }

    @Test
    void aBurrIsTurnedPulledApartAndTakenApart() throws IOException {
        visit("#solve?puzzle=katamino:LYT");
        open("burr.xmpuzzle", Files.readString(Path.of("../../examples/burr.xmpuzzle")));
        see(".count.all", "36exactly");
        page.getByLabel("Must come apart").check();
        see(".count.all", "12exactly");
        Locator solid = page.locator("canvas[aria-busy=false]");
        Set<Integer> pictures = new HashSet<>();
        List<Runnable> steps = List.of(
                solid::focus,
                () -> press("ArrowLeft"),
                () -> page.getByLabel("Pull apart").fill("2"),
                button("Next move")::click);
        for (Runnable step : steps) {
            step.run();
            solid.focus();
            pictures.add(Arrays.hashCode(solid.screenshot()));
        }
        assertThat(pictures).hasSameSizeAs(steps);
        see(".moves", "Move 1 of");
        page.getByLabel("Layers").check();
        seeCount(".stage figure", 6);
    }
}
