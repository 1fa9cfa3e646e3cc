package dovetail.formats.reader;

/**
 * What a reader is told besides the text.
 *
 * @param maxThrows the limit for Curling boards, whose files have no place for one
 * @param guessed whether only the content suggests the format, and neither the user nor the extension
 * @param problem which of a BurrTools file's problems is wanted, from 1; or 0 if the user has not said
 */
public record ReadOptions(int maxThrows, boolean guessed, int problem) {}
