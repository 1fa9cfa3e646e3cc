package dovetail.backtrack;

import dovetail.model.Cell;

/**
 * A piece in one orientation, measured from its <em>anchor</em>: the cell of it that the scan of the {@link EmptyCells} meets
 * first.
 *
 * @param piece the piece's place in the puzzle's list
 * @param offsets what each cell adds to the anchor's position
 * @param colours the colour of each cell, or empty
 * @param near the offset from the anchor to the near corner of the box around the piece
 * @param far the offset to the far corner
 */
@SuppressWarnings("ArrayRecordComponent") // Read in the innermost loop; these are never compared or shared.
record OrientedPiece(int piece, int[] offsets, String colours, Cell near, Cell far) {}
