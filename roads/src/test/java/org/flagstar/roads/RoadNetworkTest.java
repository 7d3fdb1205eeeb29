package org.flagstar.roads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.flagstar.roads.MadeUpMap.STREET;
import static org.flagstar.roads.MadeUpMap.at;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.CostRows;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

class RoadNetworkTest {
    private static final RoadReader CAR = RoadReader.of(TravelMode.CAR).withCache(null);

    @TempDir
    Path folder;

    private RoadNetwork metres(MadeUpMap map) throws IOException {
        return CAR.byDistance().read(map.writeXml(folder));
    }

    private static Network.Snapped land(RoadNetwork roads, Coordinate... points) {
        return ((Network) roads).snap(PointList.interleaved(List.of(points)), Workers.serial());
    }

    private static double[] legs(RoadNetwork roads, Coordinate... points) {
        return IntStream.range(0, points.length)
                .mapToDouble(land(roads, points)::leg)
                .toArray();
    }

    private static MadeUpMap twoBanks() {
        return new MadeUpMap().grid(0, 0, 2, 500).grid(1100, 0, 2, 500);
    }

    @Test
    void carsGoRoundByTheOneBridgeWhereWalkersCross() throws IOException {
        Path file = twoBanks()
                .way(STREET + " bridge=yes", 1000, 1000, 1100, 1000)
                .way("highway=footway bridge=yes", 1000, 0, 1100, 0)
                .writeXml(folder);
        assertThat(CAR.byDistance().read(file).cost(at(1000, 0), at(1100, 0))).isCloseTo(2100, within(0.1));
        assertThat(CAR.read(file).cost(at(1000, 0), at(1100, 0))).isCloseTo(2.1 / 30 * 60, within(0.001));
        assertThat(RoadReader.of(TravelMode.FOOT).withCache(null).read(file).cost(at(1000, 0), at(1100, 0)))
                .isCloseTo(0.1 / 5 * 60, within(0.001));
    }

    @Test
    void aOneWayStreetSendsCarsRoundTheBlock() throws IOException {
        Path file = new MadeUpMap()
                .way(STREET + " oneway=yes", 0, 0, 1000, 0)
                .way(STREET, 1000, 0, 1000, 500, 0, 500, 0, 0)
                .writeXml(folder);
        RoadNetwork toSite = CAR.byDistance().read(file);
        assertThat(toSite.cost(at(300, -20), at(400, 20))).isCloseTo(140, within(0.1));
        assertThat(toSite.cost(at(400, 20), at(300, -20))).isCloseTo(2940, within(0.1));
        assertThat(CAR.byDistance().fromSite().read(file).cost(at(300, 0), at(400, 0)))
                .isCloseTo(2900, within(0.1));
        assertThat(toSite.cost(at(0, 100), at(0.1, 0))).isCloseTo(100, within(0.1));
        assertThat(toSite.cost(at(0.1, 0), at(0, 100)))
                .as("from a rounded junction")
                .isCloseTo(100, within(0.1));
    }

    @Test
    void pointsPassOverAScrapAndADeadEndThatCannotBeLeft() throws IOException {
        RoadNetwork roads = metres(new MadeUpMap()
                .grid(0, 0, 2, 500)
                .way(STREET, 100, 200, 150, 200)
                .way(STREET + " oneway=yes", 1000, 0, 1300, 0));
        assertThat(legs(roads, at(110, 200), at(1200, 0))).containsExactly(new double[] {110, 200}, within(0.1));
        assertThat(roads.cost(at(110, 200), at(0, 0))).isCloseTo(310, within(0.1));
        assertThat(((Network) roads).junctions()).hasSize(2 * 9);
    }

    @Test
    void aSmallIslandBesideALargeMainlandKeepsItsOwnRoads() throws IOException {
        RoadNetwork roads = metres(new MadeUpMap().grid(0, 0, 10, 500).grid(5500, 0, 5, 100));
        assertThat(roads.cost(at(5500, 0), at(6000, 500))).isCloseTo(1000, within(0.1));
        assertThat(roads.cost(at(5500, 0), at(5000, 0))).isInfinite();
        int[] parts = IntStream.range(0, 3)
                .map(land(roads, at(0, 0), at(5000, 0), at(5500, 0))::component)
                .toArray();
        assertThat(parts[0]).isEqualTo(parts[1]).isNotEqualTo(parts[2]);
    }

    @Test
    void aOneWayBridgeJoinsTwoNetworksInOneDirection() throws IOException {
        RoadNetwork roads = metres(twoBanks().way(STREET + " oneway=yes", 1000, 0, 1100, 0));
        assertThat(roads.cost(at(0, 0), at(1100, 0))).isCloseTo(1100, within(0.1));
        assertThat(roads.cost(at(1100, 0), at(0, 0))).isInfinite();
    }

    @ParameterizedTest
    @ValueSource(strings = {"route=ferry", STREET + " tunnel=yes", STREET + " bridge=yes", "highway=motorway"})
    void someWaysAreTravelledButNotBoardedFromTheSide(String tags) throws IOException {
        RoadNetwork roads = metres(twoBanks().way(tags, 1000, 0, 1100, 0));
        assertThat(roads.cost(at(0, 0), at(1100, 0))).isCloseTo(1100, within(0.1));
        assertThat(land(roads, at(1040, 20)).leg(0)).isCloseTo(40, within(0.1));
    }

    @Test
    void aPointMayBeOnABridge() throws IOException {
        RoadNetwork roads = metres(twoBanks().way(STREET + " bridge=yes", 1000, 0, 1100, 0));
        assertThat(roads.cost(at(1040, 3), at(1100, 0))).isCloseTo(63, within(0.1));
    }

    @Test
    void aPointThatIsFarFromEveryRoadReachesNothing() throws IOException {
        RoadNetwork roads = metres(twoBanks());
        assertThat(IntStream.range(0, 3)
                        .map(land(roads, at(-4990, 0), at(-4000, -4000), new Coordinate(0, 90))::component)
                        .toArray())
                .satisfies(parts -> {
                    assertThat(parts[0]).isNotNegative();
                    assertThat(parts).endsWith(-1, -1);
                });
        assertThat(roads.cost(at(-5010, 0), at(0, 0))).isInfinite();
        assertThat(roads.cost(at(0, 0), at(-5010, 0))).isInfinite();
    }

    @Test
    void longitudesMayRunFrom0To360() throws IOException {
        assertThat(metres(twoBanks()).cost(new Coordinate(330, 0), at(500, 0))).isCloseTo(500, within(0.1));
    }

    @Test
    void junctionsRunFromSouthToNorthAndThenFromWestToEast() throws IOException {
        Network roads =
                (Network) metres(new MadeUpMap().way(STREET, 500, 100, 0, 100).way(STREET, 0, 100, 50, 0, 300, -100));
        assertThat(new PointList(roads.junctions())).containsExactly(at(300, -100), at(0, 100), at(500, 100));
    }

    /** The even grid is full of ties, and the sites repeat. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void rowsAndMatchesAndSinglePairsAgreeExactly(boolean isTime) throws IOException {
        Random random = new Random(3);
        MadeUpMap map = MadeUpMap.jumble(7, random).grid(2000, 0, 6, 200).way(STREET + " oneway=yes", 1400, 0, 2000, 0);
        RoadNetwork roads = (isTime ? CAR.fromSite() : CAR.byDistance()).read(map.writeXml(folder));
        List<Coordinate> spots = new ArrayList<>(List.of(at(-9000, 0)));
        for (int spot = 0; spot < 60; spot++) {
            spots.add(
                    spot % 2 == 0
                            ? map.nodes().get(random.nextInt(map.nodes().size()))
                            : at(random.nextInt(3200), random.nextInt(300)));
        }
        List<Coordinate> sites =
                Stream.generate(() -> spots.get(random.nextInt(30))).limit(25).toList();
        Network network = (Network) roads;
        Network.Snapped from = land(roads, spots.toArray(Coordinate[]::new));
        Network.Snapped to = land(roads, sites.toArray(Coordinate[]::new));
        CostRows rows = network.costs(from, to);
        Distance.Matches matches = network.nearest(from, to);
        for (int point = 0; point < spots.size(); point++) {
            Coordinate spot = spots.get(point);
            double[] alone =
                    sites.stream().mapToDouble(site -> roads.cost(spot, site)).toArray();
            CostRow whole = CostRow.of(
                    IntStream.range(0, alone.length).toArray(), alone, alone.length, Double.POSITIVE_INFINITY);
            for (int wanted : new int[] {1, 4, 40}) {
                CostRow row = rows.nearest(point, wanted);
                int length = Math.min(wanted, whole.length());
                assertThat(row.sites()).isEqualTo(Arrays.copyOf(whole.sites(), length));
                assertThat(row.costs()).isEqualTo(Arrays.copyOf(whole.costs(), length));
                assertThat(row.isComplete()).isEqualTo(wanted > whole.length());
            }
            assertThat(matches.sites()[point]).isEqualTo(whole.length() == 0 ? -1 : whole.sites()[0]);
            assertThat(matches.distances()[point])
                    .isEqualTo(Arrays.stream(alone).min().orElseThrow());
            assertThat(Arrays.stream(whole.costs()).max().orElse(0)).isLessThanOrEqualTo(rows.longest());
        }
    }
}
