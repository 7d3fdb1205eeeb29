package org.flagstar.gis.internal.distance;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.SiteIndex;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.LinearComponentExtracter;

/** Keeps spots of the ellipsoid in a region, whose edges are straight in the file's coordinates. Immutable. */
final class GroundBoundary implements AllowedArea {
    /** Along a piece of an edge that is no longer than this, the squared chord from any spot is nearly a parabola. */
    private static final double LONGEST_PIECE_DEGREES = 0.5;

    private static final int POLISHING_STEPS = 2;

    private final Globe globe;
    private final MappedRegion region;
    private final List<Piece> pieces = new ArrayList<>();
    private final SiteIndex middles;
    private final double longestHalf;

    private record Piece(LineSegment edge, Ecef start, Ecef middle, Ecef end) {}

    GroundBoundary(Globe globe, MappedRegion region) {
        this.globe = globe;
        this.region = region;
        Geometry outline = region.outline();
        // One long piece would widen every search of the index, so none is longer than the mean edge.
        double longest =
                Math.min(globe.graticule().x(LONGEST_PIECE_DEGREES), outline.getLength() / outline.getNumPoints());
        for (Object ring : LinearComponentExtracter.getLines(outline)) {
            Coordinate[] corners = ((LineString) ring).getCoordinates();
            for (int i = 1; i < corners.length; i++) {
                divide(new LineSegment(corners[i - 1], corners[i]), longest);
            }
        }
        double[] spots = new double[3 * pieces.size()];
        double half = 0;
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            piece.middle().copyTo(spots, 3 * i);
            half = Math.max(
                    half,
                    Math.max(piece.middle().chord(piece.start()), piece.middle().chord(piece.end())));
        }
        middles = new SiteIndex(spots, 3);
        longestHalf = half;
    }

    private void divide(LineSegment edge, double longest) {
        int count = (int) Math.ceil(edge.getLength() / longest);
        for (int i = 0; i < count; i++) {
            LineSegment part = new LineSegment(edge.pointAlong((double) i / count), edge.pointAlong((i + 1.0) / count));
            pieces.add(new Piece(part, globe.spotOf(part.p0), globe.spotOf(part.midPoint()), globe.spotOf(part.p1)));
        }
    }

    @Override
    public boolean confine(double[] wanted) {
        Ecef spot = Ecef.at(wanted, 0);
        Coordinate named = globe.coordinateOf(spot);
        if (region.covers(named.x, named.y)) {
            return false;
        }
        SiteIndex index = middles.copy();
        Nearest nearest = new Nearest(spot, pieces.get(index.nearest(spot.x(), spot.y(), spot.z())));
        index.within(
                spot.x(),
                spot.y(),
                spot.z(),
                index.distance() + longestHalf,
                piece -> nearest.consider(pieces.get(piece)));
        nearest.polished().copyTo(wanted, 0);
        return true;
    }

    /** The place on the boundary that is nearest to a spot, of those seen so far. */
    private final class Nearest {
        private final Ecef spot;
        private Piece piece;
        private double along = 0.5;
        private double least = Double.POSITIVE_INFINITY;

        Nearest(Ecef spot, Piece first) {
            this.spot = spot;
            piece = first;
        }

        /** Fits a parabola to the squared chords to the piece's ends and middle. */
        void consider(Piece other) {
            double start = squaredChord(other.start());
            double end = squaredChord(other.end());
            double bend = 2 * (start + end - 2 * squaredChord(other.middle()));
            double slope = end - start - bend;
            double best = bend > 0 ? clamped(-slope / (2 * bend)) : end < start ? 1 : 0;
            double squared = start + best * (slope + best * bend);
            if (squared < least) {
                least = squared;
                piece = other;
                along = best;
            }
        }

        /** Steps along the true edge, for as long as that gains. */
        Ecef polished() {
            Ecef tangent = piece.end().plus(-1, piece.start());
            Ecef best = globe.spotOf(piece.edge().pointAlong(along));
            for (int step = 0; step < POLISHING_STEPS && tangent.length() > 0; step++) {
                along = clamped(along + spot.plus(-1, best).dot(tangent) / tangent.dot(tangent));
                Ecef next = globe.spotOf(piece.edge().pointAlong(along));
                if (squaredChord(next) >= squaredChord(best)) {
                    break;
                }
                best = next;
            }
            return best;
        }

        private double squaredChord(Ecef other) {
            Ecef way = other.plus(-1, spot);
            return way.dot(way);
        }
    }

    private static double clamped(double along) {
        return Math.max(0, Math.min(1, along));
    }
}
