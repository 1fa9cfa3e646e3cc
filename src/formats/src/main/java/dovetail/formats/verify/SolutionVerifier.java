package dovetail.formats.verify;

import dovetail.check.Checker;
import dovetail.check.DisassemblyChecker;
import dovetail.formats.reader.Notation;
import dovetail.formats.solution.SolutionDigest;
import dovetail.formats.solution.StatedMoves;
import dovetail.formats.text.Printable;
import dovetail.formats.text.Words;
import dovetail.model.Curling;
import dovetail.model.Disassembly;
import dovetail.model.ExactCover;
import dovetail.model.Layout;
import dovetail.model.Problem;
import dovetail.model.Route;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.placement.Precheck;
import dovetail.solver.BackendException;
import dovetail.solver.Budget;
import dovetail.solver.Goal;
import dovetail.solver.Outcome;
import dovetail.solver.Solver;
import dovetail.solver.Status;
import dovetail.solver.StoppedException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives a verdict on each claim that a reader finds. Datasets are numbered from 1. */
final class SolutionVerifier implements Notation.Sink {
    /** The answer that there is no solution. */
    static final int NONE = -1;

    private final List<Problem<?>> datasets;
    private final Map<Integer, Checker> rules;
    private final Solver solver;
    private final @Nullable DisassemblyFinder finder;
    private final Budget budget;
    private final Consumer<SolutionVerdict> sink;
    private final Map<Integer, Integer> answers = new HashMap<>();
    private final RepeatFinder repeats = new RepeatFinder();
    private final Checker firstChecker;
    private VerdictCounts tally = new VerdictCounts(0, 0, 0);

    SolutionVerifier(
            List<Problem<?>> datasets,
            Map<Integer, Checker> rules,
            Solver solver,
            @Nullable DisassemblyFinder finder,
            Budget budget,
            Consumer<SolutionVerdict> sink) {
        this.datasets = datasets;
        this.rules = rules;
        this.solver = solver;
        this.finder = finder;
        this.budget = budget;
        this.sink = sink;
        firstChecker = Checker.of(datasets.get(0));
    }

    VerdictCounts tally() {
        return tally;
    }

    @Override
    public void solution(long line, int dataset, Solution solution) {
        solution(line, dataset, solution, 1, OptionalLong.empty());
    }

    /**
     * Judges a solution with what it is said to cost.
     *
     * @param lookalikes how many solutions the text could stand for, and so how often it may come
     */
    void solution(long line, int dataset, Solution solution, long lookalikes, OptionalLong cost) {
        solution(line, dataset, solution, SolutionDigest.of(solution), lookalikes, cost);
    }

    /** Judges one reading of a text that has several. It repeats only a text with the same {@code readings}. */
    void solution(
            long line, int dataset, Solution solution, SolutionDigest readings, long lookalikes, OptionalLong cost) {
        Optional<String> fault =
                fault(dataset, solution).or(() -> wrongCost(solution, cost)).or(() -> stuck(solution));
        conclude(line, dataset, readings, lookalikes, fault);
    }

    /** Judges a tiling with the moves that are said to take it apart. */
    void assembly(long line, Layout assembly, StatedMoves stated) {
        conclude(line, 1, SolutionDigest.of(assembly), 1, fault(1, assembly).or(() -> wrongMoves(assembly, stated)));
    }

    private void conclude(long line, int dataset, SolutionDigest readings, long lookalikes, Optional<String> fault) {
        if (fault.isPresent()) {
            invalid(line, dataset, fault.get());
            return;
        }
        long earlier = repeats.repeatOf(dataset, readings, tally.total() + 1, lookalikes);
        if (earlier > 0) {
            report(line, dataset, SolutionVerdict.Finding.REPEATED, "it is the same as solution " + earlier);
        } else {
            report(line, dataset, SolutionVerdict.Finding.VALID, "");
        }
    }

    /** Judges a number of throws, or {@link #NONE}. */
    void answer(long line, int dataset, int claimed) {
        int right = answerOf(dataset);
        if (claimed == right) {
            report(line, dataset, SolutionVerdict.Finding.VALID, "");
        } else if (datasets.get(dataset - 1) instanceof Curling board) {
            invalid(
                    line,
                    dataset,
                    "it says " + claimed + ", but "
                            + (right == NONE
                                    ? "no route takes at most " + Words.counted(board.maxThrows(), "throw")
                                    : "the shortest route takes " + Words.counted(right, "throw")));
        } else {
            invalid(line, dataset, "it says that there is no solution, but " + solver.name() + " finds one");
        }
    }

    @Override
    public void noSolution(long line, int dataset) {
        answer(line, dataset, NONE);
    }

    /** Returns whether a solution of the first dataset is valid, without a verdict. */
    boolean isValid(Solution solution) {
        return firstChecker.fault(solution).isEmpty();
    }

    @Override
    public void invalid(long line, int dataset, String fault) {
        report(line, dataset, SolutionVerdict.Finding.INVALID, Printable.of(fault));
    }

    private Optional<String> fault(int dataset, Solution solution) {
        Optional<String> fault = (dataset == 1 ? firstChecker : Checker.of(datasets.get(dataset - 1))).fault(solution);
        if (fault.isEmpty() && rules.containsKey(dataset)) {
            fault = rules.get(dataset).fault(solution);
        }
        if (fault.isPresent() || !(solution instanceof Route route) || route.length() == answerOf(dataset)) {
            return fault;
        }
        int fewest = answerOf(dataset);
        if (fewest == NONE || fewest > route.length()) {
            throw new BackendException(solver.name() + " answers " + fewest + " for dataset " + dataset
                    + ", but the route " + route + " is valid");
        }
        return Optional.of(
                "it reaches the goal in " + route.length() + " throws, but the shortest route takes " + fewest);
    }

    private Optional<String> wrongMoves(Layout assembly, StatedMoves stated) {
        Optional<String> fault = DisassemblyChecker.fault((Tiling) datasets.get(0), assembly, stated.disassembly());
        if (fault.isPresent() || stated.level().isEmpty()) {
            return fault;
        }
        String level = stated.disassembly().levelText();
        return (level + ".").startsWith(stated.level() + ".")
                ? Optional.empty()
                : Optional.of("its moves have the level " + level + ", not " + stated.level());
    }

    /** The finder is trusted only in saying no: the moves that it finds are replayed. */
    private Optional<String> stuck(Solution solution) {
        if (finder == null || !(solution instanceof Layout assembly)) {
            return Optional.empty();
        }
        Optional<Disassembly> found = finder.disassemble(assembly);
        found.flatMap(moves -> wrongMoves(assembly, new StatedMoves(moves, ""))).ifPresent(fault -> {
            throw new BackendException("the disassembler is wrong: " + fault);
        });
        return found.isPresent() ? Optional.empty() : Optional.of("it does not come apart");
    }

    private Optional<String> wrongCost(Solution solution, OptionalLong said) {
        if (said.isPresent()
                && datasets.get(0) instanceof ExactCover cover
                && solution instanceof Selection selection
                && cover.cost(selection) != said.getAsLong()) {
            return Optional.of("its options cost " + cover.cost(selection) + ", not " + said.getAsLong());
        }
        return Optional.empty();
    }

    /** Returns {@link #NONE} if there is no solution; otherwise the fewest throws, or 0 if it is not Curling. */
    private int answerOf(int dataset) {
        return answers.computeIfAbsent(dataset, number -> {
            Problem<?> problem = datasets.get(number - 1);
            if (Precheck.reason(problem).isPresent()) {
                return NONE;
            }
            if (finder != null) {
                return finder.anyComesApart() ? 0 : NONE;
            }
            Outcome outcome = solver.solve(problem, Goal.first(), budget).orThrow();
            return outcome.count().signum() == 0 ? NONE : outcome.throwCount().orElse(0);
        });
    }

    private void report(long line, int dataset, SolutionVerdict.Finding finding, String reason) {
        if (budget.isCancelled() || budget.isOverdue()) {
            Status status = budget.isCancelled() ? Status.INTERRUPT : Status.TIMEOUT;
            throw new StoppedException(Outcome.empty(solver.name(), status));
        }
        tally = tally.with(finding);
        sink.accept(new SolutionVerdict(tally.total(), line, dataset, finding, reason));
    }
}
