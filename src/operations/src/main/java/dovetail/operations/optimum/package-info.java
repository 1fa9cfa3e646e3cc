/** Solutions with the most pieces or the fewest options, found by asking any back end about bounded problems. */
@NullMarked
package dovetail.operations.optimum;

import org.jspecify.annotations.NullMarked;
