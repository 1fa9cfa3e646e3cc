package dovetail.cpsat;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.ortools.sat.SatParameters;
import dovetail.backend.Settings;
import dovetail.catalog.Classics;
import dovetail.placement.Encoding;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.split.EncodedSolver;
import dovetail.split.Engine;
import org.junit.jupiter.api.Test;

class NativeSearchTest {
    @Test
    void aStopThatWeDidNotAskForIsAFailureAndNeverACount() {
        assertThatThrownBy(() -> countWith(SatParameters.newBuilder().setStopAfterPresolve(true)))
                .isInstanceOf(BackendException.class)
                .hasMessageContaining("UNKNOWN");
    }

    @Test
    void aRejectedModelIsAFailureAndNeverACount() {
        assertThatThrownBy(() -> countWith(SatParameters.newBuilder().setMaxTimeInSeconds(-1)))
                .isInstanceOf(BackendException.class)
                .hasMessageContaining("MODEL_INVALID");
    }

    private static void countWith(SatParameters.Builder parameters) {
        NativeLibrary.load();
        parameters.setNumWorkers(1).setCatchSigintSignal(false);
        new EncodedSolver(Settings.symmetry(false)) {
            @Override
            public String name() {
                return "misconfigured";
            }

            @Override
            public String description() {
                return name();
            }

            @Override
            protected Engine engine(Encoding encoding, Budget budget) {
                return (residual, collector) -> new NativeSearch(
                                CoverFormula.of(residual.cover(), collector), collector)
                        .enumerate(parameters.build(), options -> options);
            }

            @Override
            protected EncodedSolver with(Settings settings) {
                return this;
            }
        }.solve(Classics.queens(8), Goal.count(), Budget.unlimited().withThreads(1));
    }
}
