package dovetail.cli;

import dovetail.model.InputException;
import dovetail.runner.ExternalRunner;
import dovetail.runner.SolverRunner;
import dovetail.runner.Worker;
import dovetail.solver.Solver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which back ends and external programs take part in a cross-check. */
final class ParticipantOptions {
    private static final String NONE = "none";

    /** The plain back ends, the most trusted first. */
    private static final List<String> REFERENCES = List.of("backtrack", "dfs", "dlx");

    @Option(
            names = "--backends",
            split = ",",
            paramLabel = "NAME",
            description = "The back ends that take part, or none for external programs alone.")
    List<String> backends = new ArrayList<>();

    @Option(
            names = "--external",
            paramLabel = "NAME=COMMAND",
            description = "A program that takes part. It gets the problem on standard input, or as a file where the"
                    + " command has {}.")
    List<String> externals = new ArrayList<>();

    @Option(
            names = "--pattern",
            paramLabel = "NAME=REGEX",
            description = "Where the answer is in that program's output: the first group of the expression.")
    List<String> patterns = new ArrayList<>();

    @Mixin
    SettingOptions settings = new SettingOptions();

    /** Returns the back ends whose word settles a disagreement that the checker cannot. */
    static List<SolverRunner> references(Worker worker) {
        return REFERENCES.stream()
                .map(Installed.BACKENDS::named)
                .map(worker::runner)
                .toList();
    }

    /** Returns the back ends, each in a worker from the supplier, and then the external programs. */
    List<SolverRunner> runners(List<String> defaultBackends, Supplier<Worker> workers) {
        List<Solver> solvers = (backends.isEmpty() ? defaultBackends : backends)
                .stream()
                        .map(String::strip)
                        .filter(name -> !name.equalsIgnoreCase(NONE))
                        .map(WorkerCommand::backend)
                        .toList();
        Map<String, Map<String, String>> tuning = Tuning.share(settings.all(), solvers);
        List<SolverRunner> runners = new ArrayList<>();
        for (Solver solver : solvers) {
            runners.add(workers.get().runner(solver.name(), solver, tuning.getOrDefault(solver.name(), Map.of())));
        }
        Map<String, String> answers = patterns();
        commands()
                .forEach((name, command) ->
                        runners.add(new ExternalRunner(name, command, Optional.ofNullable(answers.get(name)))));
        if (runners.isEmpty()) {
            throw new InputException("no back end takes part; give --backends or --external");
        }
        return runners;
    }

    /** Returns the commands of the external programs, by name. */
    Map<String, String> commands() {
        return byName("--external", "NAME=COMMAND", externals);
    }

    /** Returns the patterns of the external programs that have one, by name. */
    Map<String, String> patterns() {
        Map<String, String> answers = byName("--pattern", "NAME=REGEX", patterns);
        for (String name : answers.keySet()) {
            if (!commands().containsKey(name)) {
                throw new InputException(
                        "--pattern names " + name + ", but no --external does; write --pattern NAME=REGEX");
            }
        }
        return answers;
    }

    /** Returns these options as words of a command line. */
    List<String> arguments() {
        List<String> words = new ArrayList<>();
        if (!backends.isEmpty()) {
            words.addAll(List.of("--backends", String.join(",", backends)));
        }
        externals.forEach(external -> words.addAll(List.of("--external", external)));
        patterns.forEach(pattern -> words.addAll(List.of("--pattern", pattern)));
        settings.all().forEach((key, value) -> words.addAll(List.of("--set", key + "=" + value)));
        return words;
    }

    private static Map<String, String> byName(String option, String form, List<String> assignments) {
        Map<String, String> byName = new LinkedHashMap<>();
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            String name = assignment.substring(0, Math.max(0, equals)).strip();
            if (name.isEmpty()) {
                throw new InputException(option + " " + assignment + " has no name; write " + option + " " + form);
            }
            if (byName.put(name, assignment.substring(equals + 1)) != null) {
                throw new InputException(option + " names " + name + " twice; give each program a name of its own");
            }
        }
        return byName;
    }
}
