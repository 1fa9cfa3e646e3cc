package dovetail.formats.matrix;

import dovetail.formats.text.Normalization;
import dovetail.formats.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What stands between the fields of a row. A semicolon or a tab is tried first, since a comma may be a decimal one. */
enum Delimiter {
    SEMICOLON(';'),
    TAB('\t'),
    COMMA(','),
    BAR('|'),
    SPACE(' '),
    /** Each character is a cell. */
    NONE(' ');

    private final char mark;

    Delimiter(char mark) {
        this.mark = mark;
    }

    /** Returns the delimiter that finds the most cells in a row. */
    static Delimiter of(String row) {
        if (Words.isNumber(Normalization.narrowed(row.strip()))) {
            return NONE;
        }
        Delimiter best = SPACE;
        int most = 0;
        for (Delimiter delimiter : values()) {
            int cells = delimiter != NONE && row.indexOf(delimiter.mark) >= 0 ? cells(delimiter.fields(row)) : 0;
            if (cells > most) {
                best = delimiter;
                most = cells;
            }
        }
        return best;
    }

    /** Returns how many of the fields are 0 or 1. */
    static int cells(List<String> fields) {
        int cells = 0;
        for (String field : fields) {
            cells += MatrixBuilder.value(field) == MatrixBuilder.NOT_A_CELL ? 0 : 1;
        }
        return cells;
    }

    /** Returns the fields, without the spaces around each and without empty ones at the end. */
    List<String> fields(String row) {
        // Two tabs may enclose an empty cell, so they are not one space.
        if (this == TAB ? row.indexOf('\t') < 0 : this == SPACE && row.strip().contains("\t\t")) {
            return this == TAB ? SPACE.fields(row) : TAB.fields(row);
        }
        String text = this == TAB ? row : row.replace('\t', ' ').strip();
        List<String> parts = this == NONE
                ? Arrays.asList(text.split(""))
                : text.indexOf('"') >= 0 ? QuotedFields.of(text, mark) : Words.parts(text, mark);
        List<String> fields = new ArrayList<>(parts.size());
        for (String part : parts) {
            String field = part.strip();
            if (this != SPACE || !field.isEmpty()) {
                fields.add(field.length() == 1 && field.charAt(0) > '~' ? Normalization.narrowed(field) : field);
            }
        }
        while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
            fields.remove(fields.size() - 1);
        }
        return fields;
    }
}
