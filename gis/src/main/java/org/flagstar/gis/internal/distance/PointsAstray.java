package org.flagstar.gis.internal.distance;

import java.util.Optional;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Counts the points of a layer that lie far from what they go with, and those that would not with x and y swapped. */
final class PointsAstray {
    /** In diagonals of the box of what they go with. */
    private static final double FAR = 0.5;

    private static final double NEAR = 0.05;

    private final Vicinity vicinity;
    private final Conversion conversion;
    private int count;
    private int far;
    private int swapped;
    private int swappedAndFar;
    private int fitting;
    private @Nullable Feature firstFar;
    private @Nullable Feature firstSwapped;

    PointsAstray(Vicinity vicinity, Conversion conversion) {
        this.vicinity = vicinity;
        this.conversion = conversion;
    }

    void add(Feature feature, Coordinate given, Coordinate converted) {
        double remoteness = vicinity.remoteness(converted);
        count++;
        if (remoteness <= NEAR) {
            fitting++;
            return;
        }
        if (remoteness > FAR && far++ == 0) {
            firstFar = feature;
        }
        if (fitsSwapped(given)) {
            swappedAndFar += remoteness > FAR ? 1 : 0;
            firstSwapped = swapped++ == 0 ? feature : firstSwapped;
        }
    }

    boolean fitsSwapped(Coordinate given) {
        try {
            return vicinity.remoteness(conversion.apply(new Coordinate(given.y, given.x))) <= NEAR;
        } catch (RefusalException offTheMap) {
            return false;
        }
    }

    /** Near the line where x is y, a few points that are just outside fit swapped by chance. */
    Optional<Note> swappedAxes(Layer layer, String others) {
        if (firstSwapped == null
                || (2 * swappedAndFar <= far && (2 * swapped <= count || 4 * fitting > swapped || count < 3))) {
            return Optional.empty();
        }
        return Optional.of(NoteCode.SWAPPED_AXES.note(
                "{} outside {}, but would lie there with the two coordinates swapped; put the longitude or the easting first",
                some(swapped, layer, firstSwapped, ""),
                others));
    }

    Optional<Note> farOutside(Layer layer, String others) {
        return Optional.ofNullable(firstFar)
                .map(first -> NoteCode.DEMAND_OUTSIDE.note(
                        "{} outside {}, and still " + (far == 1 ? "counts" : "count")
                                + "; check the coordinates and their system, or leave out what is not to be served",
                        some(far, layer, first, " far"),
                        others));
    }

    private String some(int number, Layer layer, Feature first, String how) {
        return number == 1
                ? layer.describe(first) + " lies" + how
                : number + " of its " + count + " points, such as " + layer.describe(first) + ", lie" + how;
    }
}
