package dovetail.cli;

import dovetail.check.Checker;
import dovetail.model.Curling;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.operations.InvalidSolutionException;
import dovetail.operations.console.Console;
import dovetail.operations.console.Exit;
import dovetail.operations.console.Failures;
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
 * The way from a search to its {@link Results}: solutions pass the checker here, and outcomes are added up. The search
 * and the thread that waits for it share this object, and once it is closed a search that runs on prints nothing.
 */
final class Answers implements Consumer<Solution> {
    /** Checking costs more than finding and printing, so a long list is checked at its start and then by samples. */
    private static final int CHECK_FIRST = 1_000;

    private static final int CHECK_EVERY = 1_000;

    private final Results results;
    private final @Nullable ProgressMeter inTheWay;
    private final Statistics statistics = new Statistics();
    private @Nullable Problem<?> problem;
    private @Nullable Checker checker;
    private long listed;
    private boolean answered;
    private boolean closed;
    private Status stop = Status.COMPLETE;

    /** Takes the progress bar if it shares a terminal with the results, so as to remove it when they come. */
    Answers(Results results, @Nullable ProgressMeter inTheWay) {
        this.results = results;
        this.inTheWay = inTheWay;
    }

    synchronized void begin(Problem<?> next, int dataset, int datasets) {
        if (!closed) {
            problem = next;
            checker = null;
            listed = 0;
            answered = false;
            results.begin(next, dataset, datasets);
        }
    }

    @Override
    public synchronized void accept(Solution solution) {
        if (!closed) {
            if (listed < CHECK_FIRST || listed % CHECK_EVERY == 0) {
                check(solution);
            }
            clearTheWay();
            results.solution(solution);
            listed++;
        }
    }

    synchronized void end(Outcome outcome) {
        if (!closed) {
            clearTheWay();
            results.end(outcome);
            answered = true;
            statistics.add(outcome);
            if (Exit.of(outcome.status()).compareTo(Exit.of(stop)) > 0) {
                stop = outcome.status();
            }
        }
    }

    /** Ends the current dataset with what is known without the back end's word. */
    synchronized void cutShort(String backend, Status reason) {
        if (!answered) {
            OptionalInt throwCount = problem instanceof Curling ? OptionalInt.of(1) : OptionalInt.empty();
            BigInteger count = BigInteger.valueOf(listed);
            end(new Outcome(backend, reason, count, throwCount, Duration.ZERO, Duration.ZERO, 0, Map.of()));
        }
        stop = reason;
        closed = true;
    }

    synchronized void flush() {
        results.flush();
    }

    /** Completes the output, reports on the search, and returns how the command ends. */
    synchronized Exit close(String requestedBackend, Console console) {
        closed = true;
        results.close();
        statistics.report(requestedBackend, console);
        return Failures.stopped(stop, console);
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

    private void clearTheWay() {
        if (inTheWay != null) {
            inTheWay.hide();
        }
    }
}
