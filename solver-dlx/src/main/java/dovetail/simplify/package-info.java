/**
 * Makes an exact cover problem smaller before it is searched, after Knuth's DLX-PRE, and splits it into independent
 * components. The solutions stay the same, one for one, with the same costs.
 *
 * <p>The work is at most a small multiple of the problem's size, plus a bonus for each option removed. The result is used if
 * it splits, or has lost a fifth of its options or items. The components are searched the smallest first.
 */
@NullMarked
package dovetail.simplify;

import org.jspecify.annotations.NullMarked;
