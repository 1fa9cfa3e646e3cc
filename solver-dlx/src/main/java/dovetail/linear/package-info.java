/**
 * The linear relaxation of an exact cover problem, and two ways to solve it in floating point. Their results only
 * guide: whoever draws a conclusion from them checks it in integers.
 */
@NullMarked
package dovetail.linear;

import org.jspecify.annotations.NullMarked;
