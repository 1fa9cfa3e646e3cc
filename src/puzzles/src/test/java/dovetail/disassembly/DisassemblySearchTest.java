package dovetail.disassembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.model.Board;
import dovetail.model.Cell;
import dovetail.model.Layout;
import dovetail.model.Piece;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Shape;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DisassemblySearchTest {
    private static final Tiling TWO_CUBES = new Tiling(
            Board.box(1, 1, 2), List.of(Piece.of("cube", Shape.drawn("#")).withCount(2, 2)));

    private static final Layout SIDE_BY_SIDE = new Layout(
            List.of(new Placement("cube", List.of(new Cell(0, 0))), new Placement("cube", List.of(new Cell(0, 1)))));

    @Test
    @Timeout(120)
    void threadsThatMeetAtTheLastAssembliesEndWithThemAllCounted() {
        for (int round = 0; round < 3000; round++) {
            int listed = 1 + round % 40;
            Budget budget = Budget.unlimited().withThreads(2 + round % 3);
            Outcome outcome = new DisassemblySearch(TWO_CUBES, Goal.count(), budget, (assembly, moves) -> {})
                    .run(new Repeater(listed));
            assertThat(outcome.orThrow().count()).isEqualTo(listed);
        }
    }

    @Test
    void anErrorOnAnyThreadEndsTheSearch() {
        for (int round = 0; round < 100; round++) {
            DisassemblySearch search = new DisassemblySearch(
                    TWO_CUBES, Goal.all(), Budget.unlimited().withThreads(2), (assembly, moves) -> {
                        throw new StackOverflowError();
                    });
            assertThatThrownBy(() -> search.run(new Repeater(1))).isInstanceOf(StackOverflowError.class);
        }
    }

    /** Lists one assembly so many times. */
    private record Repeater(int times) implements Solver {
        @Override
        public String name() {
            return "repeater";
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
            return Run.execute(this, problem, goal, budget, sink, run -> {
                for (int i = 0; i < times; i++) {
                    run.found(SIDE_BY_SIDE);
                }
            });
        }
    }
}
