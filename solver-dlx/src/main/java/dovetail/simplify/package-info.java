/**
 * Makes an exact cover problem smaller before it is searched, after Knuth's DLX-PRE, and splits it into independent
 * components. The solutions stay the same, one for one, with the same costs.
 */
@NullMarked
package dovetail.simplify;

import org.jspecify.annotations.NullMarked;
