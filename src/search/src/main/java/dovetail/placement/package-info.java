/**
 * Where each piece of a tiling can lie, and the exact cover problem that follows from that. The checkers and the references stay away from this package, so that a fault here shows as a disagreement.
 */
@NullMarked
package dovetail.placement;

import org.jspecify.annotations.NullMarked;
