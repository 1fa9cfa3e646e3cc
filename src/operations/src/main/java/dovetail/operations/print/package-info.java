/** Solutions, counts and the reports of the puzzle commands, as text, JSON Lines or SVG. */
@NullMarked
package dovetail.operations.print;

import org.jspecify.annotations.NullMarked;
