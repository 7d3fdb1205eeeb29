package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.PolygonArea;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class EqualAreasTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "POLYGON ((5 58, 12 59, 20 69, 9 64, 5 58))",
                "POLYGON ((9 48, 9.01 48, 9.012 48.007, 9 48.004, 9 48))"
            })
    void cellsInDegreesHaveEqualAreasOnTheEllipsoid(String outline) throws InputException, ParseException {
        Layer region = Layer.of(
                "region", Crs.wgs84(), List.of(), List.of(Feature.of(1, List.of(), new WKTReader().read(outline))));
        Layer cells = LayerRequest.of(region)
                .withEqualShares()
                .withEffort(0.02)
                .place(Count.of(12))
                .cellLayer();
        DoubleSummaryStatistics areas = cells.features().stream()
                .mapToDouble(cell -> areaOf(cell.geometry().orElseThrow()))
                .summaryStatistics();
        assertThat(areas.getCount()).isEqualTo(12);
        assertThat(areas.getMax() / areas.getMin() - 1).isLessThan(1e-6);
    }

    /** Its edges are straight in degrees, so they are cut short enough to pass for geodesics. */
    private static double areaOf(Geometry cell) {
        double area = 0;
        for (int part = 0; part < cell.getNumGeometries(); part++) {
            PolygonArea ring = new PolygonArea(Geodesic.WGS84, false);
            for (Coordinate vertex : Densifier.densify(cell.getGeometryN(part).getBoundary(), cell.getLength() / 4000)
                    .getCoordinates()) {
                ring.AddPoint(vertex.y, vertex.x);
            }
            area += Math.abs(ring.Compute(false, true).area);
        }
        return area;
    }
}
