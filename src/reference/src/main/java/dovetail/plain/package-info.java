/** The reference for exact cover. */
@NullMarked
package dovetail.plain;

import org.jspecify.annotations.NullMarked;
