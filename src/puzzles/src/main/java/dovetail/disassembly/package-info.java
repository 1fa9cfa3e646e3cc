/** Takes assemblies apart by straight moves, after Bill Cutler's method. Sets of pieces slide along the axes, and nothing turns. */
@NullMarked
package dovetail.disassembly;

import org.jspecify.annotations.NullMarked;
