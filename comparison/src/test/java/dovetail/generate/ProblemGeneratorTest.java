package dovetail.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.formats.problem.ProblemLoader;
import dovetail.formats.problem.ProblemWriter;
import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Tiling;
import dovetail.solver.Cancellation;
import dovetail.symmetry.Symmetries;
import dovetail.testing.BruteForce;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProblemGeneratorTest {
    private static final List<Problem<?>> COVERS = series(ProblemGenerator.of(Kind.COVER), 400);
    private static final List<Problem<?>> TILINGS = series(ProblemGenerator.of(Kind.TILING), 600);

    @Test
    void everyFeatureTurnsUp() {
        assertThat(featuresOf(COVERS)).isEqualTo(EnumSet.range(Feature.SECONDARY, Feature.LARGE));
        assertThat(COVERS).anyMatch(cover -> ((ExactCover) cover).itemCount() > 128);
        assertThat(COVERS).anyMatch(cover -> ((ExactCover) cover).optionCount() > 128);
        assertThat(featuresOf(TILINGS))
                .contains(Feature.SECONDARY, Feature.MULTIPLICITIES, Feature.LARGE, Feature.SOLIDS, Feature.PLACED);
        assertThat(TILINGS).anyMatch(tiling -> ((Tiling) tiling).board().cells().size() > 128);
    }

    @Test
    void manyTilingsAreSymmetricAndSomeHaveTwins() {
        List<Tiling> tilings = TILINGS.stream().map(Tiling.class::cast).toList();
        List<Tiling> symmetric = tilings.stream()
                .filter(tiling -> Symmetries.of(tiling).all().size() > 1)
                .toList();
        assertThat(symmetric)
                .hasSizeGreaterThan(tilings.size() / 2)
                .anyMatch(tiling -> !tiling.placed().isEmpty());
        assertThat(symmetric).filteredOn(ProblemGeneratorTest::hasTwins).hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "LIMITS")
    void aFeatureThatIsLeftOutNeverTurnsUp(Feature feature) {
        for (Kind kind : List.of(Kind.COVER, Kind.TILING)) {
            assertThat(featuresOf(series(ProblemGenerator.of(kind).leavingOut(Set.of(feature)), 100)))
                    .doesNotContain(feature);
        }
    }

    @Test
    void curlingBoardsKeepToTheJudgesLimitsAndStraddleItsLimitOnThrows() {
        List<Curling> boards = series(ProblemGenerator.of(Kind.CURLING), 200).stream()
                .map(Curling.class::cast)
                .toList();
        assertThat(boards).allMatch(board -> board.width() >= 2 && board.width() <= 20 && board.height() <= 20);
        assertThat(boards.stream().map(ProblemGeneratorTest::fewestThrows)).contains(-1, 1, 2, 5, 9, 10, 11);
    }

    @Test
    void problemsSurviveBeingWrittenAndRead() {
        for (Problem<?> problem :
                Stream.concat(COVERS.stream(), TILINGS.stream()).toList()) {
            String text = ProblemWriter.text(problem);
            assertThat(new ProblemLoader()
                            .withKind(problem.kind())
                            .parse("case", text)
                            .first())
                    .as(text)
                    .isEqualTo(problem);
        }
    }

    @Test
    void everyGridTurnsUpWithAndWithoutWrapAndSurvivesBeingWrittenAndRead() {
        Set<List<Object>> sorts = new HashSet<>();
        Set<Integer> orders = new HashSet<>();
        for (int index = 0; index < 600; index++) {
            Tiling tiling = (Tiling) ProblemGenerator.of(Kind.TILING).problemWithRules(1, index);
            sorts.add(List.of(tiling.board().lattice(), tiling.board().wrap()));
            orders.add(Symmetries.of(tiling).all().size());
            String text = ProblemWriter.text(tiling);
            assertThat(new ProblemLoader().parse("case.toml", text).first())
                    .as(text)
                    .isEqualTo(tiling);
        }
        assertThat(sorts).hasSize(12);
        assertThat(orders).contains(3, 6, 12);
    }

    @Test
    void aSizeAndADensityAreKept() {
        Optional<ProblemGenerator.Size> size = Optional.of(ProblemGenerator.Size.parse("30X20"));
        Function<Kind, Problem<?>> sized =
                kind -> new ProblemGenerator(kind, Set.of(), size, OptionalDouble.of(0.3)).problem(5, 0);
        Curling rink = (Curling) sized.apply(Kind.CURLING);
        assertThat(List.of(rink.width(), rink.height())).containsExactly(30, 20);
        assertThat(rink.blocks().cardinality()).isBetween(140, 220);
        Board board = ((Tiling) sized.apply(Kind.TILING)).board();
        assertThat(List.of(board.columns(), board.rows())).containsExactly(30, 20);
        ExactCover cover = (ExactCover) sized.apply(Kind.COVER);
        assertThat(List.of(cover.primaryCount(), cover.optionCount())).containsExactly(30, 20);
    }

    @Test
    void theSeedDecidesTheProblems() {
        assertThat(series(ProblemGenerator.of(Kind.TILING), 20))
                .isEqualTo(TILINGS.subList(0, 20))
                .isNotEqualTo(ProblemGenerator.of(Kind.TILING).problems(2, 20, new Cancellation()));
    }

    private static List<Problem<?>> series(ProblemGenerator generator, int cases) {
        return List.copyOf(generator.problems(1, cases, new Cancellation()));
    }

    private static Set<Feature> featuresOf(List<Problem<?>> problems) {
        return problems.stream()
                .flatMap(problem -> Feature.of(problem).stream())
                .collect(Collectors.toSet());
    }

    private static boolean hasTwins(Tiling tiling) {
        return Symmetries.of(tiling).all().stream()
                .anyMatch(symmetry -> tiling.pieces().stream()
                        .anyMatch(piece -> !symmetry.apply(piece.name()).equals(piece.name())));
    }

    private static int fewestThrows(Curling board) {
        return BruteForce.solutions(board.withMaxThrows(11)).stream()
                .mapToInt(route -> ((Route) route).length())
                .min()
                .orElse(-1);
    }
}
