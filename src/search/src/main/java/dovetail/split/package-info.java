/**
 * Subproblems of an encoded problem, and the code that makes, shares out and adds up subproblems for
 * symmetry, threads, checkpoints and shards.
 */
@NullMarked
package dovetail.split;

import org.jspecify.annotations.NullMarked;
