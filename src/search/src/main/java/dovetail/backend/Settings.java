package dovetail.backend;

import dovetail.model.InputException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The settings of a back end: the keys that it declares, the values that each key takes, and the values in force.
 * Settings are immutable. Values are declared in lower case, and may be given in any.
 */
public final class Settings {
    /** The key, {@code on} or {@code off}, that says whether a tiling's symmetry shortens the search. */
    public static final String SYMMETRY = "symmetry";

    /** The value that leaves a choice to the back end. */
    public static final String AUTO = "auto";

    /** No keys at all. */
    public static final Settings NONE = new Settings(Map.of(), Map.of(), Map.of());

    private final Map<String, List<String>> choices;
    private final Map<String, String> values;

    /** The keys that are refused, each with the reason. */
    private final Map<String, String> refused;

    private Settings(Map<String, List<String>> choices, Map<String, String> values, Map<String, String> refused) {
        this.choices = choices;
        this.values = values;
        this.refused = refused;
    }

    /** Returns settings whose only key is {@link #SYMMETRY}. */
    public static Settings symmetry(boolean byDefault) {
        return NONE.flag(SYMMETRY, byDefault);
    }

    /** Declares a key that is {@code on} or {@code off}. */
    public Settings flag(String key, boolean byDefault) {
        return choice(key, byDefault ? "on" : "off", List.of("on", "off"));
    }

    /** Declares a key that takes one of the allowed values. An error lists them in this order. */
    public Settings choice(String key, String byDefault, List<String> allowed) {
        return new Settings(plus(choices, key, allowed), values, refused).with(key, byDefault);
    }

    /** Declares a key that users will look for, but that would make answers wrong. */
    public Settings refusing(String key, String reason) {
        return new Settings(choices, values, plus(refused, key, reason));
    }

    /** Returns whether the key is declared, even if only to be refused. */
    public boolean declares(String key) {
        return choices.containsKey(key) || refused.containsKey(key);
    }

    /**
     * Returns these settings with another value for a declared key.
     *
     * @throws InputException if the key is refused, or does not take the value
     */
    public Settings with(String key, String value) {
        if (refused.containsKey(key)) {
            throw new InputException("the setting " + key + " is refused: " + refused.get(key));
        }
        List<String> allowed = Objects.requireNonNull(choices.get(key), key);
        String lowerCase = value.toLowerCase(Locale.ROOT);
        if (!allowed.contains(lowerCase)) {
            int last = allowed.size() - 1;
            throw new InputException(key + " is " + String.join(", ", allowed.subList(0, last)) + " or "
                    + allowed.get(last) + ", not " + value);
        }
        return new Settings(choices, plus(values, key, lowerCase), refused);
    }

    /** Returns the value of a key. */
    public String get(String key) {
        return Objects.requireNonNull(values.get(key), key);
    }

    /** Returns the one among an enum's {@code values()} that the key's value names. */
    public <E extends Enum<E>> E get(String key, E[] constants) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(get(key))) {
                return constant;
            }
        }
        throw new IllegalArgumentException("no constant is named " + get(key));
    }

    /** Returns whether a {@link #flag} is on. */
    public boolean isOn(String key) {
        return get(key).equals("on");
    }

    /** Returns the value of every key, in order of key. */
    public Map<String, String> values() {
        return Collections.unmodifiableMap(values);
    }

    private static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
        Map<String, V> larger = new TreeMap<>(map);
        larger.put(key, value);
        return larger;
    }
}
