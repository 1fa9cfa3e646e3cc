/**
 * The tuned back end. It chooses between two word-parallel searches, each in a package of its own.
 *
 * <p>Unless the sweep is plainly quick, the probes that choose go into the subproblems that are left once symmetry is broken:
 * on a hollow solid, breaking it helps the matrix far more than the sweep.
 */
@NullMarked
package dovetail.bitset;

import org.jspecify.annotations.NullMarked;
