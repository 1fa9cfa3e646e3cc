/** Decides from answers and evidence who is wrong, for {@code compare}, {@code fuzz} and {@code bench} alike. */
@NullMarked
package dovetail.judge;

import org.jspecify.annotations.NullMarked;
