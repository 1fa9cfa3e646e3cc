/** Reads and writes the {@code .xmpuzzle} files of BurrTools, by Andreas Röver, on the cube grid. */
@NullMarked
package dovetail.formats.burrtools;

import org.jspecify.annotations.NullMarked;
