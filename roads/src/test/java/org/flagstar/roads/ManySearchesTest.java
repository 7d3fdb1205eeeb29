package org.flagstar.roads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.roads.MadeUpMap.at;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** The searches for many points or sites at once, against the cost of each pair by itself. */
class ManySearchesTest {
    @TempDir
    Path folder;

    private final Random random = new Random(5);
    private Network network;
    private Network.Snapped points;
    private Network.Snapped sites;
    private double[][] costs;

    /** One-way streets of many speeds, an island, and points on the roads, off them and out of reach. */
    private void prepare(int pointCount, int siteCount) throws IOException {
        MadeUpMap map = MadeUpMap.jumble(8, random).grid(2600, 0, 6, 200);
        network = (Network) RoadReader.of(TravelMode.CAR).withCache(null).read(map.writeXml(folder));
        points = scatter(map, pointCount);
        sites = scatter(map, siteCount);
        List<double[]> bySite = network.costsBySite(points, sites, Workers.serial());
        costs = new double[pointCount][siteCount];
        for (int point = 0; point < pointCount; point++) {
            for (int site = 0; site < siteCount; site++) {
                costs[point][site] = bySite.get(site)[point];
            }
        }
    }

    private Network.Snapped scatter(MadeUpMap map, int count) {
        List<Coordinate> spots = IntStream.range(0, count)
                .mapToObj(spot -> spot == 3
                        ? at(-9000, 0)
                        : spot % 3 == 0
                                ? map.nodes().get(random.nextInt(map.nodes().size()))
                                : at(random.nextInt(4000), random.nextInt(2200) - 300))
                .toList();
        return network.snap(PointList.interleaved(spots), Workers.serial());
    }

    private CostRow wholeRow(int point) {
        return CostRow.of(
                Indices.upTo(costs[point].length), costs[point], costs[point].length, Double.POSITIVE_INFINITY);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 6, 20, 40})
    void rowsFromTheSitesAreTheNearestSites(int wanted) throws IOException {
        prepare(900, 30);
        CostRow[] together = network.costs(points, sites).nearest(Indices.upTo(costs.length), wanted, Workers.serial());
        // So many single rows are asked for that the later ones come from the sites too.
        CostRows single = network.costs(points, sites);
        for (int point = 0; point < costs.length; point++) {
            CostRow whole = wholeRow(point);
            for (CostRow row : List.of(together[point], single.nearest(point, wanted))) {
                assertThat(row.length()).isGreaterThanOrEqualTo(row.isComplete() ? whole.length() : wanted);
                assertThat(row.sites()).isEqualTo(whole.first(row.length()).sites());
                assertThat(row.costs()).isEqualTo(whole.first(row.length()).costs());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"200, 25", "25, 200"})
    void radiiAndSavingsAreExactFromEitherSide(int pointCount, int siteCount) throws IOException {
        prepare(pointCount, siteCount);
        double[] prices = random.doubles(pointCount, 0, 9).toArray();
        prices[0] = 1e12;
        double[] weights = random.doubles(pointCount, 0.1, 1).toArray();
        CostRow[] rows = network.within(points, prices, sites, Workers.serial());
        for (int point = 0; point < pointCount; point++) {
            assertThat(rows[point].sites())
                    .isEqualTo(wholeRow(point).below(prices[point]).sites());
        }

        prices[0] = 60;
        for (boolean isStep : new boolean[] {false, true}) {
            double[] alone = savings(weights, prices, 1, isStep);
            double[] grouped = savings(weights, prices, 25, isStep);
            for (int site = 0; site < siteCount; site++) {
                double expected = 0;
                for (int point = 0; point < pointCount; point++) {
                    double margin = Math.max(0, prices[point] - costs[point][site]);
                    expected += weights[point] * (isStep ? Math.signum(margin) : margin);
                }
                assertThat(alone[site]).isCloseTo(expected, within(1e-9));
                assertThat(grouped[site]).isGreaterThanOrEqualTo(expected - 1e-9);
            }
        }
    }

    private double[] savings(double[] weights, double[] prices, int groupSize, boolean isStep) {
        List<int[]> groups = IntStream.range(0, weights.length / groupSize)
                .mapToObj(group -> IntStream.range(group * groupSize, (group + 1) * groupSize)
                        .toArray())
                .toList();
        try (Workers workers = new Workers(3)) {
            return network.savings(
                    points, new PricingDistance.Prices(weights, prices, groups, isStep), sites, workers, () -> false);
        }
    }

    @Test
    void everyStretchOfRoadIsInTheZoneOfThePointsOnIt() throws IOException {
        prepare(4, 12);
        Network.Zones zones = network.zones(sites, (site, cost) -> 2 * site + (cost <= 1.5 ? 0 : 1));
        List<Network.Stretch> stretches = zones.stretches(Workers.serial());
        assertThat(stretches).hasSizeGreaterThan(network.ways().size() + 20);
        for (Network.Stretch stretch : stretches) {
            LineSegment first =
                    new LineSegment(new PointList(stretch.line()).get(0), new PointList(stretch.line()).get(1));
            // A point within half a metre of a node is snapped to it.
            if (stretch.isOpenToLegs() && first.getLength() > 5e-5) {
                assertThat(zones.at(first.midPoint().x, first.midPoint().y, 1)).isEqualTo(stretch.zone());
            }
        }
    }
}
