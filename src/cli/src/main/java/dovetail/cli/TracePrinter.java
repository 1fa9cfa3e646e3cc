package dovetail.cli;

import dovetail.backtrack.BacktrackSolver;
import dovetail.backtrack.StepListener;
import dovetail.formats.picture.TraceAnimator;
import dovetail.formats.problem.LoadedProblem;
import dovetail.model.InputException;
import dovetail.model.Placement;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.operations.console.Console;
import dovetail.operations.print.SearchListener;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Animates the steps of the backtrack back end, and makes way for the results whenever there are some. */
final class TracePrinter implements SearchListener, StepListener {
    private static final int USUAL_ROWS = 24;

    private final SearchListener results;
    private final Console console;
    private final Solver solver;
    private @Nullable TraceAnimator animator;

    TracePrinter(BackendOptions backend, SearchListener results, Console console) {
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
    public void begin(LoadedProblem loaded, int dataset) {
        animator =
                new TraceAnimator((Tiling) loaded.first(), console.out().stream(), console.hasColour(), terminalRows());
        results.begin(loaded, dataset);
    }

    @Override
    public void solution(Solution solution) {
        Objects.requireNonNull(animator).erase();
        results.solution(solution);
        results.flush();
    }

    @Override
    public void summary(Outcome outcome) {
        if (animator != null) {
            animator.close();
        }
        results.summary(outcome);
    }

    @Override
    public void flush() {
        results.flush();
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
