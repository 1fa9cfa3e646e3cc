/** What the command line and the Spark job share as processes: streams, output files, Ctrl-C and exit codes. */
@NullMarked
package dovetail.operations.console;

import org.jspecify.annotations.NullMarked;
