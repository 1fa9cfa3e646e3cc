package dovetail.operations;

import dovetail.check.Checker;
import dovetail.check.DisassemblyChecker;
import dovetail.formats.picture.BoardWeights;
import dovetail.formats.problem.LoadedProblem;
import dovetail.model.Curling;
import dovetail.model.Disassembly;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.operations.print.SearchListener;
import dovetail.solver.Outcome;
import dovetail.solver.Status;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks a search's solutions, passes them to its listener, and adds up its outcomes. The search and the thread that
 * waits for it share this object, and once it is closed a search that runs on prints nothing.
 */
final class SolutionCollector implements Consumer<Solution> {
    /** Checking costs more than finding and printing, so a long list is checked at its start and then by samples. */
    private static final int CHECK_FIRST = 1_000;

    private static final int CHECK_EVERY = 1_000;

    private final SearchListener listener;
    private final SearchTotals totals = new SearchTotals();
    private @Nullable Problem<?> problem;
    private @Nullable Checker checker;
    private long listed;
    private boolean summarised;
    private boolean closed;

    SolutionCollector(SearchListener listener) {
        this.listener = listener;
    }

    synchronized void begin(LoadedProblem loaded, int dataset, Problem<?> problem) {
        if (!closed) {
            this.problem = problem;
            checker = null;
            listed = 0;
            summarised = false;
            listener.begin(loaded, dataset);
        }
    }

    @Override
    public synchronized void accept(Solution solution) {
        if (!closed) {
            if (isDueForCheck()) {
                check(solution);
            }
            listener.solution(solution);
            listed++;
        }
    }

    /** Takes an assembly with its moves, which are checked as often as it is. */
    synchronized void accept(Layout assembly, Disassembly disassembly) {
        if (!closed) {
            if (isDueForCheck()) {
                check(assembly);
                DisassemblyChecker.fault((Tiling) Objects.requireNonNull(problem), assembly, disassembly)
                        .ifPresent(fault -> {
                            throw new InvalidSolutionException(fault);
                        });
            }
            listener.solution(assembly, disassembly);
            listed++;
        }
    }

    boolean wantsWeights() {
        return listener.wantsWeights();
    }

    synchronized void refuted(BoardWeights weights) {
        if (!closed) {
            listener.refuted(weights);
        }
    }

    synchronized void end(Outcome outcome) {
        if (!closed) {
            listener.summary(outcome);
            totals.add(outcome);
            summarised = true;
        }
    }

    /** Ends the search with what is known without the back end's word. */
    synchronized void stop(String backend, Status reason) {
        if (summarised) {
            totals.stop(reason);
        } else {
            OptionalInt throwCount = problem instanceof Curling ? OptionalInt.of(1) : OptionalInt.empty();
            BigInteger count = BigInteger.valueOf(listed);
            end(new Outcome(backend, reason, count, throwCount, Duration.ZERO, Duration.ZERO, 0, Map.of()));
        }
        closed = true;
    }

    synchronized void flush() {
        listener.flush();
    }

    /** Completes the output, notes the cost of the search, and returns its outcome. */
    synchronized Outcome close(String requestedBackend, Notes notes) {
        closed = true;
        listener.close();
        return totals.report(requestedBackend, notes);
    }

    private boolean isDueForCheck() {
        return listed < CHECK_FIRST || listed % CHECK_EVERY == 0;
    }

    private void check(Solution solution) {
        if (checker == null) {
            checker = Checker.of(Objects.requireNonNull(problem));
        }
        Optional<String> fault = checker.fault(solution);
        if (fault.isPresent()) {
            throw new InvalidSolutionException(fault.get());
        }
    }
}
