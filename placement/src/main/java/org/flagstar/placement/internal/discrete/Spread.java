package org.flagstar.placement.internal.discrete;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.geometry.Patch;

/**
 * How far the demand of each point of a table lies from that point, where it stands for a patch. Immutable.
 *
 * @param radii no cost within the patch is lower by more, to first order
 * @param variances of the same difference
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
public record Spread(double[] radii, double[] variances) {
    /** For so many true points. */
    public static Spread none(int points) {
        return new Spread(new double[points], new double[points]);
    }

    /** For patches whose costs rise by at most so much for each unit of their own lengths. */
    public static Spread of(List<Patch> patches, double slope) {
        return new Spread(
                patches.stream().mapToDouble(patch -> slope * patch.radius()).toArray(),
                patches.stream()
                        .mapToDouble(patch -> slope * slope * patch.mostVariance())
                        .toArray());
    }

    public boolean isNone() {
        return Arrays.stream(radii).allMatch(radius -> radius == 0);
    }

    public Spread ofRows(CostTable table) {
        Spread rows = none(table.size());
        Arrays.setAll(rows.radii, row -> radii[table.point(row)]);
        Arrays.setAll(rows.variances, row -> variances[table.point(row)]);
        return rows;
    }
}
