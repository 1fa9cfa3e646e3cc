package dovetail.cli;

import dovetail.formats.json.JsonSolutions;
import dovetail.operations.print.Printer;
import dovetail.solver.Outcome;

/** What a puzzle command found, in each format. */
interface Findings {
    String text(boolean colour);

    /** Writes the records that come before the summary. */
    void json(JsonSolutions out);

    void svg(Printer out);

    /** Returns what the summary says. */
    Outcome outcome();
}
