package dovetail.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Finds the labels in a list that was cut at its commas, although a label may hold commas too. */
final class LabelList {
    private LabelList() {}

    /**
     * Returns the words with each longest run that spells a label joined into it. A run of words that are all labels
     * themselves stays as it is; in double quotes it is one word. Spaces around commas do not count.
     */
    static List<String> resolve(List<String> words, Collection<String> labels) {
        List<String> resolved = new ArrayList<>();
        int from = 0;
        while (from < words.size()) {
            int to = words.size();
            while (to > from + 1 && spelledBy(words.subList(from, to), labels).isEmpty()) {
                to--;
            }
            resolved.add(spelledBy(words.subList(from, to), labels).orElse(words.get(from)));
            from = to;
        }
        return resolved;
    }

    private static Optional<String> spelledBy(List<String> run, Collection<String> labels) {
        String text = tight(String.join(",", run).replaceAll("^\"(.*)\"$", "$1"));
        return labels.stream()
                .filter(label -> !labels.containsAll(run) && tight(label).equals(text))
                .findFirst();
    }

    /** A list that is cut at commas loses those at its end. */
    private static String tight(String text) {
        return text.strip().replaceAll("\\s*,\\s*", ",").replaceAll(",+$", "");
    }
}
