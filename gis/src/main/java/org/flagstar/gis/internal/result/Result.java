package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.placement.Note;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.assignment.AreaAssignment;
import org.flagstar.placement.internal.assignment.PointAssignment;
import org.flagstar.placement.internal.region.DecimalGrid;
import org.locationtech.jts.geom.Coordinate;

/**
 * The sites of a job, with how well they serve it. Immutable.
 *
 * @param parts at least one
 * @param roundedTo empty if the sites keep as many decimals as they came with
 * @param isComplete false if a monitor ended the work early
 * @param isProven whether work was spent on the lower bound
 * @param notes what was repaired, converted or passed over
 * @param skipped why each feature that could not be used was left out
 */
public record Result(
        Setting setting,
        List<PartResult> parts,
        OptionalInt roundedTo,
        boolean isComplete,
        boolean isProven,
        List<Note> notes,
        List<Note> skipped) {
    /** The sites without the fixed ones, part by part. */
    public List<Coordinate> points() {
        return new PointList(xy());
    }

    /** How many decimal places write the sites out in full. */
    public int decimals() {
        return roundedTo.isPresent() ? roundedTo.getAsInt() : DecimalGrid.placesOf(xy());
    }

    /** Over several parts, means count by area. */
    public Score score() {
        List<Score> scores = new ArrayList<>();
        for (PartResult part : parts) {
            scores.add(part.score());
        }
        return Score.combined(scores);
    }

    public boolean isByFeature() {
        return parts.get(0).part() instanceof Part.Single;
    }

    /** Whether the demand has weights, and is not just an area. */
    public boolean isWeighted() {
        return setting.demand().rows().isPresent();
    }

    /** Each row of the demand with its site; empty if the demand has no rows. */
    public Optional<AssignedRows> assignedRows() {
        return setting.demand()
                .rows()
                .map(rows -> new AssignedRows(
                        rows, (PointAssignment) parts.get(0).solution().get().assignment()));
    }

    /** The mean distance from the midpoints of a grid over the rectangle, which must be the demand. */
    public double gridMeanDistance(double cellsPerUnit) {
        return ((AreaAssignment) parts.get(0).solution().get().assignment()).gridMeanDistance(cellsPerUnit);
    }

    private double[] xy() {
        if (parts.size() == 1) {
            return parts.get(0).sites();
        }
        return parts.stream()
                .flatMapToDouble(part -> Arrays.stream(part.sites()))
                .toArray();
    }
}
