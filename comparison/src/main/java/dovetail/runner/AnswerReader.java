package dovetail.runner;

import dovetail.model.InputException;
import dovetail.model.Kind;
import dovetail.process.OutputCapture;
import dovetail.process.ResourceUsage;
import dovetail.solver.Goal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Finds the answer in what a program wrote. Output that leaves any doubt is no answer. */
final class AnswerReader {
    private static final Pattern KNUTH = Pattern.compile("\\bAltogether (\\d+) solutions?\\b");
    private static final Pattern KNUTH_TIMEOUT = Pattern.compile("\\bTIMEOUT!");
    private static final String COST_GROUP = "(?<cost>";
    private static final Pattern COST = Pattern.compile("\\d{1,18}");
    private static final Pattern WORD = Pattern.compile("(\\S+)");

    /** Bounded, since the time to convert a number grows with the square of its length. */
    private static final Pattern COUNT = Pattern.compile("\\d{1,100000}");

    private static final Pattern THROWS = Pattern.compile("-1|\\d{1,9}");

    private final Optional<Pattern> pattern;

    /** A program's exit status, standard output and standard error. */
    record Output(int status, String out, String err) {
        /** Java and the shells report signal N, up to 64, as 128 + N. Windows reports a crash as a negative status. */
        boolean endedBySignal() {
            return status < 0 || (status > 128 && status <= 192);
        }
    }

    AnswerReader(Optional<String> pattern) {
        this.pattern = pattern.map(AnswerReader::compile);
    }

    /** Returns whether the pattern finds the least cost, and not a count. */
    boolean readsCost() {
        return pattern.filter(given -> given.pattern().contains(COST_GROUP)).isPresent();
    }

    Reply read(Job job, Output output, ResourceUsage usage) {
        if (output.endedBySignal()) {
            return crash(output, usage);
        }
        List<Answer> answers = answers(job, output);
        if (KNUTH_TIMEOUT.matcher(output.out() + "\n" + output.err()).find()) {
            List<Answer> bounds = answers.stream()
                    .filter(answer -> answer.count().isPresent())
                    .map(answer -> new Answer(false, answer.count(), OptionalInt.empty()))
                    .toList();
            return new Reply(Ending.TIMEOUT, "it stopped itself with TIMEOUT!", bounds, usage);
        }
        if (!answers.isEmpty()) {
            return new Reply(Ending.FINISHED, layoutWarning(job, output), answers, usage);
        }
        if (output.status() != 0) {
            return crash(output, usage);
        }
        String said = OutputCapture.excerpt(output.out().isBlank() ? output.err() : output.out());
        String detail = "expected " + expectation(job) + ", but it wrote " + (said.isEmpty() ? "nothing" : said);
        return new Reply(Ending.UNREADABLE, detail, List.of(), usage);
    }

    /** A judge compares lines. A pattern says that the output is not meant for one. */
    private String layoutWarning(Job job, Output output) {
        List<String> lines = output.out().stripTrailing().lines().toList();
        if (job.kind() != Kind.CURLING || pattern.isPresent()) {
            return "";
        }
        if (lines.stream().anyMatch(line -> groups(WORD, line).size() > 1)) {
            return "it prints several answers on one line, which the judge would reject";
        }
        return lines.stream().anyMatch(String::isBlank) ? "it prints empty lines, which the judge would reject" : "";
    }

    private static Reply crash(Output output, ResourceUsage usage) {
        String said = OutputCapture.excerpt(output.err());
        String detail = "exit status " + output.status() + (said.isEmpty() ? "" : ": " + said);
        return new Reply(Ending.CRASH, detail, List.of(), usage);
    }

    private List<Answer> answers(Job job, Output output) {
        if (job.kind() == Kind.CURLING) {
            return throwCounts(output, job.datasets().size());
        }
        Optional<Answer> answer = readsCost()
                ? leastCost(output).map(Answer::ofLeastCost)
                : count(output).map(count -> Answer.ofCount(upToLimit(count, job.goal())));
        return answer.stream().toList();
    }

    /** Knuth's line of totals excuses the exit status here too. */
    private Optional<Long> leastCost(Output output) {
        return last(matches(pattern.orElseThrow(), output))
                .filter(text -> output.status() == 0 || count(output).isPresent())
                .filter(COST.asMatchPredicate())
                .map(Long::valueOf);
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
