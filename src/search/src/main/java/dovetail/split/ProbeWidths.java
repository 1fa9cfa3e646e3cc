package dovetail.split;

/**
 * How many nodes of a level a probe keeps, by what earlier probes found below that depth. A probe is wide where one node
 * may hide a large subtree, and narrow near the leaves. Particle transport knows this as weight windows.
 */
final class ProbeWidths {
    private static final int LEAST = 4;

    /** No level gets more than this many times the usual width. */
    private static final int MOST_TIMES_USUAL = 6;

    /** The usual width holds where a part has this many nodes on a level. */
    private static final double USUAL_LEVEL = 1000;

    /** For each depth, the fraction of the nodes to keep, or 0 if nothing is known. */
    private final double[] rates;

    private final int most;
    private final double partSize;

    private ProbeWidths(double[] rates, int most, double partSize) {
        this.partSize = partSize;
        this.rates = rates;
        this.most = most;
    }

    /** Keeps so many nodes of every level. */
    static ProbeWidths fixed(int width) {
        return new ProbeWidths(new double[0], width, Double.POSITIVE_INFINITY);
    }

    /** Keeps about {@code width} nodes of each level of a subtree of {@code partSize} nodes, and more of a larger one. */
    static ProbeWidths of(LevelSizes earlier, int width, double partSize) {
        double[] rates = earlier.subtreeSizes();
        for (int depth = 0; depth < rates.length; depth++) {
            double share = rates[depth] / partSize;
            // Large subtrees differ more among themselves than small ones do, so they get more than their share.
            rates[depth] = width * share * Math.sqrt(Math.sqrt(USUAL_LEVEL * share));
        }
        return new ProbeWidths(rates, Math.max(LEAST, MOST_TIMES_USUAL * width), partSize);
    }

    int most() {
        return most;
    }

    /** Returns how many to keep of a level of this many nodes, in a subtree that has {@code soFar} down to there. */
    int at(int depth, double nodes, double soFar) {
        // A subtree that is sure to be divided needs only a rough guess.
        int limit = soFar > partSize ? Math.max(LEAST, most / 12) : most;
        return depth >= rates.length || rates[depth] == 0 ? limit : (int) Math.min(limit, LEAST + nodes * rates[depth]);
    }
}
