package dovetail.runner;

import dovetail.model.Curling;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.process.Processes;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Run;
import dovetail.solver.Solver;
import dovetail.testing.BruteForce;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Brute force with one fault planted in it, and the main class of a worker that knows these back ends. */
public enum FaultySolver implements Solver {
    SOUND,
    /** Sound too, for where two are needed. */
    TWIN,
    /** Leaves out the first solution, and counts accordingly. */
    DROPS,
    /** Lists the first solution again in place of the last, so that its count is right. */
    REPEATS,
    /** Lists a solution that is none in place of the last. */
    INVENTS,
    /** Counts one too many, but lists correctly. */
    MISCOUNTS,
    THROWS,
    /** Ends its process, as native code may. */
    HALTS,
    /** Never ends, and heeds nothing. */
    HANGS,
    /** Sound on a Curling board two cells wide, and hangs on any other. */
    STALLS,
    /** Finds one solution, and then waits for its budget to run out. */
    DAWDLES,
    /** Fills the heap. */
    HOARDS,
    /** Sound, but writes to standard output through Java and around it. */
    CHATTERS;

    public static void main(String[] args) {
        WorkerLoop.serve(FaultySolver::valueOf);
    }

    /** Returns the command of a worker that knows these back ends. */
    public static List<String> command() {
        return Processes.javaCommand(FaultySolver.class, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx128m");
    }

    @Override
    public String description() {
        return "brute force with a planted fault";
    }

    @Override
    public Optional<String> refusal(Problem<?> problem, Goal goal) {
        return Optional.empty();
    }

    @Override
    public Outcome solve(Problem<?> problem, Goal goal, Budget budget, Consumer<? super Solution> sink) {
        await(() -> this != HANGS);
        List<Solution> solutions = new ArrayList<>();
        new BruteForce()
                .solve(problem, new Goal(Goal.Mode.LIST, goal.limit(), goal.distinct()), budget, solutions::add);
        return Run.execute(this, problem, goal, budget, sink, run -> {
            if (!solutions.isEmpty() && solutions.get(0) instanceof Route route) {
                run.throwsAtLeast(route.length());
            }
            misbehave(problem, solutions, run);
            solutions.forEach(run::found);
        });
    }

    private void misbehave(Problem<?> problem, List<Solution> solutions, Run run) {
        int last = solutions.size() - 1;
        switch (this) {
            case SOUND, TWIN, HANGS -> {}
            case DROPS -> solutions.remove(0);
            case REPEATS -> solutions.set(last, solutions.get(0));
            case INVENTS -> solutions.set(last, spoil(solutions.get(0)));
            case MISCOUNTS -> run.add(run.goal().wantsSolutions() ? 0 : 1);
            case THROWS -> throw new IllegalStateException("planted");
            case HALTS -> Runtime.getRuntime().halt(7);
            case STALLS -> await(() -> problem instanceof Curling board && board.width() == 2);
            case DAWDLES -> {
                run.addNodes(42);
                run.found(solutions.get(0));
                await(run::shouldStop);
            }
            case HOARDS ->
                run.add(Stream.generate(() -> new long[1 << 16]).toList().size());
            case CHATTERS -> {
                System.out.println("{\"type\":\"solution\",\"options\":[1]}");
                new PrintStream(new FileOutputStream(FileDescriptor.out), true).print("native noise\nwith no end");
            }
        }
    }

    private static void await(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    private static Solution spoil(Solution solution) {
        if (solution instanceof Layout layout) {
            return new Layout(layout.placements().subList(1, layout.placements().size()));
        }
        return solution instanceof Selection ? Selection.of(999) : Route.of(solution + "U");
    }
}
