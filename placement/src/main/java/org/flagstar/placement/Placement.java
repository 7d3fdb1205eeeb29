package org.flagstar.placement;

import java.util.List;
import org.flagstar.placement.internal.PointList;
import org.locationtech.jts.geom.Coordinate;

/** The best arrangement that a {@link Placer} found, with its score. Immutable. */
public final class Placement {
    private final double[] xy;
    private final int decimals;
    private final Score score;
    private final boolean complete;

    Placement(double[] xy, int decimals, Score score, boolean complete) {
        this.xy = xy;
        this.decimals = decimals;
        this.score = score;
        this.complete = complete;
    }

    /**
     * The new points, all in the region, rounded to {@link #decimals} places and in reading order: by y, then by x. The list cannot be
     * changed, and hands out a new {@code Coordinate} each time.
     */
    public List<Coordinate> points() {
        return new PointList(xy);
    }

    /** How many decimal places write the points out in full. */
    public int decimals() {
        return decimals;
    }

    /** The exact score of the points as rounded, together with any fixed sites. */
    public Score score() {
        return score;
    }

    /** False if a {@link Monitor} ended the search early. Only a complete placement is repeatable. */
    public boolean isComplete() {
        return complete;
    }
}
