package org.flagstar.gis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.sf.geographiclib.Geodesic;
import net.sf.geographiclib.GeodesicData;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.placement.Doubt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.WKTReader;

class DemandRequestTest {
    static Layer points(String text) throws InputException {
        return LayerReader.readPoints(new ByteArrayInputStream(text.getBytes(UTF_8)), "towns", note -> {});
    }

    private static Layer region(String wkt, Crs crs) throws Exception {
        return Layer.of("region", crs, List.of(), List.of(Feature.of(1, List.of(), new WKTReader().read(wkt))));
    }

    private static LayerRequest request(String table) throws InputException {
        return LayerRequest.ofDemand(points(table), "w").withEffort(0.02);
    }

    /** Towns in a box of degrees, with longitudes from -180 to 180. */
    private static String scatter(double west, double south, double width, double height) {
        Random random = new Random(1);
        StringBuilder table = new StringBuilder("lon,lat,w\n");
        for (int row = 0; row < 120; row++) {
            double longitude = Math.IEEEremainder(west + width * random.nextDouble(), 360);
            double latitude = south + height * random.nextDouble();
            table.append(String.format(Locale.ROOT, "%.6f,%.6f,%d\n", longitude, latitude, 1 + random.nextInt(9)));
        }
        return table.toString();
    }

    private static GeodesicData way(Coordinate from, Coordinate to) {
        return Geodesic.WGS84.Inverse(from.y, from.x, to.y, to.x);
    }

    @ParameterizedTest
    @CsvSource({"8, 47, 0.1, 0.1", "-170, 18, 100, 55", "170, -25, 20, 15", "-180, 70, 360, 20", "-180, -90, 360, 180"})
    void everythingIsTrueOnTheEllipsoid(double west, double south, double width, double height) throws Exception {
        LayerRequest request = request(scatter(west, south, width, height));
        LayerResult result = request.withThreads(3).place(Count.of(6));
        List<Coordinate> sites = result.points();
        assertThat(request.withThreads(1).place(Count.of(6)).points()).isEqualTo(sites);
        assertThat(sites).allMatch(site -> Math.abs(site.x) <= 180);

        Assignments rows = result.assignments().orElseThrow();
        List<Geometry> cells = result.cellLayer().features().stream()
                .map(cell -> cell.geometry().orElseThrow())
                .toList();
        assertThat(cells).hasSize(6).allMatch(Geometry::isValid);
        double total = 0;
        double[][] pulls = new double[6][4];
        for (int row = 0; row < rows.size(); row++) {
            Coordinate town = rows.point(row);
            GeodesicData own = way(sites.get(rows.site(row)), town);
            double least = sites.stream()
                    .mapToDouble(site -> way(site, town).s12)
                    .min()
                    .orElseThrow();
            assertThat(rows.distance(row)).isEqualTo(own.s12).isEqualTo(least);
            assertThat(cells.get(rows.site(row)).covers(Polygons.FACTORY.createPoint(town)))
                    .isTrue();
            total += rows.weight(row) * least;
            double[] pull = pulls[rows.site(row)];
            pull[least == 0 ? 2 : 3] += rows.weight(row);
            pull[0] += least == 0 ? 0 : rows.weight(row) * Math.sin(Math.toRadians(own.azi1));
            pull[1] += least == 0 ? 0 : rows.weight(row) * Math.cos(Math.toRadians(own.azi1));
        }
        assertThat(result.score().meanDistance() * result.score().weight()).isCloseTo(total, withinPercentage(1e-10));
        // At a median the towns' pulls cancel, but for what a town under the site can hold.
        for (double[] pull : pulls) {
            assertThat(Math.hypot(pull[0], pull[1])).isLessThan(pull[2] + 1e-3 * pull[3]);
        }
        double area = cells.stream().mapToDouble(Geometry::getArea).sum();
        assertThat(Polygons.union(cells).getArea()).isCloseTo(area, withinPercentage(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y", "lon,lat"})
    void enoughSitesStandExactlyOnThePoints(String axes) throws Exception {
        LayerResult result = request(
                        axes
                                + ",w\n-157.123456789012,21.3,1\n10.5,-33.000000000001,2\n10.5,-33.000000000001,3\n7,7,0\n179,64.1,1e-9\n")
                .place(Count.of(5));
        assertThat(result.points())
                .hasSize(5)
                .containsOnly(
                        new Coordinate(-157.123456789012, 21.3),
                        new Coordinate(10.5, -33.000000000001),
                        new Coordinate(179, 64.1));
        assertThat(result.decimals()).isEqualTo(12);
        assertThat(result.score().maxDistance()).isZero();
        assertThat(result.codedNotes())
                .anyMatch(note -> note.message().contains("only 3 distinct points")
                        && note.message().contains("2 of the new sites"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y", "lon,lat"})
    void repeatsAddUpAndCollinearPointsHaveTheirMedian(String axes) throws Exception {
        assertThat(request(axes + ",w\n1,0,2\n2,0,2\n9.5,0,3\n9.5,0,3\n")
                        .place(Count.of(1))
                        .points())
                .containsExactly(new Coordinate(9.5, 0));
        assertThat(request(axes + ",w\n1,1,1\n2.25,3.5,1e18\n9,0,1\n")
                        .place(Count.of(1))
                        .points())
                .containsExactly(new Coordinate(2.25, 3.5));
    }

    @Test
    void aFixedSiteServesAndEachSiteHasItsFigures() throws Exception {
        LayerResult result = request("x,y,w\n0,0,5\n0,3,1\n100,4,2\n100,90,0\n")
                .withFixed(points("100,0"))
                .place(Count.of(1));
        assertThat(result.pointLayer().fields().get(2).name()).isEqualTo("weight");
        assertThat(result.pointLayer().features().stream().map(Feature::values))
                .containsExactly(List.of(1L, false, 6.0, 0.5, 3.0), List.of(2L, true, 2.0, 4.0, 4.0));
        assertThat(result.score().meanDistance()).isEqualTo(11.0 / 8);
        assertThat(result.score().lowerBound()).isEmpty();
    }

    @Test
    void aSiteSlidesAlongTheRegionsEdgeToTheTrueBest() throws Exception {
        LayerRequest request = LayerRequest.of(region("POLYGON ((0 10, 20 10, 20 70, 0 70, 0 10))", Crs.wgs84()))
                .withDemand(points("lon,lat,w\n60,55,3\n50,30,2\n70,45,2\n"), "w")
                .withEffort(0.02);
        LayerResult result = request.place(Count.of(1));
        Coordinate site = result.points().get(0);
        assertThat(site.x).isBetween(19.999, 20.0);
        assertThat(result.score().outside()).isZero();
        for (double shift : new double[] {-0.05, 0.05}) {
            assertThat(request.score(points("20," + (site.y + shift))).score().meanDistance())
                    .isGreaterThan(result.score().meanDistance());
        }
    }

    @Test
    void demandIsConvertedToTheRegionsSystemButWrittenInItsOwn() throws Exception {
        Layer zone = region("POLYGON ((4e5 5e6, 6e5 5e6, 6e5 6e6, 4e5 6e6, 4e5 5e6))", Crs.epsg(25832));
        LayerResult result = LayerRequest.of(zone)
                .withDemand(points("lon,lat\n9,48\n"), null)
                .place(Count.of(1));
        assertThat(result.points().get(0).x).isEqualTo(500000);
        Layer rows = result.assignments().orElseThrow().layer();
        assertThat(rows.crs()).contains(Crs.wgs84());
        assertThat(rows.features().get(0).geometry().orElseThrow().getCoordinate())
                .isEqualTo(new Coordinate(9, 48));
    }

    @Test
    void aProgramMayGivePolygonsAsCandidates() throws Exception {
        Layer lot = region("POLYGON ((10 0, 20 0, 20 4, 10 4, 10 0))", Crs.planar());
        assertThat(request("x,y,w\n1,1,1\n")
                        .withCandidates(lot, null)
                        .place(Count.of(1))
                        .points())
                .containsExactly(new Coordinate(15, 2));
    }

    @Test
    void undeclaredDegreesAreNeverTakenForMetresInSilence() throws Exception {
        Layer degrees = points("x,y\n9.1,48.7\n");
        LayerRequest zone = LayerRequest.of(region("POLYGON ((4e5 5e6, 6e5 5e6, 6e5 6e6, 4e5 5e6))", Crs.epsg(25832)));
        for (LayerRequest mixed : List.of(zone.withFixed(degrees), zone.withDemand(degrees, null))) {
            assertThatThrownBy(() -> mixed.place(Count.of(1)))
                    .hasMessageContaining("towns: seems to have longitude and latitude");
        }
        assertThat(zone.withCrs(Crs.planar()).score(degrees).codedNotes())
                .anyMatch(note -> note.message().contains("seems to have longitude and latitude"));
        assertThat(LayerRequest.ofDemand(degrees, null).score(degrees).codedNotes())
                .anyMatch(note -> note.message().contains("state EPSG:4326"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y", "lon,lat"})
    void theMapHasTheDemandAndItsWorstServedPoint(String axes) throws Exception {
        LayerResult result = request(axes + ",w\n8,47,5\n8.1,47.1,1\n9,47,0\n")
                .accepting(Doubt.DEGREES_AS_PLANAR)
                .place(Count.of(1));
        ResultMap map = result.map();
        assertThat(map.weights()).containsExactly(5, 1, 0);
        assertThat(map.worstSpot()).isEqualTo(map.demand().get(1));
        assertThat(map.points())
                .containsExactly(map.nearestToWorstSpot())
                .containsExactly(map.demand().get(0));
        assertThat(map.worstSpot().distance(map.nearestToWorstSpot()))
                .isCloseTo(result.score().maxDistance(), withinPercentage(0.01));
        assertThat(map.cells())
                .singleElement()
                .matches(cell ->
                        cell.covers(Polygons.FACTORY.createPoint(map.demand().get(2))));
    }

    @Test
    void aSpareSiteGoesWhereItGainsMostOnTheGroundNotOnTheMap() throws Exception {
        // A map about the first town stretches the last pair, which is the closer one, fourfold.
        LayerResult result = request("lon,lat,w\n0,0,9\n20,3,1\n20,-3,1\n150,2,1\n150,-2,1\n")
                .accepting(Doubt.ZERO_ROW)
                .place(Count.of(4));
        assertThat(result.points()).contains(new Coordinate(20, 3), new Coordinate(20, -3));
    }

    @Test
    void effortAndSeedSteerTheSearchAllRoundTheGlobe() throws Exception {
        LayerRequest request = request(scatter(-180, -90, 360, 180)).withEffort(1e-6);
        double[] hasty = new double[4];
        for (int seed = 0; seed < hasty.length; seed++) {
            hasty[seed] = request.withSeed(seed).place(Count.of(25)).score().meanDistance();
        }
        double patient = request.withEffort(0.1).place(Count.of(25)).score().meanDistance();
        assertThat(Arrays.stream(hasty).distinct().count()).isGreaterThan(1);
        assertThat(patient).isLessThan(Arrays.stream(hasty).max().orElseThrow()).isLessThanOrEqualTo(hasty[0]);
    }

    @Test
    void aSiteAmongManyPointsEndsAtTheirMedian() throws Exception {
        StringBuilder table = new StringBuilder("lon,lat,w\n");
        Random random = new Random(3);
        for (int row = 0; row < 1500; row++) {
            table.append(60 * random.nextDouble() + "," + 70 * random.nextDouble() + ",1\n");
        }
        LayerRequest request = request(table.toString());
        LayerResult result = request.place(Count.of(1));
        Coordinate site = result.points().get(0);
        for (int turn = 0; turn < 4; turn++) {
            GeodesicData step = Geodesic.WGS84.Direct(site.y, site.x, 90 * turn, 200);
            assertThat(request.score(points(step.lon2 + "," + step.lat2))
                            .score()
                            .meanDistance())
                    .isGreaterThan(result.score().meanDistance());
        }
    }

    @Test
    void aCellIsCutAtTheAntimeridianInAFileButNotOnTheMap() throws Exception {
        LayerResult result = request("lon,lat,w\n179,-17,2\n-179,-18,1\n").place(Count.of(1));
        assertThat(result.cellLayer().features().get(0).geometry().orElseThrow().getNumGeometries())
                .isEqualTo(2);
        assertThat(result.map().cells().get(0).getNumGeometries()).isEqualTo(1);
    }

    @Test
    void webMercatorHasGroundDistances() throws Exception {
        LayerResult result = request("x,y,w\n0,8399737.8898,2\n111319.4908,8399737.8898,1\n")
                .withCrs(Crs.epsg(3857))
                .place(Count.of(1));
        assertThat(result.points()).containsExactly(new Coordinate(0, 8399737.8898));
        assertThat(result.score().maxDistance()).isCloseTo(55799.47, withinPercentage(1e-4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x,y,w/1,2,5/3,4,-1            | line 3, column 3 (w): a weight must be a number from 0 up, not '-1'
            w,x,y/5,1,2//,3,4             | line 4, column 1 (w): the weight is empty
            x,y,w/1,2,many                | line 2, column 3 (w): a weight must be a number from 0 up, not 'many'
            x,y,w/1,2,NaN                 | not 'NaN'
            x,y,w/1,2,1e999               | not '1e999'
            x,y,pop/1,2,5                 | has no column 'w' beside its coordinates; it has 'x', 'y', 'pop'
            x,y,w/1,2,0                   | no point has a weight above 0
            x,y,w/1,2,"1,234"/3,4,850     | line 2, column 3 (w): the comma in '1,234' could mark decimals or thousands
            x,y,w/1.5,2,1,234             | line 2: expected 3 fields, not 4
            x,y,w,note/1,2,7,/1,2,1,234,  | line 3, column 3 (w): the row has a field too many
            x,y,w,n/1,2,1,234,/3,4,2,850, | line 2, column 3 (w): the row has a field too many
            x,y,w,n/1,2,850/3,4,1,234     | line 3, column 3 (w): the row has a field more than others
            x,y,w,w/1,2,3,4               | has several columns named 'w'
            x;y;w/1,5;2;1.234             | the point in '1.234' could mark
            x;y;w/1;2;1.234               | the point in '1.234' could mark
            x;y;w/1.5;2;1,234             | the comma in '1,234' could mark
            x,y,w/1.5,2,69.060/3,4,850    | the point in '69.060' could mark
            x;y;w/1;2;0,5/3;4;1.23        | have different marks
            """)
    void aDoubtfulWeightIsRefused(String table, String message) {
        assertThatThrownBy(() -> request(table.replace('/', '\n')).place(Count.of(1)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x;y;w/1,5;2;1,234/3;4;2,000   | 3.234
            x;y;w/1;2;1,234/3;4;0,5       | 1.734
            x,y,w/1.5,2,1.234/3,4,2e3     | 2001.234
            x,y,w,n/1,2,7,123/3,4,1,456   | 8
            x,y,w,n/1,2,7,123/3,4,1,a/5,6,2 | 10
            x,y,w,n/1,2,7,123,/3,4,+1,456, | 8
            """)
    void aPlainWeightIsRead(String table, double total) throws Exception {
        assertThat(request(table.replace('/', '\n'))
                        .score(points("0,0"))
                        .score()
                        .weight())
                .isCloseTo(total, withinPercentage(1e-10));
    }

    @Test
    void aMultiPointSharesItsWeight() throws Exception {
        String feature = """
                {"type":"Feature","properties":{"w":%s},"geometry":{"type":"MultiPoint","coordinates":[[1,1],[2,2]]}}""";
        assertThat(request(feature.formatted("6")).score(points("0,0")).score().weight())
                .isEqualTo(6);
        assertThatThrownBy(() -> request(feature.formatted("null")).place(Count.of(1)))
                .hasMessageContaining("feature 1, attribute w: the weight is empty");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,y,w,x,n/007,4.00,1,+3," a,b "/08,0,0,0  | id,y,w,x,n,site,distance/007,4.00,1,+3," a,b ",1,5.0/08,0,0,0,,1,0.0/
            Title//w;x;y/2;-1,5;2;;                    | w;x;y;site;distance/2;-1,5;2;1;2,5/
            x y w n/3 4 1 a,b                          | x,y,w,n,site,distance/3,4,1,"a,b",1,5.0/
            x,y,w,Site,n/3,4,1,=A1,"a/b"               | x,y,w,Site,n,site_2,distance/3,4,1,"'=A1","a/b",1,5.0/
            """)
    void rowsAreWrittenBackAsTheyWereSpelt(String table, String expected) throws Exception {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        request(table.replace('/', '\n'))
                .score(points("0,0"))
                .assignments()
                .orElseThrow()
                .write(LayerFormat.CSV, out, note -> {});
        assertThat(out.toString(UTF_8)).isEqualTo(expected.replace('/', '\n'));
    }
}
