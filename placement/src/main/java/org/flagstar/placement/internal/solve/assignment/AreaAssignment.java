package org.flagstar.placement.internal.solve.assignment;

import java.util.Collections;
import java.util.List;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** An area, divided into the Voronoi cells of its sites on the area's own map. */
public final class AreaAssignment extends CachingAssignment {
    private final MappedRegion region;
    private final List<Coordinate> sitesOnMap;
    private final VoronoiCells cells;

    /** Most runs need only the total, so the cells are measured when they are first asked for. */
    private @Nullable List<Load> loads;

    AreaAssignment(MappedRegion region, double[] sites) {
        double[] onMap = region.map().toMap(sites);
        this.region = region;
        sitesOnMap = new PointList(onMap);
        cells = new VoronoiCells(region.onMap(), onMap);
    }

    @Override
    public Load total(Workers workers) {
        return cells.total(workers);
    }

    /** As {@link VoronoiCells#gridMeanDistance}. */
    public double gridMeanDistance(double cellsPerUnit) {
        return cells.gridMeanDistance(cellsPerUnit);
    }

    @Override
    public synchronized List<Load> loads() {
        if (loads == null) {
            loads = Collections.unmodifiableList(cells.loads());
        }
        return loads;
    }

    @Override
    public FlatMap map() {
        return region.map();
    }

    @Override
    public Geometry cell(int site) {
        return loads().get(site).weight() > 0 ? cells.polygon(site) : new GeometryFactory().createPolygon();
    }

    @Override
    public Coordinate farthestDemand(int site) {
        Coordinate own = sitesOnMap.get(site);
        Coordinate farthest = own;
        for (Coordinate corner : cell(site).getCoordinates()) {
            farthest = corner.distance(own) > farthest.distance(own) ? corner : farthest;
        }
        return farthest.copy();
    }

    @Override
    public double[] weightsWithin(double distance) {
        return cells.areasWithin(distance);
    }

    @Override
    public double weightWithin(double distance) {
        return cells.areaWithin(distance);
    }
}
