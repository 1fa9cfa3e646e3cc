package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.catalog.Katamino;
import dovetail.catalog.Pentomino;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Solver;
import dovetail.testing.RandomProblems;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

/** Every back end that takes a random problem finds the same solutions. */
class AgreementTest {
    @Property(tries = 25, seed = "1144")
    void onRandomSetsOfPentominoes(
            @ForAll @Size(min = 4, max = 6) Set<Pentomino> pieces, @ForAll boolean bookletRules) {
        assertAgree(Katamino.puzzle(pieces, bookletRules), 8);
    }

    @Property(tries = 40, seed = "3009")
    void onRandomCurlingBoards(@ForAll long seed) {
        assertAgree(RandomProblems.curling(seed), 6);
    }

    private static void assertAgree(Problem<?> problem, int backends) {
        Map<String, Set<Solution>> found = new TreeMap<>();
        for (Solver solver : Installed.BACKENDS.all()) {
            if (solver.refusal(problem, Goal.all()).isEmpty()) {
                Set<Solution> solutions = new HashSet<>();
                solver.solve(problem, Goal.all(), Budget.unlimited().withThreads(1), solutions::add)
                        .orThrow();
                assertThat(solver.count(problem)).as(solver.name()).isEqualTo(solutions.size());
                found.put(solver.name(), solutions);
            }
        }
        assertThat(found).hasSize(backends);
        assertThat(Set.copyOf(found.values())).as("%s", found).hasSize(1);
    }
}
