/**
 * What the back ends share to write certificates, in the format of docs/certificates.md. The checker uses none of it,
 * and it uses none of the checker.
 */
@NullMarked
package dovetail.proof;

import org.jspecify.annotations.NullMarked;
