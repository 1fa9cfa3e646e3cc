/**
 * Requests as JSON, and their answers as JSON Lines, for a front that serves other programs. A {@link
 * dovetail.operations.service.Service} answers in this JVM, and a {@link dovetail.operations.service.ServicePool} in
 * worker JVMs, where a search can exhaust the heap or ignore its deadline without harm to the caller.
 */
@NullMarked
package dovetail.operations.service;

import org.jspecify.annotations.NullMarked;
