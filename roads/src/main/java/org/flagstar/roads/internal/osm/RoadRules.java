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
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.RoadGraph;

/**
 * What the tags of a road mean for one mode of travel. GraphHopper's parsers read them. Access and speed then follow its
 * models for car, bike and foot, without their preferences for pleasant roads, which would make a route slower.
 */
final class RoadRules {
    /** In km/h. */
    private static final int PUSHING = 6;

    /** In metres. Nobody gets on a motorway or a bridge from beside it, but a point may be on one. */
    private static final int ON_IT = 10;

    /** Of the scales for mountain paths, the hardest grades that are used. */
    private static final int PLAIN_HIKE = 1;

    private static final int PLAIN_RIDE = 2;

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

    /** Adds each after those that it builds on. */
    private static void require(List<String> names, Map<String, ImportUnit> units) {
        for (String name : names) {
            ImportUnit unit = new DefaultImportRegistry().createImportUnit(name);
            require(unit.getRequiredImportUnits(), units);
            units.putIfAbsent(name, unit);
        }
    }

    /** In km/h; 0 if that way is closed. */
    int speed(EdgeIteratorState edge, boolean isForward) {
        boolean isOpen = isForward ? edge.get(access) : edge.getReverse(access);
        int usual = (int) Math.round(isForward ? edge.get(speed) : edge.getReverse(speed));
        return switch (mode) {
            case CAR -> isOpen ? usual : 0;
            case FOOT -> isOpen && rating(edge, HikeRating.KEY) <= PLAIN_HIKE ? usual : 0;
            case BIKE -> cyclingSpeed(edge, isOpen, usual);
        };
    }

    private int cyclingSpeed(EdgeIteratorState edge, boolean isOpen, int usual) {
        boolean mayPush = (edge.get(access) || edge.getReverse(access))
                && !edge.get(encoding.getBooleanEncodedValue(Roundabout.KEY));
        if (!(isOpen || mayPush)
                || rating(edge, HikeRating.KEY) > PLAIN_HIKE
                || rating(edge, MtbRating.KEY) > PLAIN_RIDE) {
            return 0;
        }
        BikeRoadAccess right = edge.get(encoding.getEnumEncodedValue(BikeRoadAccess.KEY, BikeRoadAccess.class));
        boolean mayRide = isOpen && right != BikeRoadAccess.PRIVATE && right != BikeRoadAccess.DESTINATION;
        return mayRide ? usual : Math.min(usual, PUSHING);
    }

    private int rating(EdgeIteratorState edge, String scale) {
        return edge.get(encoding.getIntEncodedValue(scale));
    }

    /** As {@link RoadGraph#reaches}. */
    int reach(EdgeIteratorState edge) {
        RoadEnvironment setting = edge.get(encoding.getEnumEncodedValue(RoadEnvironment.KEY, RoadEnvironment.class));
        if (setting == RoadEnvironment.TUNNEL || setting == RoadEnvironment.FERRY) {
            return 0;
        }
        RoadClass kind = edge.get(encoding.getEnumEncodedValue(RoadClass.KEY, RoadClass.class));
        return setting == RoadEnvironment.BRIDGE || kind == RoadClass.MOTORWAY ? ON_IT : RoadGraph.FULL_REACH;
    }
}
