/** Comparing, fuzzing and benchmarking as calls: it chooses who takes part, and hands them to the harness. */
@NullMarked
package dovetail.operations.harness;

import org.jspecify.annotations.NullMarked;
