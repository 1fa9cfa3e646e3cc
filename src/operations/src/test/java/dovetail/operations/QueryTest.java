package dovetail.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dovetail.formats.problem.ProblemLoader;
import dovetail.model.InputException;
import dovetail.operations.print.OutputFormat;
import dovetail.solver.Budget;
import dovetail.solver.Cancellation;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueryTest {
    private static final String TWO_RINKS = "3 1\n2 0 3\n2 1\n3 2\n0 0\n";

    @Test
    void aTextIsReadAsAFileOfThatName() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Outcome outcome = Query.ofText("two.curling", TWO_RINKS).print(Goal.first(), OutputFormat.TEXT, out);
        assertThat(out.toString(UTF_8)).isEqualTo("1 R\n1 L\n");
        assertThat(outcome.count()).isEqualTo(2);
    }

    @Test
    void aSumThatLeavesOutDatasetsIsNotComplete() {
        Cancellation cancellation = new Cancellation();
        Outcome outcome = Query.ofText("two.curling", TWO_RINKS)
                .budget(Budget.unlimited().withCancellation(cancellation))
                .progress(fraction -> cancellation.cancel())
                .count();
        assertThat(outcome.status()).isEqualTo(Status.INTERRUPT);
        assertThat(outcome.count()).isEqualTo(1);
    }

    @Test
    void theDeadlineHoldsWhileTheProblemIsRead() throws IOException {
        try (PipedOutputStream silent = new PipedOutputStream()) {
            Outcome outcome = Query.of("-")
                    .loader(new ProblemLoader().withStandardInput(new PipedInputStream(silent)))
                    .timeout(Duration.ofMillis(50))
                    .count();
            assertThat(outcome.status()).isEqualTo(Status.TIMEOUT);
        }
    }

    @Test
    void theReasonForNoSolutionIsANote() {
        List<String> notes = new ArrayList<>();
        assertThat(Query.of("pentominoes:7x9")
                        .notes(notes::add)
                        .count()
                        .orThrow()
                        .count())
                .isZero();
        assertThat(notes).singleElement().asString().startsWith("no solution: ").contains("60", "63");
    }

    @Test
    void aFailedWriteIsThrown() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        assertThatThrownBy(() -> Query.of("queens:4").print(Goal.count(), OutputFormat.TEXT, closed))
                .isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void anUnknownBackEndGetsASuggestion() {
        assertThatThrownBy(() -> Backends.handwritten().named("bitsat"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("bitset");
    }
}
