package dovetail.simplify;

import dovetail.model.ExactCover;
import dovetail.placement.Encoding;
import dovetail.solver.Run;
import java.util.List;
import java.util.Optional;

/** A problem as the options that every solution holds, and independent components that hold the rest. */
public final class Simplified {
    /** A problem that keeps more than this share of its options and items is not worth making anew. */
    private static final double WORTHWHILE = 0.8;

    private final boolean unsolvable;
    private final int[] forced;
    private final List<Component> components;

    private Simplified(boolean unsolvable, int[] forced, List<Component> components) {
        this.unsolvable = unsolvable;
        this.forced = forced;
        this.components = components;
    }

    /** Simplifies a problem in time linear in its size. Returns nothing if that gains too little. */
    public static Optional<Simplified> of(ExactCover cover) {
        LiveOptions options = new LiveOptions(cover);
        options.propagate();
        new BlockingOptions(options).removeAll();
        if (options.isUnsolvable()) {
            return Optional.of(new Simplified(true, new int[0], List.of()));
        }
        Components components = new Components(options, RedundantItems.find(options));
        if (components.count() == 1
                && options.liveCount() > WORTHWHILE * cover.optionCount()
                && components.itemCount() > WORTHWHILE * cover.itemCount()) {
            return Optional.empty();
        }
        return Optional.of(new Simplified(false, options.forced(), components.build()));
    }

    /** Pursues a run's goal, which must not be for distinct solutions, on the encoding whose cover this was made from. */
    public void pursue(Run run, Encoding encoding, ComponentSolver solver) {
        run.addCounter("forced", forced.length);
        run.addCounter("components", components.size());
        if (unsolvable) {
            return;
        }
        Product product = new Product(run, encoding, forced, components, solver);
        switch (run.goal().mode()) {
            case COUNT -> product.count();
            case LIST -> new ProductListing(product).list();
            case CHEAPEST -> new CheapestProduct(product).list();
        }
    }
}
