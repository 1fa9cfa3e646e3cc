package dovetail.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.compare.CrossCheck;
import dovetail.fuzz.MistakenProgram.StartCell;
import dovetail.generate.CoverDraft;
import dovetail.generate.CoverDraft.Item;
import dovetail.generate.CoverDraft.Option;
import dovetail.generate.CoverDraft.OptionEntry;
import dovetail.generate.ProblemGenerator;
import dovetail.model.Board;
import dovetail.model.Curling;
import dovetail.model.ExactCover;
import dovetail.model.Kind;
import dovetail.model.Piece;
import dovetail.model.Problem;
import dovetail.model.Spot;
import dovetail.model.Tiling;
import dovetail.process.ResourceLimits;
import dovetail.runner.Ending;
import dovetail.runner.LocalRunner;
import dovetail.runner.PrecheckSolver;
import dovetail.runner.SolverRunner;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.symmetry.Symmetries;
import dovetail.testing.BruteForce;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A campaign finds each planted bug within 2,000 cases, blames the right party, and shrinks the problem. */
class PlantedBugTest {
    private static final Solver PLAIN = new BinarySplitSolver();

    enum CoverBug {
        NO_SHARED_COLOURS,
        ALL_COLOURS_MATCH,
        SECONDARY_ITEMS_REQUIRED,
        LOWER_BOUNDS_IGNORED,
        EQUAL_OPTIONS_MERGED;

        ExactCover misread(ExactCover cover) {
            CoverDraft draft = CoverDraft.of(cover);
            return switch (this) {
                case NO_SHARED_COLOURS -> recoloured(draft, "");
                case ALL_COLOURS_MATCH -> recoloured(draft, "any");
                case SECONDARY_ITEMS_REQUIRED ->
                    cover.hasColours() ? cover : with(draft, item -> item.primary() ? item : bounded(item, 1, 1));
                case LOWER_BOUNDS_IGNORED ->
                    with(draft, item -> item.primary() ? bounded(item, item.most(), item.most()) : item);
                case EQUAL_OPTIONS_MERGED ->
                    new CoverDraft(
                                    draft.items(),
                                    draft.options().stream().distinct().toList())
                            .build();
            };
        }

        private static Item bounded(Item item, int least, int most) {
            return new Item(item.name(), true, least, most);
        }

        private static ExactCover with(CoverDraft draft, UnaryOperator<Item> change) {
            return new CoverDraft(draft.items().stream().map(change).toList(), draft.options()).build();
        }

        private static ExactCover recoloured(CoverDraft draft, String colour) {
            UnaryOperator<OptionEntry> change =
                    entry -> entry.colour().isEmpty() ? entry : new OptionEntry(entry.item(), colour);
            List<Option> options = draft.options().stream()
                    .map(option ->
                            new Option(option.entries().stream().map(change).toList(), option.cost()))
                    .toList();
            return new CoverDraft(draft.items(), options).build();
        }
    }

    enum TilingBug {
        EVERY_PIECE_FLIPS,
        EVERY_PIECE_TURNS,
        OPTIONAL_CELLS_REQUIRED,
        PLACED_PIECES_IGNORED,
        DISTINCT_BY_DIVISION;

        long count(Tiling tiling, Goal goal) {
            Board board = tiling.board();
            return switch (this) {
                case EVERY_PIECE_FLIPS -> plain(with(tiling, piece -> piece.withFlip(true)), goal);
                case EVERY_PIECE_TURNS -> plain(with(tiling, piece -> piece.withRotate(true)), goal);
                case OPTIONAL_CELLS_REQUIRED -> {
                    Board strict = board.with(cell -> board.spot(cell) == Spot.OUTSIDE ? Spot.OUTSIDE : Spot.REQUIRED);
                    yield plain(new Tiling(strict, tiling.pieces(), tiling.placed()), goal);
                }
                case PLACED_PIECES_IGNORED -> plain(tiling.withPlaced(List.of()), goal);
                case DISTINCT_BY_DIVISION -> {
                    int order = goal.distinct() ? Symmetries.of(tiling).all().size() : 1;
                    yield (plain(tiling, Goal.count()) + order - 1) / order;
                }
            };
        }

        private static Tiling with(Tiling tiling, UnaryOperator<Piece> change) {
            return new Tiling(
                    tiling.board(), tiling.pieces().stream().map(change).toList(), tiling.placed());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCoverBugShrinksToFourOptions(CoverBug bug) throws InterruptedException {
        CountingProgram program =
                CountingProgram.counting((cover, goal) -> plain(bug.misread((ExactCover) cover), goal));
        assertThat(((ExactCover) only(find(Kind.COVER, program))).optionCount()).isLessThanOrEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource
    void aTilingBugShrinksToAFewCells(TilingBug bug) throws InterruptedException {
        CountingProgram program = CountingProgram.counting((tiling, goal) -> bug.count((Tiling) tiling, goal));
        assertThat(((Tiling) only(find(Kind.TILING, program))).board().cells()).hasSizeLessThanOrEqualTo(8);
    }

    @ParameterizedTest
    @EnumSource
    void aCurlingMistakeIsNamedAndShrinksTo14CellsUnlessItNeedsALongRoute(CurlingMistake mistake)
            throws InterruptedException {
        Counterexample found =
                find(Kind.CURLING, CountingProgram.playing(() -> new CurlingSearch(Optional.of(mistake))::play));
        assertThat(found.diagnosis().map(Diagnosis::mistake)).contains(mistake);
        Curling board = (Curling) only(found);
        boolean longRoute = mistake == CurlingMistake.LIMIT_OF_9 || mistake == CurlingMistake.LIMIT_OF_11;
        assertThat(board.width()).isGreaterThanOrEqualTo(2);
        assertThat(board.width() * board.height()).isLessThanOrEqualTo(longRoute ? 60 : 14);
    }

    @ParameterizedTest
    @EnumSource(names = {"WALL", "DEAD_END"})
    void aStartThatStaysBlockedIsNamedWhateverItDoesToTheStone(StartCell startCell) throws InterruptedException {
        CountingProgram program = CountingProgram.playing(() -> new CurlingSearch(Optional.empty(), startCell)::play);

        Diagnosis diagnosis = find(Kind.CURLING, program).diagnosis().orElseThrow();

        assertThat(diagnosis.mistake()).isEqualTo(CurlingMistake.START_BLOCKED);
        assertThat(diagnosis.explained()).isEqualTo(diagnosis.wrong());
    }

    @Test
    void stateThatIsNotResetShrinksToTwoDatasets() throws InterruptedException {
        Counterexample found = find(
                Kind.CURLING, CountingProgram.playing(() -> new CurlingSearch(Optional.empty())::playWithoutReset));
        assertThat(found.job().datasets()).hasSize(2);
        assertThat(found.explanation()).startsWith("dataset 2: mine");
        assertThat(found.diagnosis()).isEmpty();
    }

    @Test
    void anUnknownMistakeGetsNoName() throws InterruptedException {
        CountingProgram program = CountingProgram.playing(() -> board -> {
            int answer = new CurlingSearch(Optional.empty()).play(board);
            return answer == 3 ? 4 : answer;
        });
        assertThat(find(Kind.CURLING, program).diagnosis()).isEmpty();
    }

    @Test
    void aCrashAtThe65thItemShrinksToJustThat() throws InterruptedException {
        Counterexample found = find(Kind.COVER, CountingProgram.counting((cover, goal) -> {
            Objects.checkIndex(((ExactCover) cover).itemCount() - 1, 64);
            return plain(cover, goal);
        }));
        assertThat(found.failure().ending()).isEqualTo(Ending.CRASH);
        assertThat(((ExactCover) only(found)).itemCount()).isEqualTo(65);
        assertThat(((ExactCover) only(found)).optionCount()).isZero();
    }

    @Test
    void aSolverAloneIsCaughtByTheRelations() throws InterruptedException {
        CountingProgram skipsTheLastOption = CountingProgram.counting((cover, goal) -> {
            CoverDraft draft = CoverDraft.of((ExactCover) cover);
            List<Option> read =
                    draft.options().subList(0, Math.max(0, draft.options().size() - 1));
            return plain(new CoverDraft(draft.items(), read).build(), goal);
        });
        Counterexample alone = run(Kind.COVER, 2000, 1, new CrossCheck(List.of(skipsTheLastOption), List.of()))
                .counterexample()
                .orElseThrow();
        assertThat(alone.variant()).isPresent();
        assertThat(((ExactCover) only(alone)).optionCount()).isLessThanOrEqualTo(4);

        CrossCheck withReference = new CrossCheck(List.of(skipsTheLastOption), List.of(new LocalRunner(PLAIN)));
        Counterexample judged =
                run(Kind.COVER, 2000, 1, withReference).counterexample().orElseThrow();
        assertThat(judged.variant()).isEmpty();
        assertThat(judged.participants()).containsExactly(CountingProgram.LABEL, PLAIN.name());
    }

    @ParameterizedTest
    @EnumSource
    void soundSolversPassEveryCheck(Kind kind) throws InterruptedException {
        CountingProgram sound = kind == Kind.CURLING
                ? CountingProgram.playing(() -> new CurlingSearch(Optional.empty())::play)
                : CountingProgram.counting(PlantedBugTest::plain);
        CampaignResult result = run(kind, 210, 2, against(kind, sound));
        assertThat(result.counterexample()).isEmpty();
        assertThat(result.cases()).isEqualTo(210);
        assertThat(result.answered().get(CountingProgram.LABEL)).isGreaterThan(140);
        assertThat(result.solvable()).isBetween(125L, 209L);
    }

    @Test
    void aCampaignThatABackEndInterruptsDoesNotPass() {
        CountingProgram program = CountingProgram.counting((cover, goal) -> {
            long count = plain(cover, goal);
            Thread.currentThread().interrupt();
            return count;
        });
        CrossCheck check = new CrossCheck(List.of(program, new LocalRunner(PLAIN)), List.of());

        assertThatThrownBy(() -> run(Kind.COVER, 10, 1, check)).isInstanceOf(InterruptedException.class);
    }

    @Test
    void whatIsFoundDoesNotDependOnTheThreads() throws InterruptedException {
        CrossCheck check = against(
                Kind.COVER,
                CountingProgram.counting(
                        (cover, goal) -> plain(CoverBug.ALL_COLOURS_MATCH.misread((ExactCover) cover), goal)));
        CampaignResult one = run(Kind.COVER, 2000, 1, check);
        CampaignResult three = run(Kind.COVER, 2000, 3, check);
        assertThat(three.cases()).isEqualTo(one.cases());
        assertThat(only(three.counterexample().orElseThrow()))
                .isEqualTo(only(one.counterexample().orElseThrow()));
    }

    private static long plain(Problem<?> problem, Goal goal) {
        return PLAIN.solve(problem, goal, Budget.unlimited().withThreads(1))
                .count()
                .longValueExact();
    }

    private static Counterexample find(Kind kind, CountingProgram program) throws InterruptedException {
        Counterexample found =
                run(kind, 2000, 1, against(kind, program)).counterexample().orElseThrow();
        assertThat(found.failure().wrongSolver()).contains(CountingProgram.LABEL);
        return found;
    }

    private static CrossCheck against(Kind kind, CountingProgram program) {
        SolverRunner reference = new LocalRunner(kind == Kind.CURLING ? new BruteForce() : PLAIN);
        return new CrossCheck(List.of(reference, program, new LocalRunner(new PrecheckSolver())), List.of(reference));
    }

    private static CampaignResult run(Kind kind, int cases, int threads, CrossCheck check) throws InterruptedException {
        return new Campaign(ProblemGenerator.of(kind), cases, 1, ResourceLimits.of(Duration.ofSeconds(60)))
                .run(
                        () -> check,
                        new Campaign.Questions(kind == Kind.CURLING, Map.of()),
                        threads,
                        new Cancellation(),
                        Progress.NONE);
    }

    private static Problem<?> only(Counterexample found) {
        assertThat(found.job().datasets()).hasSize(1);
        return found.job().datasets().get(0);
    }
}
