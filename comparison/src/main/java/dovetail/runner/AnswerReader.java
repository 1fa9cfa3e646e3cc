package dovetail.runner;

import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.process.OutputCapture;
import dovetail.process.ResourceUsage;
import dovetail.solver.Goal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Finds the answer in what a program wrote. Output that leaves any doubt is no answer. */
final class AnswerReader {
    private static final Pattern KNUTH = Pattern.compile("\\bAltogether (\\d+) solutions?\\b");
    private static final Pattern WORD = Pattern.compile("(\\S+)");

    /** Bounded, since the time to convert a number grows with the square of its length. */
    private static final Pattern COUNT = Pattern.compile("\\d{1,100000}");

    private static final Pattern THROWS = Pattern.compile("-1|\\d{1,9}");

    private final Optional<Pattern> pattern;

    /** A program's exit status, standard output and standard error. */
    record Output(int status, String out, String err) {}

    AnswerReader(Optional<String> pattern) {
        this.pattern = pattern.map(AnswerReader::compile);
    }

    Reply read(Job job, Output output, ResourceUsage usage) {
        List<Answer> answers = job.kind() == Kind.CURLING
                ? throwCounts(output, job.datasets().size())
                : count(output).map(count -> Answer.ofCount(upToLimit(count, job.goal()))).stream()
                        .toList();
        if (!answers.isEmpty()) {
            return new Reply(Ending.FINISHED, "", answers, usage);
        }
        if (output.status() != 0) {
            String said = OutputCapture.excerpt(output.err());
            String detail = "exit status " + output.status() + (said.isEmpty() ? "" : ": " + said);
            return new Reply(Ending.CRASH, detail, List.of(), usage);
        }
        String said = OutputCapture.excerpt(output.out().isBlank() ? output.err() : output.out());
        String detail = "expected " + expectation(job) + ", but it wrote " + (said.isEmpty() ? "nothing" : said);
        return new Reply(Ending.UNREADABLE, detail, List.of(), usage);
    }

    private List<Answer> throwCounts(Output output, int datasets) {
        List<String> numbers = pattern.map(given -> matches(given, output)).orElseGet(() -> groups(WORD, output.out()));
        if (output.status() != 0
                || numbers.size() != datasets
                || !numbers.stream().allMatch(THROWS.asMatchPredicate())) {
            return List.of();
        }
        return numbers.stream().map(Integer::valueOf).map(Answer::ofThrows).toList();
    }

    private Optional<BigInteger> count(Output output) {
        if (output.status() == 0) {
            Optional<BigInteger> count = pattern.isPresent()
                    ? last(matches(pattern.get(), output)).flatMap(AnswerReader::number)
                    : number(output.out().strip());
            if (count.isPresent()) {
                return count;
            }
        }
        List<String> totals = groups(KNUTH, output.out() + "\n" + output.err());
        return totals.stream().distinct().count() == 1 ? number(totals.get(0)) : Optional.empty();
    }

    private String expectation(Job job) {
        int datasets = job.datasets().size();
        String numbers = datasets == 1 ? "one number" : datasets + " numbers";
        if (pattern.isPresent()) {
            return numbers + " matching " + pattern.get();
        }
        return job.kind() == Kind.CURLING ? numbers : "a lone number or \"Altogether N solutions\"";
    }

    private static BigInteger upToLimit(BigInteger count, Goal goal) {
        return goal.isLimited() ? count.min(BigInteger.valueOf(goal.limit())) : count;
    }

    private static Optional<BigInteger> number(String text) {
        return COUNT.matcher(text).matches() ? Optional.of(new BigInteger(text)) : Optional.empty();
    }

    private static Optional<String> last(List<String> matches) {
        return matches.isEmpty() ? Optional.empty() : Optional.of(matches.get(matches.size() - 1));
    }

    /** Returns the matches on standard output or, if there are none, on standard error. */
    private static List<String> matches(Pattern pattern, Output output) {
        List<String> matches = groups(pattern, output.out());
        return matches.isEmpty() ? groups(pattern, output.err()) : matches;
    }

    private static List<String> groups(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> String.valueOf(match.group(1)))
                .toList();
    }

    private static Pattern compile(String regex) {
        try {
            Pattern pattern = Pattern.compile(regex, Pattern.MULTILINE);
            if (pattern.matcher("").groupCount() == 0) {
                throw new InputException(
                        "the pattern " + regex + " has no group; put the number in brackets, as in total=(\\d+)");
            }
            return pattern;
        } catch (PatternSyntaxException e) {
            throw new InputException("the pattern " + regex + " is not a regular expression: " + e.getDescription(), e);
        }
    }
}
