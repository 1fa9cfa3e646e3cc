package dovetail.formats.verify;

import dovetail.formats.solution.SolutionDigest;
import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.ExactCover;
import dovetail.model.Solution;
import dovetail.placement.Encoding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads solutions that have one option a line. Ours give each option's number or name, and a blank line separates them. In what
 * Knuth's programs print with {@code m1}, a line such as {@code 7:} starts each, and an option is known only by its items.
 */
final class OptionListReader {
    private static final Pattern KNUTH_HEADING = Pattern.compile("\\d++:( \\(total cost \\$\\d++\\))?");
    private static final Pattern KNUTH_REMARK = Pattern.compile(
            "(\\(\\d++ options?,|Altogether |The (\\d++ )?optimum |Option ignored |after \\d++ mems|\\$\\d).*+");
    private static final Pattern KNUTH_SUFFIX = Pattern.compile(" \\((\\d++ of \\d++|\\?)\\)( \\$\\d++ \\[-?\\d++])?$");
    private static final Pattern NUMBERED = Pattern.compile("(\\d{1,9}): (.++)");
    private static final Pattern COST =
            Pattern.compile(TextSolutions.COST + " *+(\\d{1,19})", Pattern.CASE_INSENSITIVE);

    /** Each line that may be an option or none doubles the readings of a solution. */
    private static final int MOST_DOUBTS = 12;

    private final Lines lines;
    private final Encoding encoding;
    private final ExactCover cover;
    private final SolutionVerifier verifier;
    private final OptionIndex index;
    private final Map<String, Integer> optionsByName;
    private boolean knuths;

    // The solution under way; its line is 0 if there is none.
    private long line;
    private final List<Integer> numbered = new ArrayList<>();
    private final Map<List<Integer>, Integer> unnumbered = new HashMap<>();
    private final List<List<Integer>> perhapsNull = new ArrayList<>();
    private OptionalLong cost = OptionalLong.empty();
    private @Nullable String fault;

    OptionListReader(Lines lines, Encoding encoding, Map<String, Integer> optionsByName, SolutionVerifier verifier) {
        this.optionsByName = optionsByName;
        this.lines = lines;
        this.encoding = encoding;
        this.verifier = verifier;
        cover = encoding.cover();
        index = new OptionIndex(encoding);
    }

    /** Returns whether the line is one with which the output of Knuth's programs starts. */
    static boolean isKnuths(String line) {
        return KNUTH_HEADING.matcher(line).matches()
                || KNUTH_REMARK.matcher(line).matches();
    }

    void read() {
        while (lines.next()) {
            String text = String.join(" ", Words.of(lines.text()));
            if (!knuths && readNamed(text)) {
                line = line == 0 ? lines.number() : line;
            } else if (KNUTH_HEADING.matcher(text).matches()) {
                finish();
                knuths = true;
                line = lines.number();
            } else if (!text.isEmpty()) {
                readLine(text);
            } else if (!knuths) {
                finish();
            }
        }
        finish();
    }

    /** Reads {@code name: items} or a name alone, or returns false if the line starts with no option's name. */
    private boolean readNamed(String text) {
        // A name may hold a colon, but the items after it do not.
        int colon = optionsByName.containsKey(text) ? -1 : text.lastIndexOf(':');
        String name = colon < 0 ? text : text.substring(0, colon);
        Integer option = optionsByName.get(name);
        if (option != null) {
            List<String> words = Words.of(colon < 0 ? "" : text.substring(colon + 1));
            add(option, "row " + name, words.isEmpty() ? Words.of(cover.describe(option)) : words);
        }
        return option != null;
    }

    private void readLine(String text) {
        List<String> words = Words.of(KNUTH_SUFFIX.matcher(text).replaceFirst(""));
        if (KNUTH_REMARK.matcher(text).matches() && index.find(words, knuths).isEmpty()) {
            if (text.startsWith("Altogether 0 ")) {
                verifier.answer(lines.number(), 1, SolutionVerifier.NONE);
            }
            return;
        }
        line = line == 0 ? lines.number() : line;
        Matcher option = NUMBERED.matcher(text);
        Matcher costLine = COST.matcher(text);
        if (option.matches()) {
            readNumbered(Integer.parseInt(option.group(1)), Words.of(option.group(2)));
        } else if (costLine.matches() && index.find(words, knuths).isEmpty()) {
            cost = OptionalLong.of(Long.parseUnsignedLong(costLine.group(1)));
        } else if (knuths || !text.equals(TextSolutions.EMPTY)) {
            readUnnumbered(words, !String.join(" ", words).equals(text));
        }
    }

    private void readNumbered(int number, List<String> words) {
        if (number < 1 || number > cover.optionCount()) {
            fail("there is no option " + number + "; they run from 1 to " + cover.optionCount());
        } else {
            add(number - 1, "option " + number, words);
        }
    }

    private void add(int option, String label, List<String> words) {
        if (!index.is(option, words)) {
            fail(label + " is " + cover.describe(option) + ", not " + String.join(" ", words));
        } else if (numbered.size() <= cover.optionCount()) {
            numbered.add(option);
        }
    }

    private void readUnnumbered(List<String> words, boolean suffixed) {
        List<Integer> equals = index.find(words, knuths);
        // DLX3 prints "null a" where item a gets no more options, and the same for an option of the items null and a.
        boolean nothing = knuths && words.size() == 2 && words.get(0).equals("null");
        if (nothing && suffixed && !equals.isEmpty() && cover.hasMultiplicities() && perhapsNull.size() < MOST_DOUBTS) {
            perhapsNull.add(equals);
        } else if (!equals.isEmpty()) {
            unnumbered.merge(equals, 1, Integer::sum);
        } else if (!nothing) {
            fail("the problem has no option " + String.join(" ", words));
        }
    }

    private void fail(String reason) {
        fault = fault != null ? fault : "line " + lines.number() + ": " + reason;
    }

    private void finish() {
        if (line > 0 && fault != null) {
            verifier.invalid(line, 1, fault);
        } else if (line > 0) {
            submit();
        }
        line = 0;
        numbered.clear();
        unnumbered.clear();
        perhapsNull.clear();
        cost = OptionalLong.empty();
        fault = null;
    }

    /** Judges the first valid reading, which may come as often as the text has valid ones. */
    private void submit() {
        Candidate chosen = candidate(0);
        long allowed = perhapsNull.isEmpty() ? chosen.lookalikes() : 0;
        SolutionDigest readings = perhapsNull.isEmpty() ? SolutionDigest.of(chosen.solution()) : SolutionDigest.EMPTY;
        for (int nulls = 0; !perhapsNull.isEmpty() && nulls < 1 << perhapsNull.size(); nulls++) {
            Candidate candidate = candidate(nulls);
            if (verifier.isValid(candidate.solution())) {
                chosen = allowed == 0 ? candidate : chosen;
                readings = readings.plus(SolutionDigest.of(candidate.solution()));
                allowed += candidate.lookalikes();
            }
        }
        verifier.solution(line, 1, chosen.solution(), readings, allowed, allowed > 1 ? OptionalLong.empty() : cost);
    }

    /**
     * Takes the first of equal options, and counts the solutions that would read the same with others of them.
     *
     * @param nulls a bit for each doubtful line that is taken for no option
     */
    private Candidate candidate(int nulls) {
        Map<List<Integer>, Integer> uses = new HashMap<>(unnumbered);
        for (int i = 0; i < perhapsNull.size(); i++) {
            uses.merge(perhapsNull.get(i), 1 - (nulls >> i & 1), Integer::sum);
        }
        List<Integer> chosen = new ArrayList<>(numbered);
        double lookalikes = 1;
        for (Map.Entry<List<Integer>, Integer> use : uses.entrySet()) {
            List<Integer> equals = use.getKey();
            for (int i = 0; i < Math.min(use.getValue(), equals.size() + 1); i++) {
                chosen.add(equals.get(i % equals.size()));
                lookalikes = lookalikes * (equals.size() - i) / (i + 1);
            }
        }
        int[] options = chosen.stream().mapToInt(Integer::intValue).toArray();
        return new Candidate(encoding.decode(options, options.length), Math.round(lookalikes));
    }

    private record Candidate(Solution solution, long lookalikes) {}
}
