package org.flagstar.roads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.graphhopper.GHRequest;
import com.graphhopper.GHResponse;
import com.graphhopper.GraphHopper;
import com.graphhopper.config.Profile;
import com.graphhopper.routing.WeightingFactory;
import com.graphhopper.routing.weighting.AbstractAdjustedWeighting;
import com.graphhopper.routing.weighting.Weighting;
import com.graphhopper.util.Constants;
import com.graphhopper.util.EdgeIteratorState;
import com.graphhopper.util.GHUtility;
import com.graphhopper.util.exceptions.ConnectionNotFoundException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.internal.model.Network;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.roads.internal.osm.GraphImport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;

/** Compares with GraphHopper's own import, snapping, models and routes. */
class GraphHopperRoutesTest {
    private static final MadeUpMap MAP = MadeUpMap.jumble(9, new Random(1));
    private static Path file;
    private static GraphHopper hopper;

    @BeforeAll
    static void importTheMap(@TempDir Path folder) throws IOException {
        file = MAP.writeXml(folder);
        hopper = hopperOf(file, folder);
    }

    static GraphHopper hopperOf(Path osm, Path folder) {
        GraphHopper made = new GraphHopper() {
            @Override
            protected WeightingFactory createWeightingFactory() {
                WeightingFactory models = super.createWeightingFactory();
                return (profile, hints, noTurns) ->
                        new Plain(models.createWeighting(profile, hints, noTurns), hints.getBool("time", true));
            }
        };
        made.setEncodedValuesString(
                "car_access, car_average_speed, bike_access, bike_priority, bike_average_speed, bike_road_access,"
                        + "foot_access, foot_priority, foot_average_speed, foot_road_access, roundabout, mtb_rating, hike_rating, country, road_class");
        made.setProfiles(Stream.of("car", "bike", "foot")
                .map(name -> new Profile(name).setCustomModel(GHUtility.loadCustomModelFromJar(name + ".json")))
                .toList());
        made.setMinNetworkSize(0).setSortGraph(false);
        made.setOSMFile(osm.toString())
                .setGraphHopperLocation(folder.resolve("graph").toString());
        return made.importOrLoad();
    }

    /** A model's access and speeds, without its preferences. */
    private static final class Plain extends AbstractAdjustedWeighting {
        private final boolean isTime;

        Plain(Weighting model, boolean isTime) {
            super(model);
            this.isTime = isTime;
        }

        @Override
        public double calcMinWeightPerDistance() {
            return 0;
        }

        @Override
        public double calcEdgeWeight(EdgeIteratorState edge, boolean reverse) {
            double weight = super.calcEdgeWeight(edge, reverse);
            if (Double.isInfinite(weight)) {
                return weight;
            }
            return isTime ? (double) calcEdgeMillis(edge, reverse) / 1000 : edge.getDistance();
        }

        @Override
        public String getName() {
            return "plain";
        }
    }

    @AfterAll
    static void close() {
        hopper.close();
    }

    @ParameterizedTest
    @CsvSource({"CAR,true", "CAR,false", "BIKE,true", "BIKE,false", "FOOT,true", "FOOT,false"})
    void costsAreThoseOfItsRoutes(TravelMode mode, boolean isTime) throws IOException {
        RoadReader reader = RoadReader.of(mode).withCache(null);
        reader = isTime ? reader : reader.byDistance();
        RoadNetwork toSite = reader.read(file);
        RoadNetwork fromSite = reader.fromSite().read(file);
        Random random = new Random(2);
        // Off our roads, GraphHopper would take a scrap.
        List<Coordinate> spots = Stream.generate(() -> random.nextBoolean()
                        ? MAP.spotOnAWay(random)
                        : MAP.nodes().get(random.nextInt(MAP.nodes().size())))
                .filter(spot -> ((Network) toSite)
                                .snap(new double[] {spot.x, spot.y}, Workers.serial())
                                .leg(0)
                        < 0.01)
                // It refuses a bend that lies beyond the box of its junctions.
                .filter(spot -> hopper.getBaseGraph().getBounds().contains(spot.y, spot.x))
                .limit(14)
                .toList();
        for (Coordinate from : spots) {
            for (Coordinate to : spots) {
                assertThat(toSite.cost(from, to))
                        .isCloseTo(route(hopper, mode, isTime, from, to), within(isTime ? 0.002 : 0.2))
                        .isEqualTo(fromSite.cost(to, from));
            }
        }
    }

    static double route(GraphHopper router, TravelMode mode, boolean isTime, Coordinate from, Coordinate to) {
        GHResponse response = router.route(new GHRequest(from.y, from.x, to.y, to.x)
                .setProfile(mode.name().toLowerCase(Locale.ROOT))
                .putHint("instructions", false)
                .putHint("time", isTime));
        if (response.getErrors().stream().anyMatch(ConnectionNotFoundException.class::isInstance)) {
            return Double.POSITIVE_INFINITY;
        }
        assertThat(response.getErrors()).isEmpty();
        return isTime
                ? (double) response.getBest().getTime() / 60_000
                : response.getBest().getDistance();
    }

    @Test
    void cachedGraphsAreMarkedWithItsVersion() {
        assertThat(GraphImport.VERSION).startsWith(Constants.VERSION + "-");
    }
}
