package dovetail.formats.verify;

import dovetail.formats.solution.CurlingAnswers;
import dovetail.formats.text.Lines;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.Words;
import dovetail.model.Route;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads Curling answers: {@code 3 RDL}, {@code RDL}, {@code 3} or {@code -1}. Each line is for the next board, unless
 * there is only one board or a line such as {@code dataset 2} has said which.
 */
final class RouteReader {
    private static final Pattern ANSWER =
            Pattern.compile("(-1|\\d{1,9})?[ ,;:]*+([UDLR][UDLR ,]*+)?[,;]*+", Pattern.CASE_INSENSITIVE);
    private static final Pattern HEADING =
            Pattern.compile(CurlingAnswers.HEADING + " ++(\\d{1,9}):?", Pattern.CASE_INSENSITIVE);
    private static final Pattern REPLAY = Pattern.compile("start|throw \\d++: .*+|[.#Gox^v<> ]++");

    private final Lines lines;
    private final int boards;
    private final SolutionVerifier verifier;
    private boolean headed;
    private int dataset;

    RouteReader(Lines lines, int boards, SolutionVerifier verifier) {
        this.lines = lines;
        this.boards = boards;
        this.verifier = verifier;
    }

    /** Returns a dataset's number if the problem has that many. */
    static int dataset(int number, int boards, Lines lines) {
        if (number < 1 || number > boards) {
            throw lines.error(
                    "this is for dataset " + number + ", but the problem has " + Words.counted(boards, "dataset")
                            + "; for several routes a board, put a line such as 'dataset 2' before each board's");
        }
        return number;
    }

    void read() {
        while (lines.nextFilled()) {
            String line = Normalization.narrowed(lines.text()).replace('−', '-').strip();
            Matcher heading = HEADING.matcher(line);
            if (heading.matches()) {
                headed = true;
                dataset = dataset(Integer.parseInt(heading.group(1)), boards, lines);
            } else if (!REPLAY.matcher(line).matches()) {
                if (!headed) {
                    dataset = dataset(boards == 1 ? 1 : dataset + 1, boards, lines);
                }
                readAnswer(line);
            }
        }
        if (!headed && dataset > 0 && dataset < boards) {
            throw lines.error(
                    "the answers end after " + dataset + " of the " + boards + " datasets; give one line for each");
        }
    }

    private void readAnswer(String line) {
        if (line.startsWith(">=")) {
            lines.warn(lines.number(), "dataset " + dataset + " has only a lower bound, which is not checked");
            return;
        }
        Matcher answer = ANSWER.matcher(line);
        if (!answer.matches() || (answer.group(1) == null && answer.group(2) == null)) {
            throw lines.error("expected an answer such as 3 RDL, RDL, 3 or -1, but found '" + line + "'");
        }
        if (answer.group(2) == null) {
            verifier.answer(lines.number(), dataset, Integer.parseInt(answer.group(1)));
            return;
        }
        Route route = Route.of(answer.group(2).replace(" ", "").replace(",", ""));
        if (answer.group(1) == null || Integer.parseInt(answer.group(1)) == route.length()) {
            verifier.solution(lines.number(), dataset, route);
        } else {
            verifier.invalid(
                    lines.number(),
                    dataset,
                    "it says " + answer.group(1) + ", but the route has " + Words.counted(route.length(), "throw"));
        }
    }
}
