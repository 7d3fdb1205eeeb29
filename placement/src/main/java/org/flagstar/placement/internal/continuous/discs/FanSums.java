package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;

/**
 * Adds up what lies beyond a radius from the nearest site, edge by edge of the cells. Not thread-safe.
 *
 * <p>The part of an edge that is beyond the radius adds the triangle that it makes with its site, less the sector in that
 * triangle. With outward normal n and length l, it adds −n·l to the site's gradient.
 *
 * <p>The boundary may count too, with the integral along it of (d² − r²) / 2r wherever its distance d exceeds the radius r.
 * Near a corner that is just out of reach, both grow as the square of the excess; but this one does so even in a sliver.
 */
final class FanSums {
    private double radius;
    private double squared;
    private double boundaryWeight;
    private double[] gradient = {};
    private double triangles;
    private double angle;
    private double boundary;
    private double boundaryLength;
    private double corners;
    private double cornersSlope;

    void begin(double radius, double boundaryWeight, double[] gradient) {
        this.radius = radius;
        this.boundaryWeight = boundaryWeight;
        this.gradient = gradient;
        squared = radius * radius;
        Arrays.fill(gradient, 0);
        triangles = 0;
        angle = 0;
        boundary = 0;
        boundaryLength = 0;
        corners = 0;
        cornersSlope = 0;
    }

    double radius() {
        return radius;
    }

    double value() {
        return 0.5 * (triangles - squared * angle) + boundaryWeight * boundary / (2 * radius) + corners;
    }

    /** The value's derivative by the radius. */
    double slope() {
        return -radius * angle - boundaryWeight * (boundaryLength + boundary / (2 * squared)) - cornersSlope;
    }

    /**
     * Adds the Voronoi edge between two sites, from their midpoint up to a position on it.
     *
     * @param dx from the site to the other, as is dy
     * @param x from the site to the position, as is y
     */
    void addBisector(int site, int other, double dx, double dy, double x, double y, double weight) {
        double apart = Math.sqrt(dx * dx + dy * dy);
        double h = 0.5 * apart;
        double t = (dx * y - dy * x) / apart;
        double halfChord = h < radius ? Math.sqrt(squared - h * h) : 0;
        double length = Math.abs(t) - halfChord;
        if (length > 0) {
            double signed = t > 0 ? weight : -weight;
            triangles += signed * apart * length;
            angle += 2 * signed * Arctangent.of(h * length, h * h + halfChord * Math.abs(t));
            double push = signed * length / apart;
            gradient[2 * site] -= dx * push;
            gradient[2 * site + 1] -= dy * push;
            gradient[2 * other] += dx * push;
            gradient[2 * other + 1] += dy * push;
        }
    }

    /** Adds a straight piece of the boundary, which starts at the offset x, y from its site. */
    void addPiece(int site, double x, double y, double unitX, double unitY, double length, double weight) {
        double h = x * unitY - y * unitX;
        double from = x * unitX + y * unitY;
        double to = from + length;
        if (h * h + Math.max(from * from, to * to) <= squared) {
            return;
        }
        if (h * h >= squared) {
            addStretch(site, h, from, to, unitX, unitY, weight);
            return;
        }
        double halfChord = Math.sqrt(squared - h * h);
        if (from < -halfChord) {
            addStretch(site, h, from, Math.min(to, -halfChord), unitX, unitY, weight);
        }
        if (to > halfChord) {
            addStretch(site, h, Math.max(from, halfChord), to, unitX, unitY, weight);
        }
    }

    private void addStretch(int site, double h, double from, double to, double unitX, double unitY, double weight) {
        double length = to - from;
        triangles += weight * h * length;
        angle += weight * Arctangent.of(h * length, h * h + from * to);
        boundary += length * ((from * from + from * to + to * to) / 3 + h * h - squared);
        boundaryLength += length;
        double across = length * (weight + boundaryWeight * h / radius);
        double along = length * boundaryWeight * (from + to) / (2 * radius);
        gradient[2 * site] -= across * unitY + along * unitX;
        gradient[2 * site + 1] -= along * unitY - across * unitX;
    }

    /** Adds a run of the boundary whose circle is wholly beyond the radius from the site at x, y. */
    void addRun(int site, double x, double y, EdgeRun run, double weight) {
        double fromX = run.x(run.from) - x;
        double fromY = run.y(run.from) - y;
        double dx = run.x(run.to) - run.x(run.from);
        double dy = run.y(run.to) - run.y(run.from);
        double cross = fromX * dy - fromY * dx;
        triangles += weight * (cross + 2 * run.bulge);
        angle += weight * Arctangent.of(cross, fromX * (fromX + dx) + fromY * (fromY + dy));
        double offX = run.x - x;
        double offY = run.y - y;
        boundary += run.length * (offX * offX + offY * offY - squared)
                + 2 * (offX * run.momentX + offY * run.momentY)
                + run.inertia;
        boundaryLength += run.length;
        gradient[2 * site] -= weight * dy + boundaryWeight * (run.length * offX + run.momentX) / radius;
        gradient[2 * site + 1] -= boundaryWeight * (run.length * offY + run.momentY) / radius - weight * dx;
    }

    /** Adds the weighted square of one corner's excess, so that an islet pulls however small it is. */
    void addCorner(int site, double x, double y, double weight) {
        if (weight > 0 && x * x + y * y > squared) {
            double distance = Math.sqrt(x * x + y * y);
            double excess = distance - radius;
            corners += weight * excess * excess;
            cornersSlope += 2 * weight * excess;
            gradient[2 * site] -= 2 * weight * excess * x / distance;
            gradient[2 * site + 1] -= 2 * weight * excess * y / distance;
        }
    }
}
