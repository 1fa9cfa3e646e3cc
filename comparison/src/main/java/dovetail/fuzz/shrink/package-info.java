/** Reduces a problem for as long as it keeps a property, such as showing a fault. */
@NullMarked
package dovetail.fuzz.shrink;

import org.jspecify.annotations.NullMarked;
