package dovetail.formats.tiling;

/**
 * One line of a drawing.
 *
 * @param line where it stands in its file, or 0 if it is not from one
 * @param text what is drawn
 */
public record DrawingRow(long line, String text) {}
