/** Solutions and summaries as JSON Lines, for scripts, workers and shards. */
@NullMarked
package dovetail.formats.json;

import org.jspecify.annotations.NullMarked;
