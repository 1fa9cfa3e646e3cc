package dovetail.formats.verify;

import dovetail.formats.solution.TextSolutions;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.ExactCover;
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
 * Reads solutions that have one option a line. Ours give each option's number, and a blank line separates them. In what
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

    private final Lines lines;
    private final Encoding encoding;
    private final ExactCover cover;
    private final SolutionVerifier verifier;
    private final OptionIndex index;
    private boolean knuths;

    // The solution under way; its line is 0 if there is none.
    private long line;
    private final List<Integer> numbered = new ArrayList<>();
    private final Map<List<Integer>, Integer> unnumbered = new HashMap<>();
    private OptionalLong cost = OptionalLong.empty();
    private @Nullable String fault;

    OptionListReader(Lines lines, Encoding encoding, SolutionVerifier verifier) {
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
            if (KNUTH_HEADING.matcher(text).matches()) {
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

    private void readLine(String text) {
        if (KNUTH_REMARK.matcher(text).matches()
                && index.find(Words.of(text), knuths).isEmpty()) {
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
        } else if (costLine.matches() && index.find(Words.of(text), knuths).isEmpty()) {
            cost = OptionalLong.of(Long.parseUnsignedLong(costLine.group(1)));
        } else if (!text.equals(TextSolutions.EMPTY)) {
            readUnnumbered(Words.of(KNUTH_SUFFIX.matcher(text).replaceFirst("")));
        }
    }

    private void readNumbered(int number, List<String> words) {
        if (number < 1 || number > cover.optionCount()) {
            fail("there is no option " + number + "; they run from 1 to " + cover.optionCount());
        } else if (!index.is(number - 1, words)) {
            fail("option " + number + " is " + cover.describe(number - 1) + ", not " + String.join(" ", words));
        } else if (numbered.size() <= cover.optionCount()) {
            numbered.add(number - 1);
        }
    }

    private void readUnnumbered(List<String> words) {
        List<Integer> equals = index.find(words, knuths);
        // DLX3 prints "null a" where item a gets no more options.
        boolean nothing = knuths && words.size() == 2 && words.get(0).equals("null");
        if (!equals.isEmpty()) {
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
        cost = OptionalLong.empty();
        fault = null;
    }

    /** Takes the first of equal options, and counts the solutions that would read the same with others of them. */
    private void submit() {
        double lookalikes = 1;
        for (Map.Entry<List<Integer>, Integer> use : unnumbered.entrySet()) {
            List<Integer> equals = use.getKey();
            for (int i = 0; i < Math.min(use.getValue(), equals.size() + 1); i++) {
                numbered.add(equals.get(i % equals.size()));
                lookalikes = lookalikes * (equals.size() - i) / (i + 1);
            }
        }
        int[] options = numbered.stream().mapToInt(Integer::intValue).toArray();
        long allowed = Math.round(lookalikes);
        verifier.solution(
                line, 1, encoding.decode(options, options.length), allowed, allowed > 1 ? OptionalLong.empty() : cost);
    }
}
