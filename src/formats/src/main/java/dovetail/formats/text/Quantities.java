package dovetail.formats.text;

import dovetail.model.InputException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;

/** Reads times and amounts of memory as people write them. Anything else, and zero, is an {@link InputException}. */
public final class Quantities {
    private static final Map<String, Double> SECONDS =
            Map.of("ms", 1e-3, "", 1.0, "s", 1.0, "sec", 1.0, "m", 60.0, "min", 60.0, "h", 3_600.0, "d", 86_400.0);
    private static final Map<String, Double> BYTES =
            Map.of("m", 0x1p20, "mb", 0x1p20, "mib", 0x1p20, "g", 0x1p30, "gb", 0x1p30, "gib", 0x1p30);

    private Quantities() {}

    /** Returns the seconds in a time such as {@code 500ms}, {@code 1.5m} or {@code 2h}. A bare number is seconds. */
    public static double seconds(String text) {
        return amount(text, SECONDS, "a time above zero, such as 500ms, 30s, 5m or 2h");
    }

    /** Returns {@link #seconds} as a duration of at least a nanosecond. */
    public static Duration duration(String text) {
        return Duration.ofNanos(Math.max(1, Math.round(seconds(text) * 1e9)));
    }

    /** Returns the bytes in an amount such as {@code 512MB} or {@code 2GB}. */
    public static long bytes(String text) {
        return (long) amount(text, BYTES, "an amount of memory above zero, such as 512MB or 2GB");
    }

    private static double amount(String text, Map<String, Double> units, String wanted) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        int end = 0;
        while (end < word.length() && "0123456789.".indexOf(word.charAt(end)) >= 0) {
            end++;
        }
        String number = word.substring(0, end);
        String digits = number.replace(".", "");
        boolean decimal = !digits.isEmpty() && number.length() - digits.length() <= 1;
        double unit = units.getOrDefault(word.substring(end).strip(), 0.0);
        double amount = decimal ? Double.parseDouble(number) * unit : 0;
        if (!(amount > 0)) {
            throw new InputException("'" + text + "' is not " + wanted);
        }
        return amount;
    }
}
