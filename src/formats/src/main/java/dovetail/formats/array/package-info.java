/** Arrays of rows as JSON and programming languages write them, which may hold a matrix or a Sudoku. */
@NullMarked
package dovetail.formats.array;

import org.jspecify.annotations.NullMarked;
