package dovetail.bench;

import dovetail.catalog.Spelling;
import dovetail.formats.text.TomlSection;
import dovetail.model.InputException;
import dovetail.solver.Solver;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The solvers that a suite can name, and which of them are entered for each problem. */
final class SuiteSolvers {
    /** It runs one of the others, so it takes part only when asked to. */
    private static final String AUTO = "auto";

    private static final String NONE = "none";

    /** The back ends of the first release. A suite or its results may be older than any other. */
    private static final Set<String> ORIGINAL =
            Set.of(AUTO, "dlx", "bitset", "memo", "backtrack", "bfs", "dfs", "astar", "choco", "cpsat");

    private final Map<String, Solver> solvers = new LinkedHashMap<>();
    private final Map<String, SolverConfig> configs = new LinkedHashMap<>();
    private final List<String> selection;
    private final List<String> programs;
    private final List<String> general;
    private final boolean shipped;
    private final Set<String> named = new HashSet<>();
    private final Set<String> declared = new HashSet<>();

    SuiteSolvers(
            TomlSection top,
            boolean shipped,
            List<Solver> backends,
            List<String> selection,
            List<SolverConfig> programs) {
        this.shipped = shipped;
        for (Solver solver : backends) {
            solvers.put(solver.name(), solver);
            configs.put(solver.name(), SolverConfig.backend(solver.name()));
        }
        for (TomlSection section : top.tables("backend")) {
            SolverConfig config = declared(section);
            section.at("label", () -> add(config));
        }
        List<String> everyone =
                configs.keySet().stream().filter(label -> !label.equals(AUTO)).toList();
        List<String> listed = listed(top);
        this.programs = programs.stream().map(this::add).toList();
        this.selection = LabelList.resolve(selection, configs.keySet());
        named.addAll(this.selection);
        if (selection.isEmpty()) {
            general = listed.isEmpty() ? everyone : listed;
        } else {
            general = known(this.selection.stream()
                    .filter(label -> !label.equals(NONE) || declared.contains(NONE))
                    .toList());
        }
    }

    List<String> enteredFor(TomlSection problem) {
        List<String> own = listed(problem);
        Stream<String> labels = own.isEmpty()
                ? general.stream()
                : own.stream().filter(label -> selection.isEmpty() || selection.contains(label));
        return Stream.concat(labels, programs.stream()).distinct().toList();
    }

    /** Returns the solvers that have a part in these pairings. */
    List<SolverConfig> among(Collection<Pairing> pairings) {
        Set<String> labels = pairings.stream().map(Pairing::backend).collect(Collectors.toSet());
        return configs.values().stream()
                .filter(config -> labels.contains(config.label()))
                .toList();
    }

    /** Returns the newer back ends that no list of the user's has named so far. */
    Set<String> implied() {
        return solvers.keySet().stream()
                .filter(name -> !ORIGINAL.contains(name) && !named.contains(name) && !declared.contains(name))
                .collect(Collectors.toSet());
    }

    private SolverConfig declared(TomlSection section) {
        String label = section.optionalText("label")
                .filter(text -> !text.isBlank())
                .orElseThrow(() -> section.error("label", "a [[backend]] needs a label"));
        Optional<String> command = section.optionalText("command");
        if (command.isPresent()) {
            section.allowOnly("label", "command", "pattern");
            return SolverConfig.external(
                    label, command.get(), section.optionalText("pattern").orElse(null));
        }
        section.allowOnly("label", "name", "settings", "command");
        String name = section.optionalText("name")
                .orElseThrow(() -> section.error("label", label + " needs the name of a back end, or a command"));
        Solver solver = solvers.get(name);
        if (solver == null) {
            throw section.error("name", unknown(name, solvers.keySet()));
        }
        Map<String, String> settings = section.map("settings");
        settings.forEach((key, value) -> section.at("settings", () -> solver.withSetting(key, value)));
        return new SolverConfig(label, name, settings, null, null);
    }

    /** A label hides a newer back end of the same name, since it may have been chosen first. */
    private String add(SolverConfig config) {
        if (ORIGINAL.contains(config.label()) || !declared.add(config.label())) {
            throw new InputException("the label " + config.label() + " is taken; choose another");
        }
        configs.put(config.label(), config);
        return config.label();
    }

    private List<String> listed(TomlSection section) {
        List<String> labels = section.list("backends");
        if (!shipped) {
            named.addAll(labels);
        }
        return section.at("backends", () -> known(labels));
    }

    private List<String> known(List<String> labels) {
        for (String label : labels) {
            if (!configs.containsKey(label)) {
                throw new InputException(unknown(label, configs.keySet()));
            }
        }
        return labels;
    }

    private static String unknown(String name, Collection<String> known) {
        return "unknown back end " + name + "; " + Spelling.advice(name, known);
    }
}
