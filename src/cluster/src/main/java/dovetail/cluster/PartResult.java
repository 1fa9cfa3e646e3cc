package dovetail.cluster;

import dovetail.split.Splittable.Tally;
import java.io.Serializable;
import java.math.BigInteger;
import java.time.Duration;

/** A part's tally on its way from an executor to the driver. */
final class PartResult implements Serializable {
    private static final long serialVersionUID = 1;

    private final int place;
    private final BigInteger count;
    private final long nodes;
    private final long nanos;

    PartResult(int place, Tally tally) {
        this.place = place;
        count = tally.count();
        nodes = tally.nodes();
        nanos = tally.time().toNanos();
    }

    Tally tally() {
        return new Tally(place, count, nodes, Duration.ofNanos(nanos));
    }
}
