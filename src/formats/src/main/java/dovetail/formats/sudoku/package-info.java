/** Sudoku as a way of writing and printing an exact cover problem. */
@NullMarked
package dovetail.formats.sudoku;

import org.jspecify.annotations.NullMarked;
