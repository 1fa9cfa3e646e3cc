package dovetail.formats.solution;

import dovetail.model.Disassembly;

/**
 * What a file says of how a tiling comes apart, true or not.
 *
 * @param level as written, or empty if it is not given
 */
public record StatedMoves(Disassembly disassembly, String level) {}
