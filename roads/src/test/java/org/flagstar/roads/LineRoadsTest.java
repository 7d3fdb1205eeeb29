package org.flagstar.roads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.sf.geographiclib.Geodesic;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.placement.RoadNetwork;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

class LineRoadsTest {
    private static final RoadReader CAR = RoadReader.of(TravelMode.CAR);
    private static final Crs UTM = Crs.epsg(32631);

    private final List<Feature> lines = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private void add(String speed, String oneWay, Coordinate... vertices) {
        lines.add(Feature.of(
                lines.size() + 1, Arrays.asList(speed, oneWay), new GeometryFactory().createLineString(vertices)));
    }

    /** Adds a line by its metres east and north of where the equator meets the central meridian of {@link #UTM}. */
    private void addOnGrid(double... xy) {
        add(
                "",
                "",
                IntStream.range(0, xy.length / 2)
                        .mapToObj(at -> new Coordinate(500_000 + xy[2 * at], xy[2 * at + 1]))
                        .toArray(Coordinate[]::new));
    }

    /** The longitude and latitude of such a spot. */
    private static Coordinate at(double east, double north) {
        return new Coordinate(3 + east / 0.9996 / 111_319.49, north / 0.9996 / 110_574.28);
    }

    private RoadNetwork read(RoadReader reader, Crs crs) throws IOException {
        List<Field> fields = List.of(new Field("speed", Field.Type.TEXT), new Field("way", Field.Type.TEXT));
        return reader.read(Layer.of("lines", crs, fields, lines), note -> notes.add(note.message()));
    }

    private static double metres(Coordinate from, Coordinate to) {
        return Geodesic.WGS84.Inverse(from.y, from.x, to.y, to.x).s12;
    }

    @Test
    void costsAreThoseOfAPlainDijkstra() throws IOException {
        Random random = new Random(3);
        int side = 7;
        Coordinate[] nodes = new Coordinate[side * side];
        Arrays.setAll(
                nodes,
                node -> new Coordinate(
                        25 + 0.004 * (node % side) + 1e-5 * random.nextInt(100),
                        60 + 0.002 * Math.floorDiv(node, side)));
        double[][] minutes = new double[nodes.length][nodes.length];
        Arrays.stream(minutes).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        for (int street = 0; street < 2 * side; street++) {
            int first = street < side ? street * side : street - side;
            int step = street < side ? 1 : side;
            double kmh = 4.5 + random.nextInt(60);
            int way = street % side == 0 || street % side == side - 1 ? 0 : random.nextInt(3) - 1;
            add(
                    String.valueOf(kmh),
                    String.valueOf(way),
                    IntStream.range(0, side)
                            .mapToObj(at -> nodes[first + at * step])
                            .toArray(Coordinate[]::new));
            for (int from = first; from < first + (side - 1) * step; from += step) {
                double time = metres(nodes[from], nodes[from + step]) * 0.06 / kmh;
                minutes[from][from + step] = way < 0 ? Double.POSITIVE_INFINITY : time;
                minutes[from + step][from] = way > 0 ? Double.POSITIVE_INFINITY : time;
            }
        }
        RoadNetwork roads = read(CAR.withSpeed("speed").withOneWay("way"), Crs.wgs84());
        for (int from = 0; from < nodes.length; from += 6) {
            double[] expected = dijkstra(minutes, from);
            for (int to = 0; to < nodes.length; to++) {
                assertThat(roads.cost(nodes[from], nodes[to])).isCloseTo(expected[to], within(1e-4));
            }
        }
        assertThat(notes).isEmpty();
        assertThat(roads.credit()).isEmpty();
    }

    private static double[] dijkstra(double[][] arcs, int source) {
        double[] costs = new double[arcs.length];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        costs[source] = 0;
        List<Integer> open = IntStream.range(0, arcs.length).boxed().collect(Collectors.toCollection(ArrayList::new));
        while (!open.isEmpty()) {
            open.sort((one, other) -> Double.compare(costs[one], costs[other]));
            int node = open.remove(0);
            open.forEach(next -> costs[next] = Math.min(costs[next], costs[node] + arcs[node][next]));
        }
        return costs;
    }

    @Test
    void linesJoinAtAnyVertexWithinTenCentimetres() throws IOException {
        addOnGrid(0, 0, 100, 0, 200, 0);
        addOnGrid(100, 0.09, 100, 100);
        assertThat(read(CAR.byDistance(), UTM).cost(at(0, 0), at(100, 100))).isCloseTo(200.08, within(0.05));
        assertThat(notes).isEmpty();
    }

    @Test
    void theNoteGivesTheGapThatCutsOffTheMostRoad() throws IOException {
        addOnGrid(0, 0, 3000, 0);
        addOnGrid(0, 50, 100, 50);
        addOnGrid(1200, 2000, 1200, 0.4);
        assertThat(read(CAR.byDistance(), UTM).cost(at(0, 0), at(1200, 1000))).isInfinite();
        assertThat(notes)
                .containsExactly(
                        "lines: its lines form 3 separate networks; the gap that cuts off the most road, 2 km, is 0.4 m wide, at 501200,0.4");
    }

    @Test
    void aBridgeDoesNotJoinTheRoadBelowEvenInOneNetwork() throws IOException {
        addOnGrid(0, 0, 2000, 0);
        addOnGrid(2000, 0, 1000, 1000);
        addOnGrid(1000, 1000, 1000, -1000);
        assertThat(read(CAR.byDistance(), UTM).cost(at(0, 0), at(1000, -1000))).isCloseTo(5416.4, within(0.5));
        assertThat(notes)
                .singleElement()
                .asString()
                .contains("without a shared vertex, as at 501000,0", "split the lines");
    }

    @Test
    void aLineWithVerticesWithinTheToleranceKeepsItsLength() throws IOException {
        addOnGrid(IntStream.rangeClosed(0, 2001)
                .mapToDouble(at -> at % 2 == 0 ? at * 0.025 : 0)
                .toArray());
        assertThat(read(CAR.byDistance(), UTM).cost(at(0, 0), at(50, 0))).isCloseTo(50, within(1.0));
    }

    @Test
    void aLineMayCrossTheAntimeridianAndBeLongerThanAnEdgeCan() throws IOException {
        add("", "", new Coordinate(165, 0), new Coordinate(-170, 0));
        RoadNetwork roads = read(CAR.byDistance(), Crs.wgs84());
        assertThat(roads.cost(new Coordinate(165, 0), new Coordinate(-171, 0))).isCloseTo(24 * 111_319.49, within(1.0));
        assertThat(roads.cost(new Coordinate(165, 0), new Coordinate(0, 0))).isInfinite();
    }

    @Test
    void aPointJoinsARoadThatCrossesTheAntimeridianOnEitherSide() throws IOException {
        add("", "", new Coordinate(179.999, 0), new Coordinate(-179.998, 0));
        assertThat(read(CAR.byDistance(), Crs.wgs84()).cost(new Coordinate(179.999, 0), new Coordinate(-179.999, 0)))
                .isCloseTo(0.002 * 111_319.49, within(0.1));
    }

    /** The first value is that of a short cut beside a detour, and the others are those of spurs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            yes,no      | forward
            -1,0,1      | backward
            1.0,0.0     | forward
            N,Y         | both
            TF,FT       | backward
            N,FT,,,B    | closed
            F,B         | forward
            t,f,b       | backward
            T,F         | 'T' in the column 'way' could be a direction, or true or false
            N,FT,N,N    | could be a two-way road or a closed one
            N           | could be a two-way road or a closed one
            yes,2       | '2' in the column 'way' is no known value
            """)
    void theColumnOfOneWayStreetsIsReadByItsSetOfValues(String values, String expected) throws IOException {
        Coordinate west = at(0, 0);
        Coordinate east = at(100, 0);
        for (String value : values.split(",", -1)) {
            add("", value, west, lines.isEmpty() ? east : at(-100, 100 * lines.size()));
        }
        add("", "", west, at(50, 200), east);
        RoadReader reader = CAR.byDistance().withOneWay("way");
        if (expected.contains(" ")) {
            assertThatThrownBy(() -> read(reader, Crs.wgs84()))
                    .hasMessageContaining(expected)
                    .hasMessageContaining("feature");
            return;
        }
        RoadNetwork roads = read(reader, Crs.wgs84());
        assertThat(roads.cost(west, east) < 101).isEqualTo(expected.matches("forward|both"));
        assertThat(roads.cost(east, west) < 101).isEqualTo(expected.matches("backward|both"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4.5|4.5",
                "4,5|4.5",
                "48.280|48.28",
                "30 mph|48.28",
                "50km/h|50",
                "9 kmph|9",
                "0|20",
                "''|20",
                "NA|20"
            })
    void speedsAreReadAsPeopleWriteThem(String text, double kmh) throws IOException {
        add(text, "", at(0, 0), at(400, 0));
        assertThat(read(CAR.withSpeed("speed").withSpeed(20), Crs.wgs84()).cost(at(0, 0), at(400, 0)))
                .isCloseTo(metres(at(0, 0), at(400, 0)) * 0.06 / kmh, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|is empty or 0", "999|from 0.1 to 500 km/h", "-1|from 0 up", "fast|not 'fast'"})
    void aBadSpeedIsRefusedWithItsFeature(String text, String words) {
        add(text, "", at(0, 0), at(400, 0));
        assertThatThrownBy(() -> read(CAR.withSpeed("speed"), Crs.wgs84()))
                .hasMessageStartingWith("lines: feature 1")
                .hasMessageContaining(words);
    }
}
