/** Small parts that several back ends need: their settings, a bounded list of the cheapest solutions, and rethrowing. */
@NullMarked
package dovetail.backend;

import org.jspecify.annotations.NullMarked;
