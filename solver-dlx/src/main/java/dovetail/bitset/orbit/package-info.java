/**
 * Counting by orbits: finds a cover problem's symmetries from its options alone, and keeps one of each set of subproblems
 * that they map onto each other. A count rests only on symmetries that {@code SymmetryCheck} has passed; all else here
 * can affect nothing but the speed.
 */
@NullMarked
package dovetail.bitset.orbit;

import org.jspecify.annotations.NullMarked;
