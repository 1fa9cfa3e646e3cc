package dovetail.formats.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.BuiltIns;
import dovetail.catalog.Katamino;
import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.InputException;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Shape;
import dovetail.model.Tiling;
import dovetail.testing.BruteForce;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SvgTest {
    private static final Tiling LYT = Katamino.puzzle(Katamino.pieces("LYT"), false);
    private static final Piece DOMINO = Piece.of("domino", Shape.drawn("##")).withCount(0, Piece.ANY);

    private static Layout solution(Tiling puzzle) {
        return new BruteForce().first(puzzle).orElseThrow();
    }

    @Test
    void everyPieceHasAnOutlineAndItsName() {
        Drawing drawing = Drawing.parse(Svg.of(LYT, solution(LYT)));
        assertThat(drawing.texts()).containsExactlyInAnyOrder("L", "T", "Y");
        assertThat(drawing.paths(Palette.DARK)).hasSize(3);
    }

    @Test
    void adjacentCopiesHaveOutlinesOfTheirOwnAndALongNameGoesInTheLegend() {
        Tiling strip = new Tiling(Board.rectangle(1, 6), List.of(DOMINO));
        Drawing drawing = Drawing.parse(Svg.of(strip, solution(strip)));
        assertThat(drawing.texts()).containsExactly("D", "D", "D", "D", "domino");
        assertThat(drawing.paths(Palette.DARK)).hasSize(4).doesNotHaveDuplicates();
    }

    @Test
    void aCopyKeepsItsNumberFromLayerToLayer() {
        Tiling posts = new Tiling(Board.drawn(".#.|.#."), List.of(DOMINO));
        assertThat(Drawing.parse(Svg.of(posts, solution(posts))).texts())
                .startsWith("D₁", "D₂", "layer 0", "D₁", "D₂", "layer 1");
    }

    @Test
    void noTwoPiecesShareATag() {
        Shape dot = Shape.drawn("#");
        Tiling row = new Tiling(
                Board.rectangle(1, 4),
                Stream.of("apple", "A", "avocado", "B")
                        .map(name -> Piece.of(name, dot))
                        .toList());
        assertThat(Drawing.parse(Svg.of(row, solution(row))).texts().subList(0, 4))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"</text><script>alert(1)</script>", "a&amp;b \"q\" ]]>", "<", "五連方"})
    void aNameStaysText(String name) {
        Tiling one = new Tiling(Board.rectangle(1, 1), List.of(Piece.of(name, Shape.drawn("#"))));
        for (String svg : List.of(Svg.of(one), Svg.of(one, solution(one)))) {
            assertThat(Drawing.parse(svg).texts()).contains(name);
            assertThat(Drawing.parse(svg).elements("script")).isEmpty();
        }
    }

    @Test
    void charactersThatXmlForbidsDoNotBreakTheDocument() {
        String name = "a\0\033b" + (char) 0xFFFF + (char) 0xD800;
        Tiling one = new Tiling(Board.rectangle(1, 1), List.of(Piece.of(name, Shape.drawn("#"))));
        assertThat(Drawing.parse(Svg.of(one)).texts()).anyMatch(text -> text.startsWith("a") && text.contains("b"));
    }

    @Test
    void anUnsolvedPuzzleShowsPlacedPiecesOnceAndTheSupplyOfTheRest() {
        Tiling game = LYT.withPlaced(solution(LYT).placements().subList(0, 1));
        assertThat(Drawing.parse(Svg.of(game)).texts()).containsExactlyInAnyOrder("L", "T", "Y");
        Tiling strip = new Tiling(Board.rectangle(1, 6), List.of(DOMINO.withCount(1, 3)));
        assertThat(Drawing.parse(Svg.of(strip)).texts()).contains("domino × 1–3");
    }

    @Test
    void eachThrowHasAnArrowAndANumber() {
        Drawing drawing = Drawing.parse(Svg.of(Curling.drawn("2013"), Route.of("RR")));
        assertThat(drawing.texts()).containsExactly("G", "S", "1", "2");
        assertThat(drawing.paths(Palette.ROUTE)).as("a shaft and a head each").hasSize(4);
    }

    @Test
    void aCoverHasAPictureButItsSolutionsHaveNone() {
        Problem<?> queens = BuiltIns.named("queens:4", false);
        assertThat(Drawing.parse(Svg.of(queens)).texts())
                .singleElement()
                .asString()
                .startsWith("16 options");
        assertThatThrownBy(() -> Svg.of(queens, Selection.of(0))).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 1500})
    void aSheetHoldsEveryPictureInOrderEvenBeyondItsMemory(int pictures) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Layout layout = solution(LYT);
        List<String> captions =
                IntStream.range(0, pictures).mapToObj(i -> "no. " + i).toList();
        try (SvgSheet sheet = new SvgSheet(out)) {
            captions.forEach(caption -> sheet.add(LYT, layout, caption));
            sheet.note("the end");
        }
        List<String> texts = Drawing.parse(out.toString(StandardCharsets.UTF_8)).texts();
        assertThat(texts.stream().filter(text -> text.startsWith("no."))).isEqualTo(captions);
        assertThat(texts).endsWith("the end");
    }

    @Test
    void aLadderKeepsItsAnswersBelowTheFold() {
        LadderPage.Row row = new LadderPage.Row(LYT, solution(LYT), "Penta 3", "easy");
        List<String> texts =
                Drawing.parse(LadderPage.svg("Title", "", List.of(row))).texts();
        int fold = texts.indexOf("fold here");
        assertThat(texts.subList(0, fold)).containsExactly("Title", "Penta 3", "easy", "L", "T", "Y");
        assertThat(texts.subList(fold + 1, texts.size()))
                .containsExactlyInAnyOrder("Answers", "L", "T", "Y", "Penta 3");
    }
}
