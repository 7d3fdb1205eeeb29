package org.flagstar.gis.internal.job.coordinates;

import java.util.Arrays;
import java.util.Optional;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.job.sites.RowNames;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Coordinate;

/**
 * Compares the rows of a layer with a box in which they are expected, to find a {@link Slip} that has put them
 * elsewhere.
 */
public final class MisplacedPoints {
    private final RowPoints points;
    private final LayerExtent box;
    private final String name;

    /** How far outside the box a point may be, and still count as inside. */
    private final double margin;

    /** How many points span the box. */
    private final double count;

    MisplacedPoints(RowPoints points, LayerExtent box, double count, String name, double marginInDiagonals) {
        this.points = points;
        this.count = count;
        this.box = box;
        this.name = name;
        margin = marginInDiagonals * box.diagonal();
    }

    /**
     * The doubt, if a slip in the whole layer or in some of its rows explains why they lie away from the other inputs.
     */
    public static Optional<Note> slipIn(RowPoints points, Surroundings others) {
        LayerExtent box = others.around(points);
        if (box.isEmpty() || !points.canBeChecked()) {
            return Optional.empty();
        }
        MisplacedPoints misplaced = new MisplacedPoints(points, box, others.count(), others.source(), Slip.NEAR);
        return misplaced
                .slipInAll(others.lessTrustedThan(points.layer()))
                .or(() -> points.hasAreas() && points.count() == 1
                        ? Optional.empty()
                        : misplaced.slipIn(misplaced.beyond(Slip.NEAR), true));
    }

    /**
     * The note about excluded areas that all lie far from the other inputs, as a wrong coordinate system would put
     * them.
     */
    public static Optional<Note> excludingNothing(RowPoints areas, Surroundings others) {
        LayerExtent box = others.around(areas);
        return box.isEmpty() || !areas.canBeChecked() || box.distance(areas.extent()) <= Slip.FAR * box.diagonal()
                ? Optional.empty()
                : Optional.of(NoteCode.NOT_ALLOWED
                        .note(
                                "lies far from {}, and so excludes nothing there; check its coordinates and their system",
                                others.source())
                        .at(areas.layer().source()));
    }

    /** The note about points of demand that lie far outside the region, if any do. */
    public static Optional<Note> farOutside(RowPoints points, Surroundings region) {
        LayerExtent box = region.around(points);
        if (box.isEmpty() || points.hasAreas()) {
            return Optional.empty();
        }
        int[] far = new MisplacedPoints(points, box, region.count(), region.source(), Slip.NEAR).beyond(Slip.FAR);
        if (far.length == 0) {
            return Optional.empty();
        }
        Layer layer = points.layer();
        String first = RowNames.of(layer, far[0]);
        return Optional.of(NoteCode.DEMAND_OUTSIDE
                .note(
                        "{} far outside {}, and still " + (far.length == 1 ? "counts" : "count")
                                + "; check the coordinates and their system, or leave out what is not to be served",
                        far.length == 1
                                ? first + " lies"
                                : far.length + " of its " + points.count() + " points, such as " + first + ", lie",
                        region.source())
                .at(layer.source()));
    }

    private int[] beyond(double diagonals) {
        return points.rows()
                .filter(row -> distanceOf(row) > diagonals * box.diagonal())
                .toArray();
    }

    private double distanceOf(int row) {
        return box.distance(points.x(row), points.y(row));
    }

    /**
     * Compares the two boxes, so that it does not matter which is the larger.
     *
     * @param suspect the layer of the other box, if the blame for a slip is on that
     */
    private Optional<Note> slipInAll(Optional<Layer> suspect) {
        LayerExtent own = points.extent();
        double size = Math.max(own.diagonal(), box.diagonal());
        double gap = box.distance(own);
        if (!Slip.isFar(gap, size, count + points.spanningCount(), box.crs())) {
            return Optional.empty();
        }
        return Arrays.stream(Slip.values())
                .filter(slip -> slip.mayHaveMade(own.centre().x, own.centre().y, box.crs())
                        && Slip.fits(gap, box.distance(own.after(slip)), Slip.NEAR * size))
                .findFirst()
                .map(slip -> suspect
                        // Of two layers with opposite signs, the one that lacks a minus is the likelier to be wrong.
                        .filter(other -> slip == Slip.SWAPPED || slip.removesMinus(own.centre().x, own.centre().y))
                        .map(other -> aboutAll(other, slip, points.layer().source(), own))
                        .orElseGet(() -> aboutAll(points.layer(), slip, name, box)));
    }

    private static Note aboutAll(Layer layer, Slip slip, String away, LayerExtent there) {
        return slip.note(RowPoints.likeTheRest(layer), away, there).at(RowPoints.startOf(layer));
    }

    /**
     * The doubt, if one slip explains most of the rows that are far from the box.
     *
     * @param outside the rows that are not in the box
     * @param mayBeMost whether it also counts if a slip explains most of all the rows, however near they are, while few
     *     are in the box. Near an axis or the line x = y, only such numbers tell a slip from chance.
     */
    Optional<Note> slipIn(int[] outside, boolean mayBeMost) {
        long far = Arrays.stream(outside)
                .filter(row -> !points.isAtOrigin(row) && distanceOf(row) > Slip.FAR * box.diagonal())
                .count();
        for (Slip slip : Slip.values()) {
            int[] fitting =
                    Arrays.stream(outside).filter(row -> fits(row, slip)).toArray();
            long farAndFitting = Arrays.stream(fitting)
                    .filter(row -> Slip.isFar(distanceOf(row), box.diagonal(), count, box.crs()))
                    .count();
            boolean explainsMost = mayBeMost
                    && points.count() >= 3
                    && 2 * fitting.length > points.count()
                    && 4 * (points.count() - outside.length) <= fitting.length;
            if (2 * farAndFitting > far || explainsMost) {
                return Optional.of(
                        slip.note(Words.likeMore(fitting.length), name, box).at(points.placeOf(fitting[0])));
            }
        }
        return Optional.empty();
    }

    private boolean fits(int row, Slip slip) {
        double x = points.x(row);
        double y = points.y(row);
        Coordinate undone = slip.undo(x, y);
        return slip.mayHaveMade(x, y, box.crs())
                && !slip.removesMinus(x, y)
                && Slip.fits(distanceOf(row), box.distance(undone.x, undone.y), margin);
    }
}
