/**
 * Conflict-driven search for exact cover with colours and multiplicities. Items propagate natively, as counts; what is
 * learned from a conflict is a clause. Branching by failures follows Boussemart, Hemery, Lecoutre and Sais (ECAI 2004),
 * as in Knuth's SSXCC-WTD; the alternation of modes follows Biere's Kissat.
 *
 * <p>The modes that learn share their clauses, and steer towards the longest assignment without a conflict. They get most of
 * the work while their clauses leave out some of the decision levels. Otherwise diving gets it, or backtracking once the end of
 * its tree is in sight.
 */
@NullMarked
package dovetail.learn;

import org.jspecify.annotations.NullMarked;
