package org.flagstar.coins.web.internal.layout;

/** A line between two points of a drawing: straight, or an arc of less than half a circle. */
public final class Arc {
    private final double middleX;
    private final double middleY;
    private final double halfChord;

    // The unit vector along the chord.
    private final double alongX;
    private final double alongY;

    private final double bend;
    private final double radius;

    /** How far the circle's centre lies to the right of the chord. */
    private final double centreOffset;

    private final double centreX;
    private final double centreY;

    /**
     * The line between two points, which must not coincide unless it is straight.
     *
     * @param bend the arc's height over half its chord, above −1 and below 1; positive to the right, with y down
     */
    Arc(double[] xy, int from, int to, double bend) {
        middleX = (xy[2 * from] + xy[2 * to]) / 2;
        middleY = (xy[2 * from + 1] + xy[2 * to + 1]) / 2;
        halfChord = Math.sqrt(Drawings.squaredDistance(xy, from, to)) / 2;
        alongX = halfChord == 0 ? 1 : (xy[2 * to] - middleX) / halfChord;
        alongY = halfChord == 0 ? 0 : (xy[2 * to + 1] - middleY) / halfChord;
        this.bend = halfChord == 0 ? 0 : bend;
        radius = this.bend == 0 ? 0 : halfChord * (1 + bend * bend) / (2 * bend);
        centreOffset = bend * halfChord - radius;
        centreX = middleX - centreOffset * alongY;
        centreY = middleY + centreOffset * alongX;
    }

    boolean isStraight() {
        return bend == 0;
    }

    /** The radius of its circle, which is negative if it bends to the left, and 0 if it is straight. */
    public double radius() {
        return radius;
    }

    private double along(double x, double y) {
        return (x - middleX) * alongX + (y - middleY) * alongY;
    }

    private double across(double x, double y) {
        return (y - middleY) * alongX - (x - middleX) * alongY;
    }

    /** The x of a place that is given from the middle of the chord: along it, and to the right of it. */
    private double x(double along, double across) {
        return middleX + along * alongX - across * alongY;
    }

    private double y(double along, double across) {
        return middleY + along * alongY + across * alongX;
    }

    double distanceTo(double x, double y) {
        double along = Math.abs(along(x, y));
        double across = across(x, y);
        if (isStraight()) {
            return along <= halfChord ? Math.abs(across) : length(along - halfChord, across);
        }
        double aboveCentre = across - centreOffset;
        boolean facesArc = along * Math.abs(centreOffset) <= halfChord * (bend > 0 ? aboveCentre : -aboveCentre);
        return facesArc ? Math.abs(length(along, aboveCentre) - Math.abs(radius)) : length(along - halfChord, across);
    }

    /**
     * The first point from this one on that may lie within a distance of it, or the number of points. The test is
     * quick, as it takes the whole circle or the endless straight line.
     */
    int nextNear(double[] xy, int first, double distance) {
        int at = 2 * first;
        if (isStraight()) {
            while (at < xy.length && Math.abs(across(xy[at], xy[at + 1])) > distance) {
                at += 2;
            }
            return at / 2;
        }
        double inner = Math.max(0, Math.abs(radius) - distance);
        double outer = Math.abs(radius) + distance;
        for (; at < xy.length; at += 2) {
            double dx = xy[at] - centreX;
            double dy = xy[at + 1] - centreY;
            double squared = dx * dx + dy * dy;
            if (squared >= inner * inner && squared <= outer * outer) {
                break;
            }
        }
        return at / 2;
    }

    /** The x and y of evenly spaced places on it, from start to end, without a length that is cut off each end. */
    public double[] polyline(int segments, double cutOff) {
        double[] xy = new double[2 * segments + 2];
        double halfLength = isStraight() ? halfChord : 2 * StrictMath.atan(bend) * radius;
        for (int i = 0; i <= segments; i++) {
            double fromMiddle = (halfLength - cutOff) * (2.0 * i / segments - 1);
            double along = isStraight() ? fromMiddle : radius * StrictMath.sin(fromMiddle / radius);
            double across = isStraight() ? 0 : centreOffset + radius * StrictMath.cos(fromMiddle / radius);
            xy[2 * i] = x(along, across);
            xy[2 * i + 1] = y(along, across);
        }
        return xy;
    }

    /** How often this line, which must be curved, crosses another farther than {@code hidden} from its own ends. */
    int crossings(Arc other, double hidden) {
        // All common places lie on one straight line, a × along + b × across = c: the other line itself, or else the
        // radical axis of the two circles. Here across is measured from this circle's centre.
        double a = other.alongX * alongY - other.alongY * alongX;
        double b = other.alongX * alongX + other.alongY * alongY;
        double c = -other.across(centreX, centreY);
        if (!other.isStraight()) {
            a = along(other.centreX, other.centreY);
            b = across(other.centreX, other.centreY) - centreOffset;
            c = (a * a + b * b + radius * radius - other.radius * other.radius) / 2;
        }
        double norm = a * a + b * b;
        double discriminant = norm * radius * radius - c * c;
        if (discriminant <= 0) {
            return 0;
        }
        int count = 0;
        double root = Math.sqrt(discriminant);
        for (int side = 0; side < 2; side++, root = -root) {
            double along = (a * c + b * root) / norm;
            double across = (b * c - a * root) / norm + centreOffset;
            if (across * bend > 0
                    && other.holds(x(along, across), y(along, across))
                    && length(Math.abs(along) - halfChord, across) > hidden) {
                count++;
            }
        }
        return count;
    }

    /** Whether it stays within a square that holds its ends. */
    boolean staysBetween(double least, double most) {
        double reach = Math.abs(radius);
        return !((centreX - reach < least && holds(centreX - reach, centreY))
                || (centreX + reach > most && holds(centreX + reach, centreY))
                || (centreY - reach < least && holds(centreX, centreY - reach))
                || (centreY + reach > most && holds(centreX, centreY + reach)));
    }

    /** Whether a place on its whole circle or its endless straight line lies between its ends. */
    private boolean holds(double x, double y) {
        return isStraight() ? Math.abs(along(x, y)) < halfChord : across(x, y) * bend > 0;
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
