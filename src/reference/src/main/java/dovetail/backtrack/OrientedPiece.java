package dovetail.backtrack;

import dovetail.model.Cell;
import java.util.List;

/**
 * A piece in one orientation, measured from its <em>anchor</em>: the cell of it that the scan of the {@link EmptyCells}
 * meets first. On a board that wraps, that may be any of its cells.
 *
 * @param piece the piece's place in the puzzle's list
 * @param offsets the step from the anchor to each cell
 * @param colours the colour of each cell, or empty
 * @param sort the {@linkplain Surface#sort sort} of the anchor
 */
record OrientedPiece(int piece, List<Cell> offsets, String colours, int sort) {}
