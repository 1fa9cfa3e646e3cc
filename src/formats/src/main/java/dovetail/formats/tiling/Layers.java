package dovetail.formats.tiling;

import dovetail.formats.text.Lines;
import dovetail.formats.text.Words;
import dovetail.model.Limit;
import java.util.ArrayList;
import java.util.List;

/** Sorts the lines of a {@link Drawing} into layers, and takes off their common indentation. */
final class Layers {
    /** Even the widest labels, with their spaces, take fewer characters than this for each cell. */
    private static final int MOST_CHARACTERS_A_CELL = 8;

    private Layers() {}

    static List<List<DrawingRow>> split(List<DrawingRow> given, Lines source) {
        List<DrawingRow> lines = unindented(given);
        List<DrawingRow> filled = new ArrayList<>();
        boolean barred = false;
        long size = 0;
        for (DrawingRow line : lines) {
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

    private static int firstFilled(List<DrawingRow> lines) {
        int index = 0;
        while (lines.get(index).text().isBlank()) {
            index++;
        }
        return index;
    }

    private static List<List<DrawingRow>> inline(DrawingRow line) {
        String text = line.text().stripTrailing();
        List<List<DrawingRow>> layers = new ArrayList<>();
        for (String layer : parts(text.endsWith("/") ? text.substring(0, text.length() - 1) : text, '|')) {
            List<DrawingRow> rows = new ArrayList<>();
            for (String row : parts(layer, '/')) {
                rows.add(new DrawingRow(line.line(), row));
            }
            layers.add(rows);
        }
        return layers;
    }

    private static List<List<DrawingRow>> sideBySide(List<DrawingRow> lines, Lines source) {
        List<List<DrawingRow>> layers = new ArrayList<>();
        for (DrawingRow line : lines) {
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
                layers.get(layer).add(new DrawingRow(line.line(), parts.get(layer)));
            }
        }
        return layers;
    }

    private static List<List<DrawingRow>> stacked(List<DrawingRow> lines) {
        List<List<DrawingRow>> layers = new ArrayList<>();
        boolean afterBlank = true;
        for (DrawingRow line : lines) {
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

    /** Splits at a separator, which may have a space on both sides. A space on one side only stays, as an error. */
    private static List<String> parts(String text, char separator) {
        List<String> parts = Words.parts(text.replace(" " + separator + " ", String.valueOf(separator)), separator);
        for (int i = 0; i < parts.size(); i++) {
            parts.set(i, parts.get(i).stripTrailing());
        }
        return parts;
    }

    private static List<DrawingRow> unindented(List<DrawingRow> lines) {
        int indent = Integer.MAX_VALUE;
        for (DrawingRow line : lines) {
            if (!line.text().isBlank()) {
                indent = Math.min(
                        indent,
                        line.text().length() - line.text().stripLeading().length());
            }
        }
        List<DrawingRow> result = new ArrayList<>();
        for (DrawingRow line : lines) {
            result.add(new DrawingRow(
                    line.line(),
                    line.text().isBlank() ? "" : line.text().substring(indent).stripTrailing()));
        }
        return result;
    }
}
