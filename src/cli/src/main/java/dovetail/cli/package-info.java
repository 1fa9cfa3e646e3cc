/**
 * The command line. A command class parses, calls the library and prints; what commands share is in the option
 * mixins and the {@link dovetail.operations.console.Console}. Nothing here is API.
 */
@NullMarked
package dovetail.cli;

import org.jspecify.annotations.NullMarked;
