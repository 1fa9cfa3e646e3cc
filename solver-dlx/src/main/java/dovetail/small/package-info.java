/** A search of small exact covers that costs next to nothing to set up. */
@NullMarked
package dovetail.small;

import org.jspecify.annotations.NullMarked;
