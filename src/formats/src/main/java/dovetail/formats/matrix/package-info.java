/** Exact cover problems as 0/1 matrices: a row is an option, and a column is an item. */
@NullMarked
package dovetail.formats.matrix;

import org.jspecify.annotations.NullMarked;
