package dovetail.formats.text;

/**
 * A line of text with its place.
 *
 * @param line where it stands in its file, or 0 if it is not from one
 * @param text the line, without its end
 */
public record NumberedLine(long line, String text) {}
