package dovetail.cheapest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.backend.CheapestSolutions;
import dovetail.catalog.BuiltIns;
import dovetail.certificate.CertificateChecker;
import dovetail.check.Checker;
import dovetail.dlx.DlxSolver;
import dovetail.linear.LinearRelaxation;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.placement.Encoding;
import dovetail.plain.PlainSolver;
import dovetail.proof.CertificateWriter;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimplexSearchTest {
    private static final long MEMORY = 1L << 26;

    @Test
    void theCheapestCostsAreThoseOfTheReference() {
        for (long seed = 0; seed < 1000; seed++) {
            ExactCover cover = PricedCovers.of(seed);
            int wanted = seed % 2 == 0 ? 1 : 2 + (int) (seed % 11);
            List<Long> expected = costs(cover, solve(new PlainSolver(), cover, Goal.all())).stream()
                    .sorted()
                    .limit(wanted)
                    .toList();
            // With no memory to spare, only the root's basis is saved.
            List<Selection> found = cheapest(cover, wanted, seed % 3 == 0 ? 0 : MEMORY);
            assertThat(costs(cover, found)).as("seed %d", seed).isEqualTo(expected);
            assertThat(found)
                    .doesNotHaveDuplicates()
                    .allMatch(selection -> Checker.of(cover).fault(selection).isEmpty());
        }
    }

    @Test
    void everyStepOfAProofHoldsInExactIntegers() {
        for (long seed = 0; seed < 500; seed++) {
            ExactCover cover = PricedCovers.of(seed);
            List<Long> least = costs(cover, cheapest(cover, 1, MEMORY));
            assertThat(certified(cover)).as("seed %d", seed).isEqualTo(least.isEmpty() ? -1 : least.get(0));
            if (!least.isEmpty()) {
                assertThatThrownBy(() -> prove(cover, least.get(0))).isInstanceOf(IllegalStateException.class);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 60, 130, 200})
    void rowsInEveryWordOfAMaskAndBeyondGiveTheSameCosts(int padding) {
        ExactCover plain = pricedQueens(0);
        List<Long> expected = costs(plain, solve(new PlainSolver(), plain, Goal.all())).stream()
                .sorted()
                .limit(5)
                .toList();
        ExactCover padded = pricedQueens(padding);
        assertThat(costs(padded, cheapest(padded, 5, MEMORY))).isEqualTo(expected);
        assertThat(certified(padded)).isEqualTo(expected.get(0));
    }

    @Test
    void aCrewScheduleCostsWhatDancingLinksAloneFinds() {
        ExactCover cover = Encoding.of(BuiltIns.named("crew:28x400")).cover();
        List<Selection> alone = new ArrayList<>();
        Budget tooSmallForSimplex = Budget.unlimited().withMemory(10_000);
        Outcome outcome =
                new DlxSolver().solve(cover, Goal.cheapest(4), tooSmallForSimplex, s -> alone.add((Selection) s));
        assertThat(outcome.counters()).containsEntry("pivots", 0L);
        assertThat(costs(cover, solve(new DlxSolver(), cover, Goal.cheapest(4))))
                .hasSize(4)
                .isEqualTo(costs(cover, alone));
    }

    /** Returns eight queens at random costs, after so many items that only repeat what the rows say. */
    private static ExactCover pricedQueens(int padding) {
        SplittableRandom random = new SplittableRandom(2);
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, padding).forEach(item -> builder.primary("idle" + item, 0, 1));
        IntStream.range(0, 8).forEach(line -> builder.primary("r" + line, "c" + line));
        IntStream.range(0, 15).forEach(line -> builder.secondary("a" + line, "b" + line));
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                for (int item = row; item < padding; item += 8) {
                    builder.entry(item);
                }
                builder.option(
                        random.nextInt(1000),
                        List.of("r" + row, "c" + column, "a" + (row + column), "b" + (row - column + 7)));
            }
        }
        return builder.build();
    }

    private static List<Selection> cheapest(ExactCover cover, int wanted, long spareMemory) {
        LinearRelaxation relaxation = new LinearRelaxation(cover);
        SimplexSearch search = new SimplexSearch(relaxation, SimplexSearch.bytes(relaxation) + spareMemory);
        CheapestSolutions cheapest = new CheapestSolutions(wanted);
        Ceilings ceilings = new Ceilings(cover, cheapest);
        CostLimit limit;
        do {
            limit = ceilings.limit();
            search.begin(limit);
            finish(search);
        } while (ceilings.raise(limit, search.rootBound(), search.work(), search.nodes()));
        return cheapest.cheapestFirst();
    }

    /** Returns the least cost that the checker takes from a certificate, or -1. */
    private static long certified(ExactCover cover) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CertificateWriter writer = new CertificateWriter(bytes, new DlxSolver(), Budget.unlimited());
        writer.addCheapest(cover);
        writer.finish();
        return CertificateChecker.check(cover, new ByteArrayInputStream(bytes.toByteArray()))
                .value()
                .longValueExact();
    }

    private static void prove(ExactCover cover, long highest) {
        SimplexSearch search = new SimplexSearch(new LinearRelaxation(cover), MEMORY);
        search.begin(CostLimit.ofProof(highest));
        finish(search);
    }

    private static void finish(SimplexSearch search) {
        boolean ended;
        do {
            ended = search.step();
        } while (!ended);
    }

    private static List<Selection> solve(Solver solver, ExactCover cover, Goal goal) {
        List<Selection> found = new ArrayList<>();
        solver.solve(cover, goal, Budget.unlimited(), solution -> found.add((Selection) solution))
                .orThrow();
        return found;
    }

    private static List<Long> costs(ExactCover cover, List<Selection> selections) {
        return selections.stream().map(cover::cost).toList();
    }
}
