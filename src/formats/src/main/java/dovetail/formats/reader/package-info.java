/** What the reader of a format of problem files is given, and what it returns. */
@NullMarked
package dovetail.formats.reader;

import org.jspecify.annotations.NullMarked;
