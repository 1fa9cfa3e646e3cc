package dovetail.operations.harness;

import dovetail.model.InputException;
import dovetail.solver.Solver;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shares settings out among several back ends. */
final class SharedSettings {
    private SharedSettings() {}

    /**
     * Returns the settings of each back end, by its name. {@code BACKEND.KEY} goes to that back end, and a bare key to
     * all that take it.
     *
     * @throws InputException if a setting is for none of them
     */
    static Map<String, Map<String, String>> share(Map<String, String> settings, List<Solver> solvers) {
        Map<String, Map<String, String>> shares = new HashMap<>();
        settings.forEach((key, value) -> {
            boolean taken = false;
            for (Solver solver : solvers) {
                String prefix = solver.name() + ".";
                boolean addressed = key.startsWith(prefix);
                if (addressed || solvers.size() == 1 || takes(solver, key, value)) {
                    shares.computeIfAbsent(solver.name(), name -> new LinkedHashMap<>())
                            .put(addressed ? key.substring(prefix.length()) : key, value);
                    taken = true;
                }
            }
            if (!taken) {
                throw new InputException("none of the back ends takes " + key + "=" + value
                        + "; 'dovetail backends' lists the settings, and --set BACKEND.KEY=VALUE addresses one");
            }
        });
        return shares;
    }

    /** A back end that lists the key takes it even with a bad value, so that the user hears what is wrong with it. */
    private static boolean takes(Solver solver, String key, String value) {
        try {
            return solver.settings().containsKey(key)
                    || solver.withSetting(key, value).settings().containsKey(key);
        } catch (InputException unknown) {
            return false;
        }
    }
}
