/**
 * What the references have in common. A reference reads the problem itself and shares no logic with the back ends that
 * it checks, so that a fault in theirs shows as a disagreement. What looks like a copy of their code is meant to be one.
 */
@NullMarked
package dovetail.reference;

import org.jspecify.annotations.NullMarked;
