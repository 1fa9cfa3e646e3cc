/** The fast handwritten back ends for Curling 2.0: breadth-first and informed search. */
@NullMarked
package dovetail.curling;

import org.jspecify.annotations.NullMarked;
