/**
 * What the two constraint programming back ends share: their base class, and the geometry of Curling.
 * Nothing here touches a solver library. It is not API.
 */
@NullMarked
package dovetail.cp;

import org.jspecify.annotations.NullMarked;
