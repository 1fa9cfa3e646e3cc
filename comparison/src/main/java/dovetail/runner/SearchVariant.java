package dovetail.runner;

import dovetail.solver.Solver;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Another way to search for the same answer, which takes small problems through code that they would not reach.
 *
 * @param parts how many subproblems each back end that splits must aim for, or 0 to leave that to it
 * @param settings settings for one job, each keyed {@code BACKEND.KEY}
 */
public record SearchVariant(int parts, Map<String, String> settings) {
    /** Each back end searches as it would for a user. */
    public static final SearchVariant USUAL = new SearchVariant(0, Map.of());

    /** Copies the settings, in order of key. */
    public SearchVariant {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
    }

    /** Returns the back end with the settings that are addressed to it. */
    Solver configure(Solver solver) {
        String prefix = solver.name() + ".";
        Solver configured = solver;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            if (setting.getKey().startsWith(prefix)) {
                configured = configured.withSetting(setting.getKey().substring(prefix.length()), setting.getValue());
            }
        }
        return configured;
    }
}
