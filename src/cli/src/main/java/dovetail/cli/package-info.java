/**
 * The command line. Nothing here is API.
 *
 * <p>{@code Main} has {@code Parser} fill in one of the {@code Commands}, and runs it. A class {@code XCommand} parses,
 * calls {@link dovetail.operations} and prints; a class {@code XOptions} holds options that commands share.
 */
@NullMarked
package dovetail.cli;

import org.jspecify.annotations.NullMarked;
