package dovetail.bench;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A benchmark that is ready to run.
 *
 * @param name the name of the shipped suite or of the file
 * @param conditions what all runs share
 * @param configs the back ends and programs that are entered for something
 * @param problems the problems
 * @param pairings who is entered for what
 * @param implied the back ends, newer than the first release, that take part although the user did not name them
 */
public record Suite(
        String name,
        Conditions conditions,
        List<SolverConfig> configs,
        List<SuiteProblem> problems,
        List<Pairing> pairings,
        Set<String> implied) {
    /** Copies the lists. */
    public Suite {
        configs = List.copyOf(configs);
        problems = List.copyOf(problems);
        pairings = List.copyOf(pairings);
        implied = Set.copyOf(implied);
    }

    /** Returns this suite under other conditions. */
    public Suite withConditions(Conditions conditions) {
        return new Suite(name, conditions, configs, problems, pairings, implied);
    }

    /** Returns this suite with settings for its back ends, by their own names. A label's own settings prevail. */
    public Suite withSettings(Map<String, Map<String, String>> settings) {
        List<SolverConfig> tuned = configs.stream()
                .map(config -> config.backend() == null
                        ? config
                        : config.withDefaults(settings.getOrDefault(config.backend(), Map.of())))
                .toList();
        return new Suite(name, conditions, tuned, problems, pairings, implied);
    }
}
