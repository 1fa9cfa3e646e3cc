/**
 * The plain reference for tilings. It does its own geometry, so that a fault in the placement code that the other
 * back ends share shows up as a disagreement.
 */
@NullMarked
package dovetail.backtrack;

import org.jspecify.annotations.NullMarked;
