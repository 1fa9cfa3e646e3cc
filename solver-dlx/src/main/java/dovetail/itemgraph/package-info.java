/** Orders of a problem's items that keep related items close, found from the options alone. */
@NullMarked
package dovetail.itemgraph;

import org.jspecify.annotations.NullMarked;
