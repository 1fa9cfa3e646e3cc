/** Small parts that several back ends need: their settings, and a bounded list of the cheapest solutions. */
@NullMarked
package dovetail.backend;

import org.jspecify.annotations.NullMarked;
