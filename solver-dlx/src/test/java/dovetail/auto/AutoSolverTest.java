package dovetail.auto;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.bitset.BitsetSolver;
import dovetail.catalog.BuiltIns;
import dovetail.model.CoverBuilder;
import dovetail.model.ExactCover;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.split.Subproblem;
import dovetail.testing.SolverContract;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new AutoSolver().withSetting("small", "off");
    }

    @Override
    protected int cases() {
        return 50;
    }

    @ParameterizedTest
    @CsvSource({
        "pentominoes:6x10, bitset, 9356",
        "queens:8, bitset, 92",
        "dominoes:16x16, memo, 2444888770250892795802079170816"
    })
    void aCountGoesWhereItPays(String name, String backend, BigInteger count) {
        Outcome outcome = solver().solve(BuiltIns.named(name), Goal.count(), Budget.unlimited());
        assertThat(outcome.backend()).isEqualTo(backend);
        assertThat(outcome.count()).isEqualTo(count);
    }

    @Test
    void aProblemWhoseMatrixWouldNotFitGoesToDancingLinks() {
        int size = 100_000;
        CoverBuilder builder = ExactCover.builder();
        IntStream.range(0, size).forEach(item -> builder.primary("p" + item));
        builder.secondary("shared");
        IntStream.range(0, size).forEach(item -> builder.option("p" + item, "shared:red"));
        ExactCover cover = builder.build();
        assertThat(new BitsetSolver().refusal(cover, Goal.first()))
                .get()
                .asString()
                .contains("use dlx");
        assertThat(solver().solve(cover, Goal.all(), Budget.unlimited()).backend())
                .isEqualTo("simplify");
        List<Subproblem> whole = List.of(Subproblem.whole(1));
        Outcome inParts = new AutoSolver().count(cover, false, whole, Budget.unlimited(), tally -> {});
        assertThat(inParts.backend()).isEqualTo("dlx");
        assertThat(inParts.count()).isEqualTo(1);

        // In the portfolio, bitset must give way even as the favourite.
        Solver unsimplified = solver().withSetting("simplify", "off").withSetting("favourite", "bitset");
        Outcome raced = unsimplified.solve(cover, Goal.all(), Budget.unlimited());
        assertThat(raced.backend()).isNotEqualTo("bitset");
        assertThat(raced.orThrow().count()).isEqualTo(1);
    }
}
