/** The default back end: it simplifies a problem, and lets the other back ends take turns on it. */
@NullMarked
package dovetail.auto;

import org.jspecify.annotations.NullMarked;
