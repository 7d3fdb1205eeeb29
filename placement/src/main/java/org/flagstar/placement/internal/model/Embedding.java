package org.flagstar.placement.internal.model;

import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.Surface;

/** The curved surface on which one problem lies, with the flat map on which its search starts. Immutable. */
public interface Embedding extends Surface {
    /** From the caller's coordinates to the flat map. */
    double[] toMap(double[] xy);

    double[] fromMap(double[] onMap);

    /** The same points, under the names that the region has for them, where a position has several. */
    double[] inRange(double[] xy);

    /** From the caller's coordinates to positions on the surface. */
    double[] toSurface(double[] xy);

    /** By how much lengths on the map are off at some positions, as a weighted mean. */
    double meanScaleError(double[] positions, double[] weights);

    /** Where sites may lie on the surface. */
    AllowedArea allowed();

    /** How many decimal places a site needs in the caller's coordinates. */
    int decimals();

    /** Where sites may lie, for a proof to divide up. */
    SiteDomain domain();

    /** From the caller's coordinates to those of the {@link #domain}. */
    default double[] toDomain(double[] xy) {
        return xy;
    }
}
