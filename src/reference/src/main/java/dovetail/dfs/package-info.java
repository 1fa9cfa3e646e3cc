/** The reference for Curling. */
@NullMarked
package dovetail.dfs;

import org.jspecify.annotations.NullMarked;
