package dovetail.formats.sudoku;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * The labels above and beside a grid, as data frames and books have them: numbers from 0 or 1, or letters, in order.
 * They look like cells, so they are labels only where the grid has a row or a column too many with them.
 *
 * @param header the line that labels the columns, or nothing
 * @param beside whether each row starts with a label
 */
record GridLabels(String header, boolean beside) {
    private static final GridLabels NONE = new GridLabels("", false);
    private static final String DELIMITERS = ",;\t| ";
    private static final int LINES_SEEN = 80;
    private static final int MOST_TITLES = 8;

    /** Returns the labels that the first lines of a text show. */
    static GridLabels of(List<String> lines) {
        List<String> filled = new ArrayList<>();
        for (String line : lines.subList(0, Math.min(lines.size(), LINES_SEEN))) {
            if (!Head.isComment(line) && !Words.consistsOf(line, "-+=|: \t─┼├┤┌┐└┘┬┴")) {
                filled.add(line);
            }
        }
        int starts = Math.min(filled.size() - 3, MOST_TITLES);
        for (int first = 0; first < starts; first++) {
            String above = first > 0 && labelCount(filled.get(first - 1)) > 0 ? filled.get(first - 1) : "";
            boolean belowCorner = !above.isEmpty() && labelEnd(above.replace("\"", "")) == 0;
            if (areLabelled(filled.subList(first, filled.size()), belowCorner)) {
                return new GridLabels(above, true);
            }
        }
        for (int first = 0; first < starts; first++) {
            if (isHeader(filled.get(first), filled.subList(first + 1, filled.size()))) {
                return new GridLabels(filled.get(first), false);
            }
            SudokuLine row = new SudokuLine(filled.get(first), false);
            if (SudokuLine.isWidth(row.width()) && row.fits(row.width()) && !row.isEmpty()) {
                break;
            }
        }
        return NONE;
    }

    /** Returns a line without its label, or nothing for the header. */
    String removedFrom(String line, boolean started) {
        if (!header.isEmpty() && line.equals(header) && (beside || !started)) {
            return "";
        }
        return beside && number(line.substring(0, labelEnd(line))) >= 0 ? afterLabel(line) : line;
    }

    /** Returns the end of the description of a reading. */
    String remark() {
        if (header.isEmpty()) {
            return beside ? ", with labels for the rows" : "";
        }
        return beside ? ", with labels for the rows and columns" : ", with labels for the columns";
    }

    /** Rows that end in an empty field may fit with their labels too. Then an empty corner above them decides. */
    private static boolean areLabelled(List<String> rows, boolean belowCorner) {
        int size = new SudokuLine(afterLabel(rows.get(0)), false).width();
        if (size > Math.min(rows.size(), Symbols.LARGEST_NUMBER) || !SudokuLine.isWidth(size)) {
            return false;
        }
        List<String> labels = new ArrayList<>();
        boolean fitWhole = true;
        for (String row : rows.subList(0, size)) {
            labels.add(row.substring(0, labelEnd(row)));
            fitWhole &= new SudokuLine(row, false).fits(size);
        }
        return areInOrder(labels) && (belowCorner || !fitWhole);
    }

    /** Beside empty fields, the 0 that starts a header is no blank, and the grid's empty rows count too. */
    private static boolean isHeader(String line, List<String> below) {
        int size = labelCount(line);
        int filled = 0;
        int empty = 0;
        long codes = 0;
        for (String text : size == 0 ? List.<String>of() : below) {
            SudokuLine row = new SudokuLine(text, false);
            empty += row.fits(size) && row.isEmpty() ? 1 : 0;
            filled += row.fits(size) && !row.isEmpty() ? 1 : 0;
            codes |= row.codeSet();
        }
        boolean loneZero = line.startsWith("0") && (codes & 1L << Symbols.ZERO) == 0;
        return size > 0 && (filled == size || (loneZero && filled + empty == size));
    }

    /** Returns how many labels the line has, perhaps after a corner, if they suit a grid, and otherwise 0. */
    private static int labelCount(String line) {
        List<String> words = Head.fields(line.replace("[,", "").replace('|', ' '));
        for (int corner = 0; corner < Math.min(words.size(), 3); corner++) {
            int count = words.size() - corner;
            if (count <= Symbols.LARGEST_NUMBER
                    && SudokuLine.isWidth(count)
                    && areInOrder(words.subList(corner, words.size()))) {
                return count;
            }
        }
        return 0;
    }

    private static boolean areInOrder(List<String> labels) {
        int start = number(labels.get(0));
        boolean counting = start == 0 || start == 1;
        for (int i = 1; i < labels.size(); i++) {
            counting &= number(labels.get(i)) == start + i;
        }
        return counting;
    }

    /** Returns the number in a label such as {@code 3}, {@code C}, {@code r3} or R's {@code [3,]}, or else -1. */
    private static int number(String label) {
        String text = SudokuLine.plain(Normalization.narrowed(label.strip()));
        for (char mark : "\"[],.:)".toCharArray()) {
            text = text.replace(String.valueOf(mark), "");
        }
        int code = text.isEmpty() ? Symbols.NO_CODE : Symbols.code(text.charAt(0));
        boolean letter = code >= Symbols.LETTER_A && code != Symbols.NO_CODE;
        String digits = letter ? text.substring(1) : text;
        if (letter && digits.isEmpty()) {
            return code - Symbols.LETTER_A + 1;
        }
        return digits.length() <= 2 && Words.isNumber(digits) ? Integer.parseInt(digits) : -1;
    }

    private static String afterLabel(String line) {
        return line.substring(Math.min(labelEnd(line) + 1, line.length()));
    }

    private static int labelEnd(String line) {
        int end = 0;
        while (end < line.length() && (line.charAt(end) == ' ' || line.charAt(end) == '|')) {
            end++;
        }
        while (end < line.length() && (DELIMITERS.indexOf(line.charAt(end)) < 0 || line.startsWith(",]", end))) {
            end++;
        }
        return end;
    }
}
