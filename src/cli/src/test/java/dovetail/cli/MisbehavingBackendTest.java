package dovetail.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.formats.solution.CurlingAnswers;
import dovetail.model.Problem;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.operations.Query;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
import dovetail.operations.console.Terminals;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class MisbehavingBackendTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Console console = new Console(InputStream.nullInputStream(), out, err, Terminals.NONE);
    private final SearchOptions options = new SearchOptions();

    @Test
    void anInvalidSolutionIsAFailedCheck() {
        assertThatThrownBy(() -> search(Goal.first(), run -> run.found(Selection.of(0))))
                .satisfies(
                        failure -> assertThat(Failures.report(failure, console)).isEqualTo(Exit.CHECK_FAILED));
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("invalid solution");
    }

    @Test
    void aCrashIsOneLineAndExit4() {
        assertThatThrownBy(() -> search(Goal.count(), run -> {
                    throw new IllegalStateException("lost");
                }))
                .satisfies(
                        failure -> assertThat(Failures.report(failure, console)).isEqualTo(Exit.BACKEND_FAILED));
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("lost").hasLineCount(1);
    }

    @Test
    void oneThatIgnoresTheDeadlineIsLeftBehind() {
        Semaphore never = new Semaphore(0);
        options.limits.timeout = Duration.ofMillis(300);
        Exit exit = search(Goal.count(), run -> never.acquireUninterruptibly());
        never.release();
        assertThat(exit).isEqualTo(Exit.STOPPED);
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo(">= 0\n");
    }

    private Exit search(Goal goal, Consumer<Run> behaviour) {
        options.source = "queens:4";
        Query query = options.query(new Planted(behaviour), console);
        return options.search(query, goal, options.open(console).listener(goal, CurlingAnswers.Style.JUDGE), console);
    }

    private record Planted(Consumer<Run> behaviour) implements Solver {
        @Override
        public String name() {
            return "planted";
        }

        @Override
        public String description() {
            return "misbehaves";
        }

        @Override
        public Optional<String> refusal(Problem<?> problem, Goal goal) {
            return Optional.empty();
        }

        @Override
        public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
            return Run.execute(this, problem, goal, budget, sink, behaviour);
        }
    }
}
