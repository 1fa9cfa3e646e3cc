/**
 * Runs one solver on one job: in this JVM, in a worker JVM, or as an external program.
 *
 * <p>A worker confines a hang or a native crash to one run. A job is one line of JSON on its standard input. It answers
 * on standard output with the records of {@code --format json}, between a record {@code ready} when it starts and a
 * record {@code done} for each job.
 */
@NullMarked
package dovetail.runner;

import org.jspecify.annotations.NullMarked;
