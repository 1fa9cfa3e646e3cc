package dovetail.cpsat;

import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.CpSolverResponse;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.SatParameters;
import com.google.ortools.sat.SolutionCallback;
import com.google.ortools.sat.SolveWrapper;
import dovetail.backend.Throwables;
import dovetail.solver.BackendException;
import dovetail.split.Collector;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Calls of the native solver on one model. Each frees its native memory on return, without waiting for the garbage collector. */
final class NativeSearch {
    private static final double FIRST_SLICE = 0.5;

    /** About the nanoseconds that a unit of CP-SAT's deterministic time takes. */
    private static final double WORK_PER_TIME = 1e9;

    private final CpModelProto model;
    private final int decisions;
    private final Collector collector;
    private boolean settled;

    NativeSearch(Formula formula, Collector collector) {
        model = formula.build();
        decisions = formula.decisions();
        this.collector = collector;
    }

    /** Reports every solution, as what the decoder makes of the decisions that are true. */
    void enumerate(SatParameters parameters, UnaryOperator<int[]> decoder) {
        Listener listener = new Listener(decoder);
        try {
            CpSolverResponse response = solve(parameters, listener);
            Throwables.rethrow(listener.failure);
            checkExplained(response);
        } finally {
            listener.delete();
        }
    }

    /** Returns the decisions that are true in a solution proven best, unless there is none or the search is stopped. */
    Optional<int[]> best(SatParameters parameters) {
        CpSolverResponse response = solve(parameters, null);
        checkExplained(response);
        return proven(response);
    }

    /** Is like {@link #best}, by attempts of doubling length in CP-SAT's deterministic time, each reported as work. */
    Optional<int[]> bestInSlices(SatParameters parameters) {
        Optional<int[]> best = Optional.empty();
        for (double slice = FIRST_SLICE; best.isEmpty() && isOpen(); slice *= 2) {
            best = attempt(parameters.toBuilder().setMaxDeterministicTime(slice).build());
            if (best.isEmpty() && isOpen()) {
                collector.worked((long) (WORK_PER_TIME * slice));
            }
        }
        return best;
    }

    /** Is like {@link #best}, for parameters that may end the search early and leave it {@link #isOpen}. */
    Optional<int[]> attempt(SatParameters parameters) {
        CpSolverResponse response = solve(parameters, null);
        settled = response.getStatus() == CpSolverStatus.INFEASIBLE;
        if (response.getStatus() == CpSolverStatus.MODEL_INVALID) {
            checkExplained(response);
        }
        return proven(response);
    }

    /** Returns whether there is reason to go on after an attempt that found nothing. */
    boolean isOpen() {
        return !settled && !collector.shouldStop();
    }

    private Optional<int[]> proven(CpSolverResponse response) {
        return response.getStatus() == CpSolverStatus.OPTIMAL
                ? Optional.of(decisionsWhere(variable -> response.getSolution(variable) != 0))
                : Optional.empty();
    }

    private CpSolverResponse solve(SatParameters parameters, @Nullable Listener listener) {
        SolveWrapper solver = new SolveWrapper();
        Watchdog watchdog = new Watchdog(collector::shouldStop, solver::stopSearch);
        try {
            solver.setParameters(parameters);
            if (listener != null) {
                solver.addSolutionCallback(listener);
            }
            watchdog.start();
            CpSolverResponse response = solver.solve(model);
            collector.visited(response.getNumBranches(), 0);
            collector.addCounter("conflicts", response.getNumConflicts());
            collector.addCounter("propagations", response.getNumBinaryPropagations());
            collector.addCounter("lpIterations", response.getNumLpIterations());
            collector.addCounter("solves", 1);
            return response;
        } finally {
            watchdog.close();
            solver.delete();
        }
    }

    private void checkExplained(CpSolverResponse response) {
        boolean explained = switch (response.getStatus()) {
            case OPTIMAL, INFEASIBLE -> true;
            case FEASIBLE, UNKNOWN -> collector.shouldStop();
            default -> false;
        };
        if (!explained) {
            throw new BackendException(("CP-SAT gave up unasked, with the status " + response.getStatus() + " "
                            + response.getSolutionInfo())
                    .strip());
        }
    }

    private int[] decisionsWhere(IntPredicate isTrue) {
        return IntStream.range(0, decisions).filter(isTrue).toArray();
    }

    /** Anything thrown from a callback would abort the JVM, so it is kept until the solver has returned. */
    private final class Listener extends SolutionCallback {
        private final UnaryOperator<int[]> decoder;
        private volatile boolean ended;
        private volatile @Nullable Throwable failure;

        Listener(UnaryOperator<int[]> decoder) {
            this.decoder = decoder;
        }

        @Override
        public void onSolutionCallback() {
            try {
                if (!ended) {
                    ended = !report();
                }
            } catch (Throwable thrown) {
                failure = thrown;
                ended = true;
            }
            if (ended) {
                stopSearch();
            }
        }

        private boolean report() {
            if (!collector.wantsSolutions()) {
                return collector.add(1);
            }
            int[] solution = decoder.apply(decisionsWhere(this::solutionBooleanValue));
            return collector.found(solution, solution.length);
        }
    }
}
