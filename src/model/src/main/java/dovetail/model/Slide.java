package dovetail.model;

import java.util.List;

/**
 * One move of a {@link Disassembly}: some pieces slide together in a straight line.
 *
 * @param pieces their places in the layout, from 0
 * @param distance in cells. For a move that separates, how far they go until they are past the others
 * @param separates whether they could slide on for ever. From then on they are a part of their own
 */
public record Slide(List<Integer> pieces, SlideDirection direction, int distance, boolean separates) {
    /** Copies the pieces. */
    public Slide {
        pieces = List.copyOf(pieces);
    }
}
