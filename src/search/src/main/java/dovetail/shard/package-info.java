/**
 * Counts that are done piecemeal: the parts of one share, the counts of those that are finished, the sum of the
 * shares, and how a count would scale.
 */
@NullMarked
package dovetail.shard;

import org.jspecify.annotations.NullMarked;
