package org.flagstar.gis.internal.crs.method;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** The way between longitude and latitude, in degrees, and a map's coordinates, in its own unit. Immutable. */
public final class MapProjection {
    /** A longitude that rounding took this far past the map's edge stays on its own side. */
    private static final double EDGE = 180 + 1e-7;

    private final ProjectionMethod method;
    private final ProjParameters parameters;
    private final double radius;
    private final double unit;
    private final double centralMeridian;
    private final double falseEasting;
    private final double falseNorthing;

    private MapProjection(ProjectionMethod method, ProjParameters parameters, double radius, double unit) {
        this.method = method;
        this.parameters = parameters;
        this.radius = radius;
        this.unit = unit;
        centralMeridian = parameters.get("lon_0");
        falseEasting = parameters.get("x_0");
        falseNorthing = parameters.get("y_0");
    }

    /** For an ellipsoid's radius and squared eccentricity, and the metres in a unit. Empty for a method that is not here. */
    public static Optional<MapProjection> of(ProjParameters given, double radius, double e2, double unit) {
        boolean isSphere = given.has("R");
        double size = isSphere ? given.get("R") : radius;
        return Optional.ofNullable(methodOf(given, new Latitudes(isSphere ? 0 : e2), size))
                .filter(method -> given.axes().matches("[ew][ns]|[ns][ew]"))
                .map(method -> new MapProjection(method, given, size, unit));
    }

    private static @Nullable ProjectionMethod methodOf(ProjParameters given, Latitudes figure, double radius) {
        double origin = given.radians("lat_0");
        double first = given.has("lat_1") ? given.radians("lat_1") : origin;
        double second = given.has("lat_2") ? given.radians("lat_2") : first;
        double scale = given.get("k");
        double equatorScale = scale * figure.parallel(given.radians("lat_1"));
        double azimuth = given.radians("alpha");
        return switch (given.method()) {
            case "tmerc" -> new TransverseMercator(figure, origin, scale);
            case "merc" -> Cylindrical.mercator(figure, equatorScale);
            case "cea" -> Cylindrical.equalArea(figure, equatorScale);
            case "eqc" -> Cylindrical.equidistant(origin, given.radians("lat_1"));
            case "lcc" -> Conic.conformal(figure, origin, first, second, scale);
            case "aea" -> Conic.albers(figure, origin, first, second);
            case "eqdc" -> Conic.equidistant(figure, origin, first, second);
            case "stere" ->
                Math.abs(given.get("lat_0")) > 90 - 1e-9
                        ? Conic.polarStereographic(figure, origin, first, scale)
                        : Azimuthal.stereographic(Sphere.conformal(figure, origin), origin, scale);
            case "sterea" -> Azimuthal.stereographic(Sphere.gaussian(figure, origin), origin, scale);
            case "laea" -> Azimuthal.equalArea(figure, origin);
            case "aeqd" -> new AzimuthalEquidistant(figure, origin);
            case "omerc" ->
                new ObliqueMercator(
                        figure,
                        origin,
                        azimuth,
                        given.has("gamma") ? given.radians("gamma") : azimuth,
                        scale,
                        given.has("no_uoff"));
            case "somerc" -> new ObliqueMercator(figure, origin, Math.PI / 2, Math.PI / 2, scale, false);
            case "krovak" -> new Krovak(figure, origin, scale);
            case "cass" -> LocalGrid.cassini(figure, origin);
            case "poly" -> LocalGrid.polyconic(figure, origin);
            case "col_urban" -> LocalGrid.colombiaUrban(figure, origin, given.get("h_0") / radius);
            case "nzmg" -> LocalGrid.newZealand(figure, origin);
            case "sinu" -> WorldMap.sinusoidal(figure);
            case "moll" -> WorldMap.mollweide();
            case "eqearth" -> WorldMap.equalEarth(figure);
            default -> null;
        };
    }

    public double centralMeridian() {
        return centralMeridian;
    }

    /** How much x grows once around the Earth; 0 unless the map goes on for ever to the east and the west. */
    public double period() {
        return method instanceof Cylindrical cylinder && parameters.axes().equals("en")
                ? 2 * Math.PI * radius * cylinder.width() / unit
                : 0;
    }

    /** Not finite if the spot has no image. */
    public Coordinate forward(double longitude, double latitude) {
        double east = longitude - centralMeridian;
        Coordinate at = method.forward(
                Math.toRadians(Math.abs(east) > EDGE ? Math.IEEEremainder(east, 360) : east), Math.toRadians(latitude));
        double x = (radius * at.x + falseEasting) / unit;
        double y = (radius * at.y + falseNorthing) / unit;
        return new Coordinate(
                along(parameters.axes().charAt(0), x, y),
                along(parameters.axes().charAt(1), x, y));
    }

    /** With a longitude from -180 to 180. Not finite if the point is off the Earth. */
    public Coordinate inverse(Coordinate point) {
        Coordinate at = method.inverse(
                (towards('e', 'w', point) * unit - falseEasting) / radius,
                (towards('n', 's', point) * unit - falseNorthing) / radius);
        double longitude = centralMeridian + Math.toDegrees(at.x);
        double latitude = Math.toDegrees(at.y);
        return new Coordinate(
                Math.abs(longitude) > EDGE
                        ? Math.IEEEremainder(longitude, 360)
                        : Math.max(-180, Math.min(180, longitude)),
                Math.abs(latitude) > EDGE / 2 ? Double.NaN : Math.max(-90, Math.min(90, latitude)));
    }

    private static double along(char axis, double east, double north) {
        return switch (axis) {
            case 'e' -> east;
            case 'w' -> -east;
            case 'n' -> north;
            default -> -north;
        };
    }

    private double towards(char direction, char opposite, Coordinate point) {
        int axis = parameters.axes().indexOf(direction);
        return axis >= 0
                ? point.getOrdinate(axis)
                : -point.getOrdinate(parameters.axes().indexOf(opposite));
    }
}
