package dovetail.placement;

import dovetail.model.ExactCover;
import dovetail.model.InputException;
import dovetail.model.Problem;
import dovetail.model.Solution;
import dovetail.model.Tiling;
import dovetail.model.Transform;

/** A cover or tiling problem seen as an exact cover problem, with solutions that correspond one to one. */
public sealed interface Encoding permits CoverEncoding, TilingEncoding {
    /**
     * Encodes a problem.
     *
     * @throws InputException if it is a Curling board, or has too many placements
     */
    static Encoding of(Problem<?> problem) {
        if (problem instanceof ExactCover cover) {
            return new CoverEncoding(cover);
        }
        if (problem instanceof Tiling tiling) {
            return new TilingEncoding(tiling);
        }
        throw new InputException("a Curling board has no exact cover encoding; give a cover or tiling problem");
    }

    /** Returns the exact cover problem. */
    ExactCover cover();

    /** Returns the original problem's solution made of the first {@code length} of these options. */
    Solution decode(int[] options, int length);

    /** Returns whether some item is a piece that is used exactly once, on which symmetry can be broken to most effect. */
    default boolean hasSinglePiece() {
        return false;
    }

    /**
     * Returns the problem's known symmetries, as one bit at each {@link Transform#id}. The identity is always one. On any
     * lattice, the methods below take the transform of space that has the symmetry's number.
     */
    long symmetries();

    /** Returns what one of the {@link #symmetries} does to each item. The array is the caller's. */
    int[] itemImages(Transform symmetry);

    /** Returns what one of the {@link #symmetries} does to each option. The array is shared: do not change it. */
    int[] optionImages(Transform symmetry);
}
