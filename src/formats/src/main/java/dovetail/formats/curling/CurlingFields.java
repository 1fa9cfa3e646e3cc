package dovetail.formats.curling;

import dovetail.formats.reader.Head;
import dovetail.formats.text.Normalization;
import dovetail.formats.text.Words;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.List;

/** The fields of a line in a Curling file, between spaces, commas or semicolons, perhaps in a spreadsheet's quotes. */
final class CurlingFields {
    private static final String SEPARATORS = " ,;\"，；、";

    /** No row within the limits has more, so that a huge line need not be split whole. */
    private static final int MOST = 10 * Limit.CURLING_SIDE.most();

    private CurlingFields() {}

    /** Returns the fields. Two commas or semicolons with nothing between make an empty one, except at the ends. */
    static List<String> of(String text) {
        String line = withoutComment(text);
        List<String> fields = new ArrayList<>();
        int at = 0;
        while (at < line.length() && fields.size() < MOST) {
            int commas = 0;
            for (; at < line.length() && isSeparator(line.charAt(at)); at++) {
                commas += line.charAt(at) == ' ' || line.charAt(at) == '"' ? 0 : 1;
            }
            int from = at;
            while (at < line.length() && !isSeparator(line.charAt(at))) {
                at++;
            }
            if (at > from) {
                if (commas > 1 && !fields.isEmpty()) {
                    fields.add("");
                }
                fields.add(Normalization.narrowed(line.substring(from, at)));
            }
        }
        return fields;
    }

    /** Returns whether the line has words or is a comment, and so is no mistyped row or header. */
    static boolean isTitle(String line) {
        return Head.isTitle(withoutComment(line)) || Head.isComment(line);
    }

    /** Returns whether the fields are a width and a height. */
    static boolean isSize(List<String> fields) {
        return fields.size() == 2 && Words.isNumber(fields.get(0)) && Words.isNumber(fields.get(1));
    }

    static boolean isBlank(String line) {
        return Words.consistsOf(line, SEPARATORS);
    }

    /** Returns a row's cells: its fields, or its characters if nothing separates them. */
    static List<String> cells(String line) {
        List<String> fields = of(line);
        if (fields.size() != 1 || fields.get(0).length() > MOST) {
            return fields;
        }
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < fields.get(0).length(); i++) {
            cells.add(fields.get(0).substring(i, i + 1));
        }
        return cells;
    }

    /** A # among cells is rather a block drawn by mistake, so a comment after cells starts with two slashes. */
    private static String withoutComment(String line) {
        int comment = line.indexOf("//");
        return comment > 0 && !Head.isComment(line) ? line.substring(0, comment) : line;
    }

    private static boolean isSeparator(char c) {
        return (c < '0' || c > '9') && SEPARATORS.indexOf(c) >= 0;
    }
}
