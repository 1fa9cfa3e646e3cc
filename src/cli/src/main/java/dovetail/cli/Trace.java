package dovetail.cli;

import dovetail.backtrack.BacktrackSolver;
import dovetail.backtrack.StepListener;
import dovetail.formats.picture.TraceAnimator;
import dovetail.model.InputException;
import dovetail.model.Placement;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.operations.console.Console;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Animates the steps of the backtrack back end, and makes way for the results whenever there are some. */
final class Trace implements Results, StepListener {
    private static final int USUAL_ROWS = 24;

    private final Results results;
    private final Console console;
    private final Solver solver;
    private @Nullable TraceAnimator animator;

    Trace(BackendOptions backend, Results results, Console console) {
        solver = backend.settings.apply(new BacktrackSolver(this));
        if (!backend.solver(solver.name()).name().equals(solver.name())) {
            throw new InputException("--trace shows the search of backtrack; leave out --backend");
        }
        if (!console.isTerminal()) {
            throw new InputException("--trace draws on a terminal, and standard output is not one; leave it out");
        }
        this.results = results;
        this.console = console;
    }

    Solver solver() {
        return solver;
    }

    @Override
    public void put(Placement placement) {
        Objects.requireNonNull(animator).put(placement);
    }

    @Override
    public void takenBack(Placement placement) {
        Objects.requireNonNull(animator).takeBack();
    }

    @Override
    public void begin(Problem<?> problem, int dataset, int datasets) {
        animator = new TraceAnimator((Tiling) problem, console.out().stream(), console.hasColour(), terminalRows());
        results.begin(problem, dataset, datasets);
    }

    @Override
    public void solution(Solution solution) {
        Objects.requireNonNull(animator).erase();
        results.solution(solution);
        results.flush();
    }

    @Override
    public void end(Outcome outcome) {
        if (animator != null) {
            animator.close();
        }
        results.end(outcome);
    }

    @Override
    public void flush() {
        results.flush();
    }

    @Override
    public boolean isAnimated() {
        return true;
    }

    /** Java cannot ask the terminal for its size, but stty can. */
    private static int terminalRows() {
        ProcessBuilder stty = new ProcessBuilder("stty", "size").redirectInput(new File("/dev/tty"));
        try (BufferedReader size = stty.start().inputReader(StandardCharsets.UTF_8)) {
            int rows = Integer.parseInt(String.valueOf(size.readLine()).split(" ", -1)[0]);
            return rows > 0 ? rows : USUAL_ROWS;
        } catch (IOException | NumberFormatException e) {
            return USUAL_ROWS;
        }
    }
}
