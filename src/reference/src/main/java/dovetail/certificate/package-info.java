/**
 * Checks certificates, so that a count, a least cost or a fewest number of throws need not be taken on a solver's word.
 * Nothing here uses a back end, an encoding or their geometry. docs/certificates.md gives the format, and why each rule
 * is sound.
 */
@NullMarked
package dovetail.certificate;

import org.jspecify.annotations.NullMarked;
