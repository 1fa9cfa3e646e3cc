/** Exact cover problems as lists of options: Knuth's format, miniexact's two, and the OR-Library's. */
@NullMarked
package dovetail.formats.cover;

import org.jspecify.annotations.NullMarked;
