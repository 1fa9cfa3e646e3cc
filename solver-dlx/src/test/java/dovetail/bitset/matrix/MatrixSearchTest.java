package dovetail.bitset.matrix;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.bitset.BitsetSolver;
import dovetail.catalog.BuiltIns;
import dovetail.dlx.DlxSolver;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Progress;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatrixSearchTest {
    private static final Solver MATRIX =
            new BitsetSolver().withSetting("kernel", "matrix").withSetting("orbits", "off");
    private static final Budget ONE_THREAD = Budget.unlimited().withThreads(1);

    /** A count goes in batches, and a listing one node at a time. */
    @Test
    void batchesVisitTheNodesOfAListing() {
        long solutions = 0;
        for (int seed = 0; seed < 16; seed++) {
            Random random = new Random(seed);
            CoverBuilder builder = ExactCover.builder();
            int items = seed % 8 == 0 ? 64 : 16 + random.nextInt(3);
            for (int item = 0; item < items; item++) {
                builder.primary("p" + item);
            }
            ExactCover cover = withOptions(builder, items, items / 4, 130 + random.nextInt(200), random);
            Outcome counted = MATRIX.solve(cover, Goal.count(), ONE_THREAD);
            Outcome listed = MATRIX.solve(cover, Goal.all(), ONE_THREAD);
            assertThat(counted.count())
                    .as("seed %d", seed)
                    .isEqualTo(countByDlx(cover).count());
            assertThat(counted.nodes()).as("seed %d", seed).isEqualTo(listed.nodes());
            solutions += counted.count().longValueExact();
        }
        assertThat(solutions).isGreaterThan(10_000);
    }

    @Test
    void aLimitEndsACountInBatches() {
        Outcome outcome = MATRIX.solve(BuiltIns.named("queens:14"), Goal.count().withLimit(5000), ONE_THREAD);
        assertThat(outcome.status()).isEqualTo(Status.LIMIT);
        assertThat(outcome.count()).isEqualTo(5000);
    }

    @Test
    void itemsWithHundredsOfOptionsKeepTheirCountsUnderAnyBounds() {
        for (int seed = 0; seed < 16; seed++) {
            Random random = new Random(seed);
            CoverBuilder builder = ExactCover.builder();
            for (int item = 0; item < 2; item++) {
                int most = item == 0 ? 1 + random.nextInt(2) : 1;
                builder.primary("p" + item, random.nextInt(most + 1), most);
            }
            ExactCover cover = withOptions(builder, 2, 1, 400 + random.nextInt(80), random);
            assertThat(MATRIX.solve(cover, Goal.count(), ONE_THREAD).count())
                    .as("seed %d", seed)
                    .isEqualTo(countByDlx(cover).count());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, a, 0", "0, 1, a, 1", "1, 2, a x, 0", "0, 9, a x, 1"})
    void workIsLinearInTheOptionsOfOneItem(int least, int most, String option, int emptySolutions) {
        long[] work = new long[2];
        for (int i = 0; i < 2; i++) {
            int options = i == 0 ? 20_000 : 80_000;
            CoverBuilder builder =
                    ExactCover.builder().primary("a", least, most).primary("b").secondary("x");
            for (int copy = 0; copy < options; copy++) {
                builder.option(option.split(" ", -1));
            }
            AtomicLong worked = new AtomicLong();
            Progress meter = new Progress() {
                @Override
                public void update(double fraction) {}

                @Override
                public void worked(long more) {
                    worked.addAndGet(more);
                }
            };
            Outcome outcome = MATRIX.solve(builder.option("b").build(), Goal.count(), ONE_THREAD.withProgress(meter));
            assertThat(outcome.count()).isEqualTo(options + emptySolutions);
            work[i] = worked.get();
        }
        assertThat(work[1]).isBetween(2 * work[0], 6 * work[0]);
    }

    /** Adds options of neighbouring items, some with a secondary item; in half of the problems those have colours. */
    private static ExactCover withOptions(CoverBuilder builder, int items, int length, int options, Random random) {
        builder.secondary("s0", "s1", "s2");
        int colours = random.nextBoolean() ? 2 : 0;
        for (int option = 0; option < options; option++) {
            List<String> entries = new ArrayList<>();
            int first = random.nextInt(items);
            for (int i = length - 1 + random.nextInt(2); i >= 0; i--) {
                entries.add("p" + (first + i) % items);
            }
            if (random.nextInt(3) > 0) {
                int colour = random.nextInt(colours + 1);
                entries.add("s" + random.nextInt(3) + (colour == 0 ? "" : ":" + colour));
            }
            builder.option(0, entries);
        }
        return builder.build();
    }

    private static Outcome countByDlx(ExactCover cover) {
        return new DlxSolver().solve(cover, Goal.count(), ONE_THREAD);
    }
}
