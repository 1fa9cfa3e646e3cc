package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dovetail.auto.AutoSolver;
import dovetail.catalog.BuiltIns;
import dovetail.cpsat.CpSatSolver;
import dovetail.model.ExactCover;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LateMemberTest {
    /** The other members need far longer than the late one's set-up to find the fewest knights here. */
    private static final Problem<?> HARD = BuiltIns.named("knight-domination:24");

    private final Budget budget = Budget.unlimited().withThreads(1).withTimeout(Duration.ofMinutes(1));

    @Test
    void theLateMemberJoinsAHardSearchAndIsNamed() {
        Solver auto = new AutoSolver().withLateMember(() -> new Scripted(() -> {}));
        Outcome outcome = auto.solve(HARD, Goal.cheapest(1), budget);
        assertThat(outcome.backend()).isEqualTo("scripted");
        assertThat(outcome.status()).isEqualTo(Status.COMPLETE);
    }

    @Test
    void aLateMemberThatCannotLoadFailsNoSearch() {
        Cancellation stop = new Cancellation();
        Solver auto = new AutoSolver()
                .withLateMember(() -> new Scripted(() -> {
                    stop.cancel();
                    throw new BackendException("no native library");
                }));
        assertThat(auto.solve(HARD, Goal.cheapest(1), budget.withCancellation(stop))
                        .status())
                .isEqualTo(Status.INTERRUPT);
    }

    /** OEIS A006075. */
    @Test
    void cpSatInSlicesFindsTheLeastCostAndRefutes() {
        ExactCover knights = (ExactCover) BuiltIns.named("knight-domination:6");
        List<Long> costs = new ArrayList<>();
        CpSatSolver.inSlices()
                .solve(knights, Goal.cheapest(1), budget, found -> costs.add(knights.cost((Selection) found)));
        assertThat(costs).containsExactly(8L);
        assertThat(CpSatSolver.inSlices().first(BuiltIns.named("langford:6"))).isEmpty();
    }

    /** Runs its script, and then claims that there is no solution. */
    private record Scripted(Runnable script) implements Solver {
        @Override
        public String name() {
            return "scripted";
        }

        @Override
        public String description() {
            return name();
        }

        @Override
        public Optional<String> refusal(Problem<?> problem, Goal goal) {
            return Optional.empty();
        }

        @Override
        public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
            return Run.execute(this, problem, goal, budget, sink, run -> script.run());
        }
    }
}
