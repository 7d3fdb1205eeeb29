package org.flagstar.roads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.roads.MadeUpMap.STREET;
import static org.flagstar.roads.MadeUpMap.at;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

class OffRoadTest {
    private static final RoadReader CAR = RoadReader.of(TravelMode.CAR).withCache(null);
    private static final double MINUTES_PER_METRE_WALKED = 60 / 5000.0;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a leg at each end | 0 | 400 | 2000 | -100 | 2000 | 500
        a site on the road | 500 | 4400 | 500 | 0 | 0 | 4400
        the very same spot | 500 | 4400 | 500 | 4400 | 0 | 0
        neighbours, either side of a junction | 980 | 4000 | 1010 | 4040 | 0 | 50
        one on the other's way | 500 | 4000 | 500 | 3000 | 0 | 1000
        one of them near the road | 500 | 4000 | 600 | 30 | 100 | 4030
        across the road | 500 | 300 | 500 | -200 | 0 | 500
        nearer to the road than to each other | 500 | 30 | 600 | 30 | 100 | 60
        """)
    void legsAreWalkedAtBothEnds(String name, int x, int y, int siteX, int siteY, double driven, double walked)
            throws IOException {
        Path file = new MadeUpMap()
                .way(STREET, 0, 0, 1000, 0)
                .way(STREET, 1000, 0, 2000, 0)
                .writeXml(folder);
        RoadNetwork minutes = CAR.read(file);
        assertThat(CAR.byDistance().read(file).cost(at(x, y), at(siteX, siteY)))
                .as(name)
                .isCloseTo(driven + walked, within(0.05));
        assertThat(minutes.cost(at(x, y), at(siteX, siteY)))
                .isCloseTo(driven / 500 + walked * MINUTES_PER_METRE_WALKED, within(0.001))
                .isEqualTo(minutes.cost(at(siteX, siteY), at(x, y)));
        assertThat(((Network) minutes).offRoad(at(x, y), at(siteX, siteY)))
                .isCloseTo(walked * MINUTES_PER_METRE_WALKED, within(0.001));
    }

    private record Street(LineSegment line, boolean isOneWay) {}

    @ParameterizedTest
    @CsvSource({"true,true", "true,false", "false,true", "false,false"})
    void costsAreThoseOfAPlainDijkstra(boolean isTime, boolean isToSite) throws IOException {
        Random random = new Random(5);
        MadeUpMap map = new MadeUpMap();
        List<Street> streets = new ArrayList<>();
        for (int line = 0; line <= 1500; line += 500) {
            for (int from = 0; from < 1500; from += 500) {
                // The outer ring goes both ways and inner streets run right through, so every junction can be left.
                streets.add(new Street(new LineSegment(from, line, from + 500, line), line == 500));
                streets.add(new Street(new LineSegment(line, from + 500, line, from), line == 1000));
            }
        }
        for (Street street : streets) {
            LineSegment line = street.line();
            map.way(STREET + (street.isOneWay() ? " oneway=yes" : ""), line.p0.x, line.p0.y, line.p1.x, line.p1.y);
        }
        RoadReader reader = isTime ? CAR : CAR.byDistance();
        Network network = (Network) (isToSite ? reader : reader.fromSite()).read(map.writeXml(folder));
        List<Coordinate> spots = Stream.generate(
                        () -> new Coordinate(random.nextDouble(-900, 2400), random.nextDouble(-900, 2400)))
                .limit(50)
                .toList();
        double[] degrees = PointList.interleaved(
                spots.stream().map(spot -> at(spot.x, spot.y)).toList());
        int sites = 20;
        Network.Snapped from = network.snap(degrees, Workers.serial());
        Network.Snapped to = network.snap(Arrays.copyOf(degrees, 2 * sites), Workers.serial());
        CostRows rows = network.costs(from, to);
        double[] nearest = network.nearest(from, to).distances();
        for (int point = 0; point < spots.size(); point++) {
            CostRow row = rows.nearest(point, sites);
            assertThat(row.costs()).hasSize(sites).isSorted().startsWith(nearest[point]);
            assertThat(row.costs()[sites - 1]).isLessThanOrEqualTo(rows.longest());
            for (int at = 0; at < sites; at++) {
                Coordinate demand = spots.get(point);
                Coordinate site = spots.get(row.sites()[at]);
                assertThat(row.costs()[at])
                        .isCloseTo(
                                isToSite ? cost(streets, demand, site, isTime) : cost(streets, site, demand, isTime),
                                within(isTime ? 0.002 : 0.2));
            }
        }
    }

    /** In plane metres, with the two ends' feet as nodes of the graph. */
    private static double cost(List<Street> streets, Coordinate from, Coordinate to, boolean isTime) {
        double perMetreWalked = isTime ? MINUTES_PER_METRE_WALKED : 1;
        Coordinate start = footOf(from, streets);
        Coordinate end = footOf(to, streets);
        if (from.distance(to) <= Math.min(from.distance(start), to.distance(end))) {
            return perMetreWalked * from.distance(to);
        }
        record Label(Coordinate node, double metres) {}
        PriorityQueue<Label> queue = new PriorityQueue<>(Comparator.comparingDouble(Label::metres));
        Set<Coordinate> settled = new HashSet<>();
        Label label = new Label(start, 0);
        for (; !label.node().equals(end); label = queue.remove()) {
            Coordinate node = label.node();
            for (Street street : settled.add(node) ? streets : List.<Street>of()) {
                LineSegment line = street.line();
                for (Coordinate next : List.of(line.p0, line.p1, end)) {
                    if (line.distance(node) < 1e-6
                            && line.distance(next) < 1e-6
                            && (!street.isOneWay() || line.projectionFactor(next) > line.projectionFactor(node))) {
                        queue.add(new Label(next, label.metres() + node.distance(next)));
                    }
                }
            }
        }
        return perMetreWalked * (from.distance(start) + to.distance(end)) + label.metres() / (isTime ? 500 : 1);
    }

    private static Coordinate footOf(Coordinate point, List<Street> streets) {
        return streets.stream()
                .map(street -> street.line().closestPoint(point))
                .min(Comparator.comparingDouble(point::distance))
                .orElseThrow();
    }
}
