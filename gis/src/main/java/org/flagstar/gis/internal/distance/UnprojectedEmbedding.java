package org.flagstar.gis.internal.distance;

import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.SiteDomain;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.Embedding;
import org.jspecify.annotations.Nullable;

/** The ellipsoid as a problem in degrees sees it, for a caller that has other coordinates. */
record UnprojectedEmbedding(
        Embedding inDegrees,
        UnprojectedDistance distance,
        @Nullable UnprojectedRegion region) implements Embedding {
    @Override
    public double[] toMap(double[] xy) {
        return inDegrees.toMap(distance.read(xy));
    }

    @Override
    public double[] fromMap(double[] onMap) {
        return inRange(PointList.mapped(inDegrees.fromMap(onMap), distance::write));
    }

    @Override
    public double[] inRange(double[] xy) {
        return region == null ? xy : PointList.mapped(xy, region::inRange);
    }

    @Override
    public double[] toSurface(double[] xy) {
        return inDegrees.toSurface(distance.read(xy));
    }

    @Override
    public double meanScaleError(double[] spots, double[] weights) {
        return inDegrees.meanScaleError(spots, weights);
    }

    @Override
    public AllowedArea allowed() {
        return inDegrees.allowed();
    }

    @Override
    public int decimals() {
        return distance.system().decimals();
    }

    /** A bound must hold for every spot that is allowed, so the proof gets a region that surely has them all. */
    @Override
    public SiteDomain domain() {
        if (region == null) {
            return inDegrees.domain();
        }
        Region hull = Region.of(region.widenedInDegrees());
        return new SiteDomain(hull.bounds(), hull::confine, inDegrees.domain().shape());
    }

    @Override
    public double[] toDomain(double[] xy) {
        return distance.read(xy);
    }

    @Override
    public Chart chartAt(double[] centre) {
        return inDegrees.chartAt(centre);
    }

    @Override
    public void snap(double[] spot) {
        inDegrees.snap(spot);
    }

    @Override
    public double[] lift(double[] onMap) {
        return inDegrees.lift(onMap);
    }

    @Override
    public double[] flatten(double[] spots) {
        return inDegrees.flatten(spots);
    }
}
