/**
 * Branch and bound for the cheapest solutions on the linear relaxation, and the ceilings on the cost under which it
 * runs. Floating point guides the search, but only {@link dovetail.cheapest.IntegerPrices} prunes it.
 */
@NullMarked
package dovetail.cheapest;

import org.jspecify.annotations.NullMarked;
