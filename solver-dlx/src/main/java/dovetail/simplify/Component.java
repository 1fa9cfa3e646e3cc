package dovetail.simplify;

import dovetail.model.ExactCover;
import dovetail.model.Selection;
import dovetail.model.Solution;

/** A part of a problem that shares no item with the rest. Its items and options keep their order. */
final class Component implements Comparable<Component> {
    final ExactCover cover;
    private final int[] originalOptions;

    Component(ExactCover cover, int[] originalOptions) {
        this.cover = cover;
        this.originalOptions = originalOptions;
    }

    /** Returns the options of a solution of this component, numbered as in the whole problem. */
    int[] original(Solution solution) {
        int[] options = ((Selection) solution).options();
        for (int i = 0; i < options.length; i++) {
            options[i] = originalOptions[options[i]];
        }
        return options;
    }

    /** Puts the smaller first. */
    @Override
    public int compareTo(Component other) {
        return Integer.compare(cover.entryCount(), other.cover.entryCount());
    }
}
