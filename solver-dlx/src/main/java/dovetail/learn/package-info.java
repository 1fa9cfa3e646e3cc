/**
 * Conflict-driven search for exact cover with colours and multiplicities. Items propagate natively, as counts; what is
 * learned from a conflict is a clause. Branching by failures follows Boussemart, Hemery, Lecoutre and Sais (ECAI 2004),
 * as in Knuth's SSXCC-WTD; the alternation of modes follows Biere's Kissat.
 */
@NullMarked
package dovetail.learn;

import org.jspecify.annotations.NullMarked;
