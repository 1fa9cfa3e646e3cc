package dovetail.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.catalog.Classics;
import dovetail.check.Checker;
import dovetail.dlx.DlxSolver;
import dovetail.learn.LearningSearch.Stop;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.testing.BruteForce;
import dovetail.testing.RandomProblems;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LearningSearchTest {
    private static final int CASES = 400;

    @Test
    void smallProblemsAgreeWithBruteForceAndTheirLogsReplay() {
        for (int seed = 0; seed < CASES; seed++) {
            ExactCover cover = RandomProblems.cover(seed);
            assertThat(listWithProof(cover, seed).solutions)
                    .as("seed %d", seed)
                    .containsExactlyInAnyOrderElementsOf(selections(BruteForce.solutions(cover)));
        }
    }

    @Test
    void problemsWithManyConflictsAgreeWithDancingLinksAndTheirLogsReplay() {
        int deletions = 0;
        int unsolvable = 0;
        int solutions = 0;
        for (int seed = 0; seed < CASES; seed++) {
            ExactCover cover = tightProblem(seed);
            List<Solution> expected = new ArrayList<>();
            new DlxSolver().solve(cover, Goal.all().withLimit(300), Budget.unlimited(), expected::add);
            if (expected.size() < 300) {
                NaiveProofChecker checker = listWithProof(cover, seed);
                assertThat(checker.solutions)
                        .as("seed %d", seed)
                        .containsExactlyInAnyOrderElementsOf(selections(expected));
                deletions += checker.deletions;
                unsolvable += expected.isEmpty() ? 1 : 0;
                solutions += expected.size();
            }
        }
        assertThat(deletions).isGreaterThan(CASES);
        assertThat(unsolvable).isGreaterThan(CASES / 10);
        assertThat(solutions).isGreaterThan(CASES);
    }

    @Test
    void theSizesOfTheStepsAndALogChangeNothing() {
        ExactCover cover = Classics.queens(7);
        for (int seed = 0; seed < 10; seed++) {
            LearningSearch whole = restless(cover, seed, null);
            LearningSearch stepped = restless(cover, seed, new NaiveProofChecker(cover));
            assertThat(list(stepped, 1)).hasSize(40).isEqualTo(list(whole, Long.MAX_VALUE));
            assertThat(stepped.work()).isEqualTo(whole.work());
        }
    }

    @Test
    void anExhaustedSearchStaysExhausted() {
        LearningSearch search = new LearningSearch(Classics.queens(4), 0);
        assertThat(list(search, 100)).hasSize(2);
        assertThat(search.advance(100)).isEqualTo(Stop.EXHAUSTED);
    }

    @Test
    void solutionsLeaveNoClausesBehind() {
        CoverBuilder builder = ExactCover.builder().primary("any", 0, 10);
        for (int option = 0; option < 10; option++) {
            builder.option("any");
        }
        ExactCover cover = builder.build();
        NaiveProofChecker checker = new NaiveProofChecker(cover);
        assertThat(list(new LearningSearch(cover, 0, checker), 1000)).hasSize(1 << 10);
        assertThat(checker.mostClauses).isLessThanOrEqualTo(11);
    }

    @Test
    void largeLooseProblemsAreSolvedWithWorkThatIsLinearInTheirSize() {
        int length = 50_000;
        CoverBuilder builder = ExactCover.builder().primary("half", length / 2, length / 2);
        for (int cell = 1; cell <= length; cell++) {
            builder.primary("c" + cell);
        }
        for (int cell = 1; cell <= length; cell++) {
            builder.entry(cell).endOption(0).entry(cell).entry(0).endOption(0);
        }
        for (ExactCover cover : List.of(builder.build(), Classics.queens(300))) {
            LearningSearch search = new LearningSearch(cover, 0);
            assertThat(search.advance(1000L * cover.entryCount())).isEqualTo(Stop.SOLUTION);
            assertThat(Checker.of(cover).fault(Selection.of(search.solution()))).isEmpty();
        }
    }

    @Test
    void theCheckerRefusesWhatDoesNotFollow() {
        NaiveProofChecker checker = new NaiveProofChecker(Classics.queens(4));
        assertThatThrownBy(() -> checker.learned(new int[] {-2})).hasMessageContaining("does not follow");
        assertThatThrownBy(() -> checker.solution(new int[0])).hasMessageContaining("not determined");
        checker.solution(new int[] {-2});
        assertThatThrownBy(() -> checker.solution(new int[] {-2})).hasMessageContaining("fails");
        assertThatThrownBy(() -> checker.deleted(new int[] {-2})).hasMessageContaining("come again");
    }

    private static NaiveProofChecker listWithProof(ExactCover cover, int seed) {
        NaiveProofChecker checker = new NaiveProofChecker(cover);
        List<Selection> found = list(restless(cover, seed, checker), 500);
        assertThat(checker.isComplete()).as("seed %d", seed).isTrue();
        assertThat(checker.solutions).as("seed %d", seed).isEqualTo(found);
        return checker;
    }

    /** Returns a search that changes its mode, restarts and deletes clauses every few conflicts. */
    private static LearningSearch restless(ExactCover cover, int seed, ProofLog log) {
        SplittableRandom random = new SplittableRandom(~seed);
        SearchMode[] all = SearchMode.values();
        List<SearchMode> modes = random.nextBoolean() ? List.of(all) : List.of(all[random.nextInt(all.length)]);
        SearchThresholds thresholds = new SearchThresholds(
                random.nextInt(1, 3000),
                random.nextInt(1, 4),
                random.nextInt(2, 6),
                random.nextInt(1, 5),
                random.nextInt(4),
                random.nextBoolean() ? 0 : 1000);
        return new LearningSearch(cover, seed, log, modes, thresholds);
    }

    private static List<Selection> list(LearningSearch search, long step) {
        List<Selection> found = new ArrayList<>();
        for (Stop stop = search.advance(step); stop != Stop.EXHAUSTED; stop = search.advance(step)) {
            if (stop == Stop.SOLUTION) {
                found.add(Selection.of(search.solution()));
            }
        }
        return found;
    }

    private static List<Selection> selections(Iterable<Solution> solutions) {
        List<Selection> selections = new ArrayList<>();
        solutions.forEach(solution -> selections.add((Selection) solution));
        return selections;
    }

    /** Returns a problem of 50 to 80 options, with bounds and colours, that has few solutions or none. */
    private static ExactCover tightProblem(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int primaries = random.nextInt(12, 20);
        int secondaries = random.nextInt(3) * 4;
        boolean bounds = random.nextBoolean();
        CoverBuilder builder = ExactCover.builder();
        for (int item = 0; item < primaries; item++) {
            int most = bounds && random.nextInt(3) == 0 ? random.nextInt(1, 4) : 1;
            builder.primary("p" + item, bounds && random.nextInt(5) == 0 ? most - 1 : most, most);
        }
        for (int item = 0; item < secondaries; item++) {
            builder.secondary("s" + item);
        }
        for (int options = random.nextInt(50, 80); options > 0; options--) {
            random.ints(0, primaries).distinct().limit(random.nextInt(2, 5)).forEach(builder::entry);
            for (int item = primaries; item < primaries + secondaries; item++) {
                int draw = random.nextInt(40);
                if (draw == 0) {
                    builder.entry(item);
                } else if (draw < 8) {
                    builder.entry(item, "c" + draw % 3);
                }
            }
            builder.endOption(0);
        }
        return builder.build();
    }
}
