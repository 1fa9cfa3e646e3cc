/**
 * Refutation by item weights under which no selection of options can add up, as the colours of a chessboard refute the
 * mutilated board. {@link dovetail.weights.WeightSearch} looks for them.
 */
@NullMarked
package dovetail.weights;

import org.jspecify.annotations.NullMarked;
