package org.flagstar.gis.internal.job.coordinates;

import org.flagstar.gis.Crs;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.locationtech.jts.geom.Coordinate;

/** A common mistake in writing coordinates, which puts a point far from its place and can be undone. */
enum Slip {
    SWAPPED(1, 1, "the two coordinates swapped"),
    LONGITUDE(-1, 1, "the other sign of longitude"),
    LATITUDE(1, -1, "the other sign of latitude"),
    BOTH_SIGNS(-1, -1, "the other sign of both coordinates");

    /** In diagonals of a box: a point that is farther from it than this is far outside. */
    static final double FAR = 0.5;

    /** In diagonals of a box: a point that is no farther from it than this counts as inside. */
    static final double NEAR = 0.05;

    /** What {@link #FAR} is for a slip that moves a point only a short way, as true neighbours can look like that. */
    private static final double VERY_FAR = 3;

    /** A few points show only a part of the land that they are from, so {@link #FAR} grows by this over their count. */
    private static final double UNSEEN = 6;

    private static final double MOST_UNSEEN_METRES = 3_000_000;

    /** A slip that moves a point less far than this moves it a short way. */
    private static final double SHORT_METRES = 2_000_000;

    /** A box may be tiny, so a point also fits if undoing the slip leaves only this share of its distance. */
    private static final double LEFT_OF_DISTANCE = 0.02;

    /** In degrees. Within this of 0 or of 180, one town can have both signs. */
    private static final double CLEAR_OF_BORDER = 1;

    private final int xSign;
    private final int ySign;
    private final String words;

    Slip(int xSign, int ySign, String words) {
        this.xSign = xSign;
        this.ySign = ySign;
        this.words = words;
    }

    /** Whether a point in this system may have got there by this slip. Only degrees lose their sign. */
    boolean mayHaveMade(double x, double y, Crs crs) {
        return this == SWAPPED
                || (crs.definition().kind() == CrsDefinition.Kind.GEOGRAPHIC
                        && (xSign > 0 || Math.abs(Math.abs(x) - 90) < 90 - CLEAR_OF_BORDER)
                        && (ySign > 0 || Math.abs(y) > CLEAR_OF_BORDER));
    }

    /** Whether undoing it takes a minus sign away. Such signs are often lost, and seldom added to single rows. */
    boolean removesMinus(double x, double y) {
        return (xSign < 0 && x < 0) || (ySign < 0 && y < 0);
    }

    Coordinate undo(double x, double y) {
        return this == SWAPPED ? new Coordinate(y, x) : new Coordinate(xSign * x, ySign * y);
    }

    /**
     * Whether something is too far from a box to be a neighbour that fits by chance.
     *
     * @param count how many points span the box
     */
    static boolean isFar(double distance, double diagonal, double count, Crs crs) {
        double metres = crs.definition().groundMetresPerUnit();
        double unseen = Math.min(diagonal * UNSEEN / count, MOST_UNSEEN_METRES / metres);
        return distance > diagonal * FAR + unseen
                && (distance * metres >= SHORT_METRES || distance > diagonal * VERY_FAR);
    }

    /** Whether undoing a slip has brought something to a box, or within a margin of it. */
    static boolean fits(double distanceBefore, double distanceAfter, double margin) {
        return distanceAfter <= margin + LEFT_OF_DISTANCE * distanceBefore;
    }

    /**
     * The doubt about this slip, without its place.
     *
     * @param company what is said of further rows, as in ", like 2 more"
     * @param away what the points lie away from, which is at {@code there}
     */
    Note note(String company, String away, LayerExtent there) {
        Note note = (this == SWAPPED ? Doubt.SWAPPED_AXES : Doubt.HEMISPHERE)
                .note(
                        "lies away from {}{}, but would lie there with " + words + "; "
                                + (this == SWAPPED
                                        ? "put the longitude or the easting first"
                                        : "give the west and the south a minus sign, and only them"),
                        away,
                        company);
        return there.isPlain() ? note.accepted() : note;
    }
}
