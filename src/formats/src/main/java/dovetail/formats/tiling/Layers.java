package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.NumberedLine;
import dovetail.formats.text.Words;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.List;

/** Sorts the lines of a {@link Drawing} into layers, and takes off their common indentation. */
final class Layers {
    /** Even the widest labels, with their spaces, take fewer characters than this for each cell. */
    private static final int MOST_CHARACTERS_A_CELL = 8;

    private Layers() {}

    static List<List<NumberedLine>> split(List<NumberedLine> given, Lines source) {
        List<NumberedLine> lines = unindented(given);
        List<NumberedLine> filled = new ArrayList<>();
        boolean barred = false;
        long size = 0;
        for (NumberedLine line : lines) {
            if (!line.text().isEmpty()) {
                filled.add(line);
                barred |= line.text().indexOf('|') >= 0;
                size += line.text().length();
            }
            if (size > (long) MOST_CHARACTERS_A_CELL * Limit.BOARD_CELLS.most()) {
                throw source.error(line.line(), "too large: a drawing may have " + Limit.BOARD_CELLS.most() + " cells");
            }
        }
        if (filled.size() == 1 && filled.get(0).text().indexOf('/') >= 0) {
            // Here a space at the start would shift only the first row, so it cannot pass for indentation.
            return inline(given.get(firstFilled(given)));
        }
        return barred ? sideBySide(filled, source) : stacked(lines);
    }

    /** Returns the rows of a drawing in which every space counts, even beside a {@code /}. */
    static List<NumberedLine> flat(List<NumberedLine> given, Lines source) {
        List<List<NumberedLine>> layers = split(given, source);
        if (layers.size() > 1) {
            throw source.error(
                    layers.get(1).get(0).line(),
                    "hexagons and triangles have no layers; remove the blank line or the |, and draw an empty row with"
                            + " a mark that is no cell");
        }
        List<NumberedLine> filled =
                given.stream().filter(line -> !line.text().isBlank()).toList();
        if (filled.size() != 1) {
            return layers.isEmpty() ? List.of() : layers.get(0);
        }
        String text = filled.get(0).text().stripTrailing();
        return unindented(Words.parts(text.endsWith("/") ? text.substring(0, text.length() - 1) : text, '/').stream()
                .map(row -> new NumberedLine(filled.get(0).line(), row))
                .toList());
    }

    /** Refuses a tab that is not part of the indentation which all the rows share. */
    static void refuseTabs(List<NumberedLine> rows, Lines source) {
        List<NumberedLine> filled =
                rows.stream().filter(row -> !row.text().isBlank()).toList();
        String shared = filled.isEmpty() ? "" : filled.get(0).text();
        int length = shared.length() - shared.stripLeading().length();
        for (NumberedLine row : filled) {
            while (!row.text().regionMatches(0, shared, 0, length)) {
                length--;
            }
        }
        for (NumberedLine row : filled) {
            if (row.text().stripTrailing().indexOf('\t', length) >= 0) {
                throw source.error(
                        row.line(), "a tab in this drawing could stand for any number of positions; use spaces");
            }
        }
    }

    private static int firstFilled(List<NumberedLine> lines) {
        int index = 0;
        while (lines.get(index).text().isBlank()) {
            index++;
        }
        return index;
    }

    private static List<List<NumberedLine>> inline(NumberedLine line) {
        String text = line.text().stripTrailing();
        List<List<NumberedLine>> layers = new ArrayList<>();
        for (String layer : parts(text.endsWith("/") ? text.substring(0, text.length() - 1) : text, '|')) {
            List<NumberedLine> rows = new ArrayList<>();
            for (String row : parts(layer, '/')) {
                rows.add(new NumberedLine(line.line(), row));
            }
            layers.add(rows);
        }
        return layers;
    }

    private static List<List<NumberedLine>> sideBySide(List<NumberedLine> lines, Lines source) {
        List<List<NumberedLine>> layers = new ArrayList<>();
        for (NumberedLine line : lines) {
            List<String> parts = parts(line.text(), '|');
            if (!layers.isEmpty() && parts.size() != layers.size()) {
                throw source.error(
                        line.line(),
                        "the row has " + Words.counted(parts.size(), "layer") + ", and the first has " + layers.size()
                                + "; put | between the layers in every row");
            }
            for (int layer = 0; layer < parts.size(); layer++) {
                if (layer == layers.size()) {
                    layers.add(new ArrayList<>());
                }
                layers.get(layer).add(new NumberedLine(line.line(), parts.get(layer)));
            }
        }
        return layers;
    }

    private static List<List<NumberedLine>> stacked(List<NumberedLine> lines) {
        List<List<NumberedLine>> layers = new ArrayList<>();
        boolean afterBlank = true;
        for (NumberedLine line : lines) {
            if (!line.text().isEmpty()) {
                if (afterBlank) {
                    layers.add(new ArrayList<>());
                }
                layers.get(layers.size() - 1).add(line);
            }
            afterBlank = line.text().isEmpty();
        }
        return layers;
    }

    /** Splits at a separator, which may have a space on both sides. A space on one side only stays. */
    private static List<String> parts(String text, char separator) {
        List<String> parts = Words.parts(text.replace(" " + separator + " ", String.valueOf(separator)), separator);
        for (int i = 0; i < parts.size(); i++) {
            parts.set(i, parts.get(i).stripTrailing());
        }
        return parts;
    }

    private static List<NumberedLine> unindented(List<NumberedLine> lines) {
        int indent = Integer.MAX_VALUE;
        for (NumberedLine line : lines) {
            if (!line.text().isBlank()) {
                indent = Math.min(
                        indent,
                        line.text().length() - line.text().stripLeading().length());
            }
        }
        List<NumberedLine> result = new ArrayList<>();
        for (NumberedLine line : lines) {
            result.add(new NumberedLine(
                    line.line(),
                    line.text().isBlank() ? "" : line.text().substring(indent).stripTrailing()));
        }
        return result;
    }
}
