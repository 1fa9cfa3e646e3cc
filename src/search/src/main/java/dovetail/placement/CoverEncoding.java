package dovetail.placement;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.model.Solution;
import dovetail.model.Transform;

/** An exact cover problem as its own encoding, with no symmetry but the identity. */
record CoverEncoding(ExactCover cover) implements Encoding {
    @Override
    public Solution decode(int[] options, int length) {
        return Selection.ofFirst(options, length);
    }

    @Override
    public long symmetries() {
        return 1L << Transform.IDENTITY.id();
    }

    @Override
    public int[] itemImages(Transform symmetry) {
        return identity(cover.itemCount());
    }

    @Override
    public int[] optionImages(Transform symmetry) {
        return identity(cover.optionCount());
    }

    private static int[] identity(int size) {
        int[] images = new int[size];
        for (int i = 0; i < size; i++) {
            images[i] = i;
        }
        return images;
    }
}
