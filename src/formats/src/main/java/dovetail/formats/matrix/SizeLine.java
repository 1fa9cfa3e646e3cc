package dovetail.formats.matrix;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Lines;
import dovetail.model.Limit;
import java.util.List;

/**
 * The line of one or two numbers above a matrix.
 *
 * @param line where it is
 * @param first the first number
 * @param second the second, or 0
 */
record SizeLine(long line, int first, int second) {
    /** Returns whether the text starts with one, and goes on. */
    static boolean starts(List<String> body) {
        List<String> numbers = body.size() < 2 ? List.of() : Head.numbers(body.get(0));
        // 1, 1 0 and 1,,1 are rows.
        boolean row = !numbers.isEmpty()
                && Delimiter.cells(numbers) == numbers.size()
                && (numbers.size() == 1
                        || numbers.contains("0")
                        || Delimiter.of(body.get(0)).fields(body.get(0)).size() > 2);
        return !numbers.isEmpty() && numbers.size() <= 2 && !row;
    }

    /** Reads the first line that is no title. */
    static SizeLine read(Lines lines) {
        List<String> numbers = Head.skipTitles(lines) ? Head.numbers(lines.text()) : List.of();
        if (numbers.isEmpty() || numbers.size() > 2) {
            throw lines.error("expected the size of the matrix, as one or two numbers");
        }
        int first = lines.wholeNumber(numbers.get(0), "the size", Limit.OPTIONS.most());
        int second = numbers.size() == 1 ? 0 : lines.wholeNumber(numbers.get(1), "the size", Limit.OPTIONS.most());
        return new SizeLine(lines.number(), first, second);
    }

    /** Starts a matrix of {@link #first} columns, of which the first {@link #second} are secondary. */
    MatrixBuilder columns(Lines lines, int firstName) {
        List<String> names = MatrixBuilder.numbered(lines, first, firstName);
        if (second >= first) {
            throw lines.error(line, second + " secondary columns among " + first + " leave no primary one");
        }
        return new MatrixBuilder(lines, names, second);
    }
}
