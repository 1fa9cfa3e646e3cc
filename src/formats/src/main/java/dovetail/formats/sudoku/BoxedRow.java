package dovetail.formats.sudoku;

import dovetail.formats.text.Words;
import java.util.List;

/** Rows drawn between bars with spaces for blanks, such as {@code | 3 6   |     7 |   4   |}, where places tell the cells. */
final class BoxedRow {
    private BoxedRow() {}

    /** Returns whether the lines draw their grids so. They then have no other blank, and a row is short without its spaces. */
    static boolean areDrawn(List<String> lines) {
        boolean isShort = false;
        for (String line : lines) {
            String dotted = withDots(line);
            if (!dotted.equals(line)) {
                SudokuLine row = new SudokuLine(line, false);
                if (row.hasBlanks() && !row.isEmpty()) {
                    return false;
                }
                isShort |= row.codes.length > 0 && !row.isTable && !SudokuLine.isWidth(row.codes.length);
            }
        }
        return isShort;
    }

    /** Returns such a row with a dot for each blank, and any other line as it is. */
    static String withDots(String line) {
        String text = line.strip().replace('│', '|').replace('┃', '|').replace('║', '|');
        if (text.length() < 3 || !text.startsWith("|") || !text.endsWith("|") || text.contains("--")) {
            return line;
        }
        List<String> boxes = Words.parts(text.substring(1, text.length() - 1), '|');
        int length = boxes.get(0).length();
        boolean spaced = length % 2 == 1 && length >= 5 && (length > 5 || boxes.size() < 5);
        StringBuilder row = new StringBuilder();
        for (String box : boxes) {
            for (int at = 0; at < box.length(); at++) {
                if (!spaced || at % 2 == 1) {
                    row.append(box.charAt(at) == ' ' ? '.' : box.charAt(at));
                } else if (box.charAt(at) != ' ') {
                    return line;
                }
            }
            if (box.length() != length) {
                return line;
            }
            row.append('|');
        }
        int cells = row.length() - boxes.size();
        return boxes.size() > 1 && boxes.size() <= 5 && SudokuLine.isWidth(cells) ? row.toString() : line;
    }
}
