/**
 * Families of problems from across the field of exact cover, made to any size. A name means the same problem on every
 * machine: the only randomness is {@link java.util.Random}'s, which Java specifies.
 */
@NullMarked
package dovetail.families;

import org.jspecify.annotations.NullMarked;
