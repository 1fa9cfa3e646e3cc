package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.bitset.BitsetSolver;
import dovetail.generate.Feature;
import dovetail.generate.ProblemGenerator;
import dovetail.model.Kind;
import dovetail.model.Problem;
import dovetail.plain.PlainSolver;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SymmetricCoverTest {
    /** Equal options are left out, since they would give symmetries of the plainest kind. */
    @Test
    void theCoversThatFuzzingMakesSymmetricAreCountedByOrbits() {
        ProblemGenerator generator = ProblemGenerator.of(Kind.COVER).leavingOut(Set.of(Feature.DUPLICATES));
        Solver bitset = new BitsetSolver().withSetting("orbits", "always");
        Budget budget = Budget.unlimited().withThreads(1);
        int byOrbits = 0;
        for (int index = 0; index < 300; index++) {
            Problem<?> cover = generator.problemWithRules(1, index);
            assertThat(Feature.of(cover)).doesNotContain(Feature.DUPLICATES);
            if (!cover.equals(generator.problem(1, index))) {
                Outcome outcome = bitset.solve(cover, Goal.count(), budget);
                assertThat(outcome.count())
                        .isEqualTo(new PlainSolver()
                                .solve(cover, Goal.count(), budget)
                                .count());
                byOrbits += outcome.counters().containsKey("orbitParts") ? 1 : 0;
            }
        }
        assertThat(byOrbits).isGreaterThan(30);
    }
}
