package dovetail.bench;

import dovetail.catalog.Spelling;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Quantities;
import dovetail.formats.text.TextInput;
import dovetail.formats.text.TomlSection;
import dovetail.model.InputException;
import dovetail.solver.Solver;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** Reads suites. */
public final class SuiteReader {
    /** The names of the suites that come with Dovetail. */
    public static final List<String> SHIPPED = List.of("quick", "standard", "breadth");

    private static final double DEFAULT_SECONDS = 60;
    private static final int DEFAULT_REPEATS = 3;

    private final List<Solver> solvers;
    private final List<String> selection;
    private final List<SolverConfig> programs;

    /**
     * Creates a reader.
     *
     * @param solvers the back ends that a suite may name
     * @param selection labels or back ends that take the place of the suite's general list and narrow each problem's
     *     own; empty to leave the lists alone
     * @param programs external programs that are entered for every problem
     */
    public SuiteReader(List<Solver> solvers, List<String> selection, List<SolverConfig> programs) {
        this.solvers = List.copyOf(solvers);
        this.selection = List.copyOf(selection);
        this.programs = List.copyOf(programs);
    }

    /**
     * Reads a shipped suite or a file, and loads its problems.
     *
     * @param warnings hears of what is odd in the problem files
     * @throws InputException if anything in it is wrong
     */
    public Suite read(String source, Consumer<String> warnings) {
        Path file = Path.of(source);
        if (SHIPPED.contains(source) && !Files.isRegularFile(file)) {
            return read(
                    source,
                    true,
                    TomlSection.parse(Lines.of(source, shipped(source))),
                    new SuiteProblemLoader(Path.of(""), warnings));
        }
        if (!Files.exists(file)) {
            throw new InputException(
                    source + " is neither a file nor a shipped suite; " + Spelling.advice(source, SHIPPED));
        }
        SuiteProblemLoader sources = new SuiteProblemLoader(file.resolveSibling(""), warnings);
        try (Lines lines = TextInput.open(file)) {
            return read(String.valueOf(file.getFileName()), false, TomlSection.parse(lines), sources);
        }
    }

    private Suite read(String name, boolean shipped, TomlSection top, SuiteProblemLoader sources) {
        top.allowOnly(
                "timeout",
                "memory",
                "repeats",
                "warm",
                "repeat-timeouts",
                "threads",
                "seed",
                "goals",
                "backends",
                "backend",
                "problem");
        Conditions conditions = conditions(top);
        SuiteSolvers solverList = new SuiteSolvers(top, shipped, solvers, selection, programs);
        Map<String, SuiteProblem> problems = new LinkedHashMap<>();
        Set<Pairing> pairings = new LinkedHashSet<>();
        for (TomlSection section : top.tables("problem")) {
            List<SuiteProblem> loaded = sources.load(section);
            List<String> labels = solverList.enteredFor(section);
            for (SuiteProblem problem : loaded) {
                for (String goal : goals(section.list("goals").isEmpty() ? top : section, problem)) {
                    labels.forEach(label -> pairings.add(new Pairing(new Task(problem.name(), goal), label)));
                }
                if (!labels.isEmpty()) {
                    register(problems, problem, section);
                }
            }
        }
        if (pairings.isEmpty()) {
            throw top.error("problem", "there is nothing to run; give a [[problem]] table, and a back end for it");
        }
        return new Suite(
                name,
                conditions,
                solverList.among(pairings),
                List.copyOf(problems.values()),
                List.copyOf(pairings),
                solverList.implied());
    }

    private static Conditions conditions(TomlSection top) {
        double timeout = top.parsed("timeout", Quantities::seconds).orElse(DEFAULT_SECONDS);
        Long memory = top.parsed("memory", Quantities::bytes).orElse(null);
        int repeats = top.smallNumber("repeats", DEFAULT_REPEATS);
        int warm = top.smallNumber("warm", 0);
        boolean repeatTimeouts = top.flag("repeat-timeouts", true);
        int threads = top.smallNumber("threads", 1);
        long seed = top.number("seed", 0L);
        String suspect = repeats < 1 ? "repeats" : warm < 0 ? "warm" : "threads";
        return top.at(suspect, () -> new Conditions(timeout, memory, repeats, warm, repeatTimeouts, threads, seed));
    }

    /** Returns the section's goals that mean something for the problem. */
    private static List<String> goals(TomlSection section, SuiteProblem problem) {
        List<String> listed = section.list("goals").isEmpty() ? List.of("count") : section.list("goals");
        Function<String, Optional<String>> mismatch =
                goal -> Task.goalNamed(goal).mismatch(problem.datasets().get(0));
        List<String> fitting = section.at(
                "goals",
                () -> listed.stream()
                        .filter(goal -> mismatch.apply(goal).isEmpty())
                        .toList());
        if (fitting.isEmpty()) {
            throw section.error(
                    "goals",
                    "no goal suits " + problem.name() + ": "
                            + mismatch.apply(listed.get(0)).orElseThrow());
        }
        return fitting;
    }

    private static void register(Map<String, SuiteProblem> problems, SuiteProblem problem, TomlSection section) {
        SuiteProblem sameName = problems.putIfAbsent(problem.name(), problem);
        if (sameName != null && !sameName.datasets().equals(problem.datasets())) {
            throw section.error(
                    "name", "two different problems are called " + problem.name() + "; give one another name");
        }
    }

    private static String shipped(String name) {
        return Uncheck.get(
                () -> IOUtils.toString(SuiteReader.class.getResource(name + ".toml"), StandardCharsets.UTF_8));
    }
}
