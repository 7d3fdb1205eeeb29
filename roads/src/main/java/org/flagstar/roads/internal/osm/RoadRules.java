package org.flagstar.roads.internal.osm;

import com.graphhopper.routing.ev.BikeRoadAccess;
import com.graphhopper.routing.ev.BooleanEncodedValue;
import com.graphhopper.routing.ev.DecimalEncodedValue;
import com.graphhopper.routing.ev.DefaultImportRegistry;
import com.graphhopper.routing.ev.HikeRating;
import com.graphhopper.routing.ev.ImportUnit;
import com.graphhopper.routing.ev.MtbRating;
import com.graphhopper.routing.ev.RoadClass;
import com.graphhopper.routing.ev.RoadEnvironment;
import com.graphhopper.routing.ev.Roundabout;
import com.graphhopper.routing.ev.VehicleAccess;
import com.graphhopper.routing.ev.VehicleSpeed;
import com.graphhopper.routing.util.EncodingManager;
import com.graphhopper.routing.util.OSMParsers;
import com.graphhopper.util.EdgeIteratorState;
import com.graphhopper.util.PMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.RoadGraph;

/**
 * Derives access, speed and snap radius from a road's tags, for one mode of travel. GraphHopper's parsers read the
 * tags. The rules follow its models for car, bike and foot, without their preferences for pleasant roads, which would
 * give slower routes.
 */
final class RoadRules {
    /** A way without one of these tags is no road. Beside streets, they admit ferries, piers and platforms. */
    static final Set<String> KEYS_OF_ROADS = Set.of("highway", "route", "man_made", "railway");

    private static final int PUSHING_KMH = 6;

    /** In metres. A motorway or a bridge cannot be entered from beside it, but a point may lie on one. */
    private static final int NARROW_SNAP_RADIUS = 10;

    // The hardest mountain paths that are used, in GraphHopper's ratings from sac_scale and mtb:scale.
    private static final int MAX_HIKE_RATING = 1;

    private static final int MAX_MTB_RATING = 2;

    final EncodingManager encoding;
    final OSMParsers parsers = new OSMParsers();
    private final TravelMode mode;
    private final BooleanEncodedValue access;
    private final DecimalEncodedValue speed;

    RoadRules(TravelMode mode) {
        this.mode = mode;
        String vehicle = mode.name().toLowerCase(Locale.ROOT);
        Map<String, ImportUnit> units = new LinkedHashMap<>();
        require(
                List.of(VehicleAccess.key(vehicle), VehicleSpeed.key(vehicle), RoadClass.KEY, RoadEnvironment.KEY),
                units);
        require(
                switch (mode) {
                    case CAR -> List.of();
                    case BIKE -> List.of(HikeRating.KEY, MtbRating.KEY, BikeRoadAccess.KEY);
                    case FOOT -> List.of(HikeRating.KEY);
                },
                units);
        EncodingManager.Builder builder = EncodingManager.start();
        units.values().forEach(unit -> builder.add(unit.getCreateEncodedValue().apply(new PMap())));
        encoding = builder.build();
        for (ImportUnit unit : units.values()) {
            parsers.addWayTagParser(unit.getCreateTagParser().apply(encoding, new PMap()));
        }
        if (mode == TravelMode.CAR) {
            // They would only cut the roads into more edges.
            List.of("footway", "cycleway", "path", "steps").forEach(parsers::addIgnoredHighway);
        }
        access = encoding.getBooleanEncodedValue(VehicleAccess.key(vehicle));
        speed = encoding.getDecimalEncodedValue(VehicleSpeed.key(vehicle));
    }

    /** Adds the named import units, each after those that it depends on. */
    private static void require(List<String> names, Map<String, ImportUnit> units) {
        for (String name : names) {
            ImportUnit unit = new DefaultImportRegistry().createImportUnit(name);
            require(unit.getRequiredImportUnits(), units);
            units.putIfAbsent(name, unit);
        }
    }

    /** The speed in km/h; 0 if that direction is closed. */
    int speed(EdgeIteratorState edge, boolean isForward) {
        boolean isOpen = isForward ? edge.get(access) : edge.getReverse(access);
        int tagSpeed = (int) Math.round(isForward ? edge.get(speed) : edge.getReverse(speed));
        return switch (mode) {
            case CAR -> isOpen ? tagSpeed : 0;
            case FOOT -> isOpen && rating(edge, HikeRating.KEY) <= MAX_HIKE_RATING ? tagSpeed : 0;
            case BIKE -> cyclingSpeed(edge, isOpen, tagSpeed);
        };
    }

    private int cyclingSpeed(EdgeIteratorState edge, boolean isOpen, int tagSpeed) {
        boolean mayPush = (edge.get(access) || edge.getReverse(access))
                && !edge.get(encoding.getBooleanEncodedValue(Roundabout.KEY));
        if (!(isOpen || mayPush)
                || rating(edge, HikeRating.KEY) > MAX_HIKE_RATING
                || rating(edge, MtbRating.KEY) > MAX_MTB_RATING) {
            return 0;
        }
        BikeRoadAccess right = edge.get(encoding.getEnumEncodedValue(BikeRoadAccess.KEY, BikeRoadAccess.class));
        boolean mayRide = isOpen && right != BikeRoadAccess.PRIVATE && right != BikeRoadAccess.DESTINATION;
        return mayRide ? tagSpeed : Math.min(tagSpeed, PUSHING_KMH);
    }

    private int rating(EdgeIteratorState edge, String scale) {
        return edge.get(encoding.getIntEncodedValue(scale));
    }

    /** See {@link RoadGraph#snapRadii}. */
    int snapRadius(EdgeIteratorState edge) {
        RoadEnvironment environment =
                edge.get(encoding.getEnumEncodedValue(RoadEnvironment.KEY, RoadEnvironment.class));
        if (environment == RoadEnvironment.TUNNEL || environment == RoadEnvironment.FERRY) {
            return 0;
        }
        RoadClass kind = edge.get(encoding.getEnumEncodedValue(RoadClass.KEY, RoadClass.class));
        return environment == RoadEnvironment.BRIDGE || kind == RoadClass.MOTORWAY
                ? NARROW_SNAP_RADIUS
                : RoadGraph.MAX_SNAP_RADIUS;
    }
}
