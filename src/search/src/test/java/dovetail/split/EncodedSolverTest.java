package dovetail.split;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.backend.Settings;
import dovetail.backend.Throwables;
import dovetail.catalog.BuiltIns;
import dovetail.model.ExactCover;
import dovetail.model.Residual;
import dovetail.placement.Encoding;
import dovetail.placement.Precheck;
import dovetail.solver.Budget;
import dovetail.solver.Solver;
import dovetail.testing.SolverContract;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs the contract on the shared frame, around the plainest engine there is. */
class EncodedSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new Plain(true);
    }

    @Override
    protected int cases() {
        return 400;
    }

    @Test
    void aCheckedExceptionOnAnyThreadEndsTheCount() {
        List<Subproblem> parts = Collections.nCopies(50, Subproblem.whole(Group.TRIVIAL));
        Thread caller = Thread.currentThread();
        CountDownLatch thrown = new CountDownLatch(1);
        Budget budget = Budget.unlimited().withThreads(2);
        Plain solver = new Plain(true) {
            @Override
            protected Engine engine(Encoding encoding, Budget budget) {
                return (residual, collector) -> {
                    if (Thread.currentThread().equals(caller)) {
                        assertThatCode(thrown::await).doesNotThrowAnyException();
                    } else {
                        thrown.countDown();
                        Throwables.rethrow(new IOException("planted"));
                    }
                };
            }
        };
        assertThatThrownBy(() -> solver.count(BuiltIns.named("queens:4"), false, parts, budget, tally -> {}))
                .hasMessage("planted");
    }

    private static class Plain extends EncodedSolver {
        Plain(boolean symmetry) {
            super(Settings.symmetry(symmetry));
        }

        @Override
        public String name() {
            return "plain";
        }

        @Override
        public String description() {
            return "takes or leaves the first option";
        }

        @Override
        protected EncodedSolver with(Settings settings) {
            return new Plain(settings.isOn(SYMMETRY));
        }

        @Override
        protected Engine engine(Encoding encoding, Budget budget) {
            return (residual, collector) -> search(residual.cover(), new int[0], 0, collector);
        }

        private static boolean search(ExactCover cover, int[] forced, int next, Collector collector) {
            int[] passed = IntStream.range(0, next)
                    .filter(option -> Arrays.binarySearch(forced, option) < 0)
                    .toArray();
            Residual left = Residual.of(cover, forced, passed);
            if (Precheck.reason(left.cover()).isPresent()) {
                return collector.visited(1, 0);
            }
            if (left.cover().optionCount() == 0) {
                return collector.found(forced, forced.length);
            }
            int option = left.originalOption(0);
            int[] more = Arrays.copyOf(forced, forced.length + 1);
            more[forced.length] = option;
            return search(cover, more, option + 1, collector) && search(cover, forced, option + 1, collector);
        }
    }
}
