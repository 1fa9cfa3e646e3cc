/** Asks several solvers the same question, compares their solutions and numbers, and gives a table and a verdict. */
@NullMarked
package dovetail.compare;

import org.jspecify.annotations.NullMarked;
