/** Cross-checks solvers on generated problems, shrinks the first that shows a fault, and diagnoses it. */
@NullMarked
package dovetail.fuzz;

import org.jspecify.annotations.NullMarked;
