package org.flagstar.gis.internal.projection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.polygon.Polygons;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

class LocalPlaneTest {
    private static final Ellipsoid SPHERE = new Ellipsoid(6371000, 0);

    @ParameterizedTest
    @CsvSource({
        "-109, -102, 37, 41",
        "8, 8.0001, 47, 47.0001",
        "170, 195, 50, 60",
        "-180, 180, 80, 90",
        "-180, 180, -90, -60",
        "-180, 180, 60, 70",
        "0, 90, 80, 90",
        "-180, 180, -30, 90",
        "-180, 180, -90, 90",
        "0, 360, -20, 35"
    })
    void aBoxOfMeridiansAndParallelsKeepsItsAreaAndComesBack(double west, double east, double south, double north) {
        Geometry box = box(west, east, south, north);
        LocalPlane plane = new LocalPlane(box, Graticule.DEGREES, SPHERE, LocalPlane.DEFAULT_TOLERANCE);

        double steradians =
                Math.toRadians(east - west) * (Math.sin(Math.toRadians(north)) - Math.sin(Math.toRadians(south)));
        assertThat(plane.area().isValid()).isTrue();
        assertThat(plane.area().getArea())
                .isCloseTo(steradians * SPHERE.radius() * SPHERE.radius(), withinPercentage(0.01));
        Geometry back = plane.fromMap(plane.area());
        assertThat(back.isValid()).isTrue();
        assertThat(back.symDifference(box).getArea()).isLessThan(1e-3 * box.getArea());
    }

    @Test
    void partsThatMeetAtTheAntimeridianAreJoinedAndCutAgain() {
        Geometry halves = box(178, 180, -18, -16).union(box(-180, -179, -17.7, -16.1));
        LocalPlane plane = new LocalPlane(halves, Graticule.DEGREES, Ellipsoid.WGS84, LocalPlane.DEFAULT_TOLERANCE);
        assertThat(plane.area().getNumGeometries()).isEqualTo(1);
        assertThat(plane.scaleError()).isLessThan(1e-3);
        assertThat(plane.fromMap(plane.area()).symDifference(halves).getArea()).isLessThan(1e-3);
    }

    @Test
    void aDistantIsletHardlyChangesTheTypicalError() {
        Geometry country = box(-5, 5, -5, 5).union(box(40, 40.1, 0, 0.1));
        LocalPlane plane = new LocalPlane(country, Graticule.DEGREES, SPHERE, LocalPlane.DEFAULT_TOLERANCE);

        // The mean squared angle from the centre of a square is a sixth of its squared side.
        double side = Math.toRadians(10);
        assertThat(plane.typicalScaleError()).isCloseTo(2 * side * side / 6 / 8, withinPercentage(2));
        assertThat(plane.scaleError()).isGreaterThan(0.06);
    }

    @Test
    void webMercatorAtSixtyDegreesIsHalfItsSize() {
        double y = Graticule.WEB_MERCATOR.y(60);
        LocalPlane plane = new LocalPlane(
                box(0, 2000, y - 1000, y + 1000),
                Graticule.WEB_MERCATOR,
                Ellipsoid.WGS84,
                LocalPlane.DEFAULT_TOLERANCE);
        assertThat(y).isCloseTo(8399737.89, withinPercentage(1e-6));
        assertThat(plane.area().getArea()).isCloseTo(1e6, withinPercentage(0.5));
    }

    @Test
    void onlyASmallRegionIsMeasuredOnItsMap() {
        assertThat(planeOf(box(6, 10.5, 46, 48)).ground()).isEmpty();
        assertThat(planeOf(box(7, 18, 37, 47)).ground()).isPresent();
        assertThat(planeOf(box(-170, -5, -55, 60)).isWorldMap()).isFalse();
        assertThat(planeOf(box(-180, 180, -20, 20)).isWorldMap()).isTrue();
    }

    private static LocalPlane planeOf(Geometry box) {
        return new LocalPlane(box, Graticule.DEGREES, Ellipsoid.WGS84, LocalPlane.DEFAULT_TOLERANCE);
    }

    private static Geometry box(double west, double east, double south, double north) {
        return Polygons.FACTORY.toGeometry(new Envelope(west, east, south, north));
    }
}
