package org.flagstar.placement.internal.geometry.density;

import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.jspecify.annotations.Nullable;

/**
 * Finds the parts of a density that lie in a site's Voronoi cell, and on one side of a circle about the site. A subtree that is
 * smaller than a given size counts as one even box, so the work does not grow with the detail of the density. Not thread-safe.
 */
public final class DiscWalk implements Integrand {
    private final Territory territory;
    private final boolean seeksInside;
    private final Visitor visitor;
    private final double[] box = new double[8];
    private double squaredRadius;
    private double halfSide;
    private double weight;

    /** Is given what the circle or the cell's border may cut. */
    public interface Visitor {
        /** The first entries of a ring, which has been clipped to the cell and not to the circle. */
        void addRing(double[] ring, int length, double density);

        /** A corner of the demand itself that is outside the circle. */
        void addCorner(double x, double y);
    }

    /**
     * A walk for one side.
     *
     * @param seeksInside whether it seeks the weight inside the circle, or else any demand outside it
     */
    public DiscWalk(Density density, boolean seeksInside, Visitor visitor) {
        this.seeksInside = seeksInside;
        this.visitor = visitor;
        territory = new Territory(density.root(), this);
    }

    /**
     * Walks one cell.
     *
     * @param resolution the side of the largest box that stands for a subtree; 0 for the exact density
     * @return the weight that is wholly inside the cell and the circle, which the visitor has not been given
     */
    public double walk(Triangulation mesh, int site, double radius, double resolution) {
        squaredRadius = radius * radius;
        halfSide = resolution / 2;
        weight = 0;
        territory.walk(mesh, site);
        return weight;
    }

    @Override
    public boolean takes(Lump lump, Territory cell, int borders) {
        if (lump.squaredReach(cell.siteX, cell.siteY) <= squaredRadius && (borders == 0 || !seeksInside)) {
            weight += lump.weight;
            return true;
        }
        if (seeksInside && lump.squaredGap(cell.siteX, cell.siteY) >= squaredRadius) {
            return true;
        }
        if (lump.halfWidth > halfSide || lump.halfHeight > halfSide) {
            return false;
        }
        // For weight, the box has the subtree's centroid and variances. For reach, it is the one that holds the
        // subtree.
        double width = seeksInside ? Math.sqrt(3 * lump.xx) + 1e-6 * lump.halfWidth : Double.POSITIVE_INFINITY;
        double height = seeksInside ? Math.sqrt(3 * lump.yy) + 1e-6 * lump.halfHeight : Double.POSITIVE_INFINITY;
        box[0] = box[6] = Math.max(lump.x - width, lump.middleX - lump.halfWidth);
        box[2] = box[4] = Math.min(lump.x + width, lump.middleX + lump.halfWidth);
        box[1] = box[3] = Math.max(lump.y - height, lump.middleY - lump.halfHeight);
        box[5] = box[7] = Math.min(lump.y + height, lump.middleY + lump.halfHeight);
        double area = (box[2] - box[0]) * (box[5] - box[1]);
        if (area > 0) {
            cell.addRing(box, lump.weight / area, null, borders);
        }
        return area > 0;
    }

    @Override
    public void addRing(double[] ring, int length, double density, @Nullable Shape shape, Territory cell) {
        boolean isInside = true;
        for (int at = 0; at < length; at += 2) {
            double dx = ring[at] - cell.siteX;
            double dy = ring[at + 1] - cell.siteY;
            if (dx * dx + dy * dy > squaredRadius) {
                isInside = false;
                if (!seeksInside
                        && !cell.isOnBorder(ring[at], ring[at + 1])
                        && (shape == null || shape.covers(ring[at], ring[at + 1]))) {
                    visitor.addCorner(ring[at], ring[at + 1]);
                }
            }
        }
        if (isInside) {
            weight += density * RingGeometry.area(ring, length);
        } else {
            visitor.addRing(ring, length, density);
        }
    }
}
