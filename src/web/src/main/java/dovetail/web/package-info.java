/** The page's server: it checks who is asking, serves the page's files, and passes requests to a pool of workers. */
@NullMarked
package dovetail.web;

import org.jspecify.annotations.NullMarked;
