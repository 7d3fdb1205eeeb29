package org.flagstar.placement;

import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** The part of a region that is nearest to one point. For a point that serves nothing, every figure is 0. Immutable. */
public final class Cell {
    private final Assignment assignment;
    private final double[] sites;
    private final int site;
    private final Load load;

    Cell(Assignment assignment, double[] sites, int site, Load load) {
        this.assignment = assignment;
        this.sites = sites;
        this.site = site;
        this.load = load;
    }

    /** How much demand it holds: its area, or the sum of its weights. */
    public double weight() {
        return load.weight();
    }

    /** The mean distance from a spot of this cell to its point. */
    public double meanDistance() {
        return load.meanDistance();
    }

    /** The distance from this cell's worst-served spot to its point. */
    public double maxDistance() {
        return load.maxDistance();
    }

    /** The worst-served spot; the point itself if it serves nothing. Each call works it out anew. */
    public Coordinate worstSpot() {
        return load.weight() > 0 ? assignment.worstSpot(site) : new PointList(sites).get(site);
    }

    /** The cell as a polygon or multipolygon, which may be empty. Each call works it out anew. */
    public Geometry geometry() {
        return assignment.cell(site);
    }
}
