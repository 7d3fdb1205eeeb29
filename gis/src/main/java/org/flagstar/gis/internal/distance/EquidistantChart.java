package org.flagstar.gis.internal.distance;

import org.flagstar.placement.internal.geometry.Surface;

/** The azimuthal equidistant map about one spot, in metres: every distance and bearing from that spot is true. */
final class EquidistantChart implements Surface.Chart {
    /** Each gains a factor of e², about 1/150. */
    private static final int MOST_INVERSE_STEPS = 8;

    /** In metres: as near as positions on the Earth can be told apart. */
    private static final double REACHED = 2e-9;

    private final Globe globe;
    private final Ecef centre;
    private final Ecef up;
    private final Ecef east;
    private final Ecef north;

    EquidistantChart(Globe globe, Ecef centre) {
        this.globe = globe;
        this.centre = centre;
        up = globe.upAt(centre);
        Ecef sideways = new Ecef(-up.y(), up.x(), 0);
        east = sideways.length() > 0 ? sideways.unit() : new Ecef(1, 0, 0);
        north = up.cross(east);
    }

    @Override
    public void toChart(double[] spot) {
        Ecef given = Ecef.at(spot, 0);
        Ecef way = given.plus(-1, centre);
        double x = way.dot(east);
        double y = way.dot(north);
        double level = Math.sqrt(x * x + y * y);
        double distance = way.length() * Globe.bend(up, globe.upAt(given));
        spot[0] = level > 0 ? x / level * distance : distance;
        spot[1] = level > 0 ? y / level * distance : 0;
        spot[2] = 0;
    }

    @Override
    public void fromChart(double[] place) {
        double wantedX = place[0];
        double wantedY = place[1];
        double x = wantedX;
        double y = wantedY;
        for (int step = 0; step < MOST_INVERSE_STEPS; step++) {
            asOnSphere(x, y).copyTo(place, 0);
            toChart(place);
            x += wantedX - place[0];
            y += wantedY - place[1];
            if (Math.abs(wantedX - place[0]) + Math.abs(wantedY - place[1]) <= REACHED) {
                break;
            }
        }
        asOnSphere(x, y).copyTo(place, 0);
    }

    private Ecef asOnSphere(double x, double y) {
        double distance = Math.sqrt(x * x + y * y);
        if (distance == 0) {
            return centre;
        }
        double angle = distance / globe.ellipsoid().radius();
        double scale = StrictMath.sin(angle) / distance;
        return globe.facing(
                up.times(StrictMath.cos(angle)).plus(scale * x, east).plus(scale * y, north));
    }
}
