/** Benchmarks: suite files, the runs, each in a fresh process and in shuffled order, and their stored results. */
@NullMarked
package dovetail.bench;

import org.jspecify.annotations.NullMarked;
