/** The reference for tilings. It finds the orientations of the pieces and the symmetries of the puzzle itself. */
@NullMarked
package dovetail.backtrack;

import org.jspecify.annotations.NullMarked;
