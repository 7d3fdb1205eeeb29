package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.gis.internal.job.sites.CountRule;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class LayerRequestTest {
    private static final String ELL = "POLYGON ((0 0, 2 0, 2 1, 1 1, 1 2, 0 2, 0 0))";
    private static final String SQUARE = "POLYGON ((5 0, 6 0, 6 1, 5 1, 5 0))";
    private static final String LINE = "LINESTRING (0 0, 1 1)";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            planar | 2 | POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (1 1, 8 1, 8 8, 1 8, 1 1))
            4326   | 2 | POLYGON ((0 60, 9 60, 9 69, 0 69, 0 60), (0.1 60.1, 8.9 60.1, 8.9 68.9, 0.1 68.9, 0.1 60.1))
            4326   | 5 | MULTIPOLYGON (((179 -17, 180 -17, 180 -16, 179 -16, 179 -17)), ((-180 -17, -179 -17, -179 -16, -180 -16, -180 -17)))
            4326   | 5 | POLYGON ((178 50, 184 50, 184 53, 178 53, 178 50))
            4326   | 4 | POLYGON ((-180 -90, 180 -90, 180 -80, 90 -80, 0 -80, -90 -80, -180 -80, -180 -90))
            4326   | 3 | POLYGON ((8 47, 8.00004 47, 8.00004 47.00003, 8 47))
            3857   | 3 | POLYGON ((0 8000000, 90000 8000000, 0 8090000, 0 8000000))
            32632  | 3 | POLYGON ((500000 5200000, 500004 5200000, 500000 5200003, 500000 5200000))
            """)
    void pointsLieInsideAndTheirCellsTileTheRegion(String crs, int count, String wkt) throws InputException {
        LayerRequest request = request(Crs.parse(crs), wkt);
        LayerResult result = request.place(Count.of(count));
        Geometry region = geometry(wkt);

        assertThat(result.points()).hasSize(count).allSatisfy(point -> {
            assertThat(region.covers(region.getFactory().createPoint(point))).isTrue();
            assertThat(Rounded.toPlaces(point.x, result.decimals())).isEqualTo(point.x);
        });
        assertThat(result.score().outside()).isZero();
        assertThat(request.score(result.pointLayer()).score())
                .usingRecursiveComparison()
                .isEqualTo(result.score());
        List<Geometry> cells = result.cellLayer().features().stream()
                .map(cell -> cell.geometry().orElseThrow())
                .toList();
        assertThat(cells).hasSize(count).allMatch(Geometry::isValid);
        assertThat(cells.stream().mapToDouble(Geometry::getArea).sum())
                .isCloseTo(region.getArea(), withinPercentage(0.1));
    }

    @Test
    void degreesAreMeasuredInMetresOnTheEllipsoid() throws InputException {
        // At the equator, 0.01° is 1113.19 m east and 1105.74 m north.
        LayerResult result = request(Crs.wgs84(), "POLYGON ((0 0, 0.01 0, 0.01 0.01, 0 0.01, 0 0))")
                .place(Count.of(1));
        assertThat(result.score().maxDistance()).isCloseTo(Math.hypot(1113.19, 1105.74) / 2, withinPercentage(0.01));
        assertThat((Double) column(result.pointLayer(), "area").get(0))
                .isCloseTo(1113.19 * 1105.74, withinPercentage(0.01));
        assertThat(result.codedNotes()).isEmpty();
    }

    @Test
    void theWayARingIsSavedChangesNothing() throws InputException {
        assertThat(request(Crs.wgs84(), "POLYGON ((1 1, 2 1, 2 1, 2 0, 0 0, 0 2, 1 2, 1 1))")
                        .place(Count.of(5))
                        .points())
                .isEqualTo(request(Crs.wgs84(), ELL).place(Count.of(5)).points());
    }

    @Test
    void aHugeRegionNeedsNoNote() throws InputException {
        assertThat(request(Crs.wgs84(), "POLYGON ((-30 -1, 30 -1, 30 1, -30 1, -30 -1))")
                        .place(Count.of(1))
                        .codedNotes())
                .isEmpty();
    }

    @Test
    void eachFeatureIsSolvedAloneAndABadOneIsSkipped() throws InputException {
        LayerResult all = request(Crs.wgs84(), SQUARE, LINE, ELL)
                .eachFeature()
                .withThreads(3)
                .place(Count.of(3));

        assertThat(all.skipped()).singleElement().asString().startsWith("test: feature 2 (2): ");
        assertThat(all.points().subList(3, 6))
                .isEqualTo(request(Crs.wgs84(), ELL).place(Count.of(3)).points());
        assertThat(column(all.pointLayer(), "feature")).containsExactly(1L, 1L, 1L, 3L, 3L, 3L);
        assertThat(column(all.pointLayer(), "source_AREA")).containsExactly("1", "1", "1", "3", "3", "3");
    }

    @Test
    void aBadFeatureRefusesAUnionAndSoDoOnlyBadOnes() {
        assertThatThrownBy(() -> request(Crs.planar(), ELL, "POLYGON ((0 0, 1 1, 2 2, 0 0))")
                        .place(Count.of(1)))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("test: feature 2");
        assertThatThrownBy(() -> request(Crs.planar(), LINE, LINE).eachFeature().place(Count.of(1)))
                .hasMessageContaining("no feature can be used: feature 1");
    }

    @Test
    void countsComeFromAnAttributeOrFromTheArea() throws InputException {
        LayerRequest request = request(Crs.planar(), ELL, SQUARE).eachFeature();
        assertThat(column(request.place(Count.fromAttribute("AREA")).pointLayer(), "feature"))
                .containsExactly(1L, 2L, 2L);
        assertThat(column(request.place(Count.onePer(1.1)).pointLayer(), "feature"))
                .containsExactly(1L, 1L, 1L, 2L);
        assertThat(request.place(Count.onePer(100)).points()).hasSize(2);
        assertThatThrownBy(() -> request.place(Count.onePer(1.6e-6))).hasMessageContaining("2500000 points in all");
    }

    @Test
    void aCountMustBeWhole() {
        assertThat(new CountRule.FromAttribute("n").of(3.0)).isEqualTo(3);
        for (Object value : Arrays.asList(2.5, -1L, "many", null, true, Double.NaN, 1e30)) {
            assertThatThrownBy(() -> new CountRule.FromAttribute("n").of(value))
                    .hasMessageStartingWith("n must be a whole");
        }
    }

    @Test
    void fixedSitesStayPutAndAreMarked() throws InputException {
        Layer sites = layer(null, "POINT (0.123456789012 0.5)", "POINT (90 0)");
        LayerResult result = LayerRequest.rectangle(2, 1).withFixed(sites).place(Count.of(1));

        assertThat(result.points()).singleElement().matches(point -> point.x > 1);
        assertThat(column(result.pointLayer(), "fixed")).containsExactly(false, true, true);
        assertThat(column(result.pointLayer(), "mean_distance").get(2)).isNull();
        assertThat(result.pointLayer().features().get(1).geometry())
                .isEqualTo(sites.features().get(0).geometry());
        assertThat(result.score().count()).isEqualTo(3);
        assertThat(result.score().outside()).isZero();
    }

    @Test
    void aFeatureListsOnlyTheSitesThatServeIt() throws InputException {
        LayerResult result = request(Crs.planar(), ELL, SQUARE)
                .eachFeature()
                .withFixed(layer(null, "POINT (5.1 0.1)"))
                .place(Count.of(1));
        assertThat(column(result.pointLayer(), "fixed")).containsExactly(false, false, true);
    }

    @Test
    void pointsInAnotherSystemAreConvertedOrRefused() throws InputException {
        String field = "POLYGON ((499000 -1000, 501000 -1000, 501000 1000, 499000 1000, 499000 -1000))";
        Layer centre = layer(Crs.wgs84(), "POINT (9 0)");

        LayerResult result = request(Crs.epsg(32632), field).score(centre);

        assertThat(result.points()).containsExactly(new Coordinate(500000, 0));
        assertThat(result.codedNotes()).singleElement().asString().contains("converted from WGS 84 (EPSG:4326)");
        assertThatThrownBy(() ->
                        request(Crs.fromWkt("PROJCS[\"Farm grid\"]"), field).score(centre))
                .hasMessageContaining("is in WGS 84 (EPSG:4326), but test is in Farm grid");
        assertThatThrownBy(() -> request(null, field).score(centre)).hasMessageContaining("but test is planar");
    }

    @Test
    void columnNamesDoNotClaimADatum() throws InputException {
        LayerResult result = request(Crs.epsg(4230), ELL).score(layer(Degrees.WITHOUT_DATUM, "POINT (0.5 0.5)"));
        assertThat(result.points()).containsExactly(new Coordinate(0.5, 0.5));
    }

    @Test
    void refusesDecimalsThatCannotStayInside() {
        assertThatThrownBy(() -> request(Crs.wgs84(), "POLYGON ((8.2 47.2, 8.3 47.2, 8.3 47.3, 8.2 47.2))")
                        .withDecimals(0)
                        .place(Count.of(1)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("too coarse");
    }

    @Test
    void aStoppedRunStillGivesEveryFeatureItsPoints() throws InputException {
        List<Double> fractions = new ArrayList<>();
        LayerResult result = request(Crs.wgs84(), ELL, SQUARE).eachFeature().place(Count.of(40), new Monitor() {
            @Override
            public void onProgress(Progress progress) {
                double fraction = progress.fraction();
                fractions.add(fraction);
            }

            @Override
            public boolean shouldStop() {
                return true;
            }
        });
        assertThat(result.isComplete()).isFalse();
        assertThat(result.points()).hasSize(80);
        assertThat(fractions).isSorted().endsWith(1.0);
    }

    private static LayerRequest request(Crs crs, String... wkts) {
        return LayerRequest.of(layer(crs, wkts)).withEffort(0.05);
    }

    /** Each feature has its own number as a text attribute, under a name that the output needs too. */
    private static Layer layer(Crs crs, String... wkts) {
        List<Feature> features = new ArrayList<>();
        for (String wkt : wkts) {
            int number = features.size() + 1;
            features.add(Feature.of(number, List.of(Integer.toString(number)), geometry(wkt)));
        }
        return Layer.of("test", crs, List.of(new Field("AREA", Field.Type.TEXT)), features);
    }

    private static List<Object> column(Layer layer, String name) throws InputException {
        int index = layer.fieldIndex(name);
        return layer.features().stream()
                .map(feature -> feature.values().get(index))
                .toList();
    }

    private static Geometry geometry(String wkt) {
        try {
            return new WKTReader().read(wkt);
        } catch (ParseException e) {
            throw new AssertionError(e);
        }
    }
}
