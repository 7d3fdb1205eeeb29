package org.flagstar.gis.internal.job.demand;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.ServedRows;

/**
 * A job's demand after preparation: checked, and in the working coordinate system. The default methods suit continuous
 * demand, and demand at points overrides them. Immutable.
 */
public interface PreparedDemand {

    /** The solvers' model of the demand. Only uniform demand depends on the region. */
    DemandModel modelIn(Optional<MappedRegion> region);

    /** The name of its file; empty for uniform demand, which has no weights. */
    Optional<String> source();

    /**
     * The features that the model has, in their own coordinate system; empty for uniform demand and for a raster not
     * yet aggregated. {@link LayerRows} adds those that it lacks, for want of a location.
     */
    default Optional<Layer> rows() {
        return Optional.empty();
    }

    /**
     * The point and the weight of each of the {@link #rows}, which must be present. A polygon's point is its centroid
     * or, if that is outside it, an interior point.
     */
    default PointDemand rowCentres() {
        return (PointDemand) modelIn(Optional.empty());
    }

    /** The row that a point or polygon of the model stands for. They differ only if each row has several points. */
    default int rowOf(int inModel) {
        return inModel;
    }

    /** How an assignment serves each of the {@link #rows}, which must be present. */
    default ServedRows served(Assignment assignment, double reach) {
        return ServedRows.of(assignment, reach).orElseThrow();
    }

    /** A point and a weight for each point or polygon of the model. The {@link #rows} must be present. */
    default PointDemand modelPoints() {
        return rowCentres();
    }

    /** The share of its row that a point or polygon of the model stands for. */
    default double shareOf(int inModel) {
        return 1;
    }

    /** The rows that have no location. */
    default UnlocatedDemand unlocated() {
        return UnlocatedDemand.NONE;
    }

    /** Empty unless the demand is spread over polygons or raster cells. */
    default Optional<DensityShapes> shapes() {
        return Optional.empty();
    }

    /** Whether its rows have loads of their own, beside their weights. */
    default boolean hasLoads() {
        return false;
    }

    /** Rounds a weight, an area or a load to the digits that are free of numerical error. */
    default double rounded(double load) {
        return Rounded.asMeasured(load);
    }

    /**
     * Gives the notes that this kind of demand has about placed sites.
     *
     * @param decimals how many decimals the user chose to round them to, if any
     */
    default void notePlaced(Solution solution, OptionalInt decimals, Consumer<Note> notes) {

        if (decimals.isPresent() && hasRepeats(solution.sites().xy())) {
            notes.accept(NoteCode.REPEATED_POINTS.note(
                    "some points are the same at {} decimals; give them more places", decimals.getAsInt()));
        }
    }

    /** Placed sites are sorted by y and then by x, so equal ones are adjacent. */
    private static boolean hasRepeats(double[] xy) {
        for (int at = 2; at < xy.length; at += 2) {
            if (xy[at] == xy[at - 2] && xy[at + 1] == xy[at - 1]) {
                return true;
            }
        }
        return false;
    }
}
