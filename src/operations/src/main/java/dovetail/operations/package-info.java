/**
 * What a user can ask for, as calls that every front shares: choose a back end, load a problem, search under a
 * deadline, count a share. docs/library.md lists the classes that are API.
 */
@NullMarked
package dovetail.operations;

import org.jspecify.annotations.NullMarked;
