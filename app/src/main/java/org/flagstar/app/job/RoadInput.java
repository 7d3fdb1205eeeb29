package org.flagstar.app.job;

import java.util.Locale;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.travel.RoadTravel;
import org.flagstar.gis.internal.travel.Travel;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.GraphCache;
import org.flagstar.roads.internal.route.Measure;
import org.flagstar.roads.internal.route.OsmNetwork;
import org.jspecify.annotations.Nullable;

/** A file of roads, and how they are travelled. Only reading it loads the router. */
public record RoadInput(InputFile file, String travel, boolean isTime, boolean isToSite) {
    /** Null without roads. */
    static @Nullable RoadInput of(Settings settings) throws UsageException {
        InputFile file = settings.file(RouteOptions.ROADS);
        if (file == null) {
            return null;
        }
        if (file.stream() != null) {
            throw new UsageException("--roads must be a file, and cannot be standard input");
        }
        boolean isTime = choice(settings, RouteOptions.MEASURE).equals("time");
        if (isTime && settings.has(JobOptions.UNITS)) {
            throw new UsageException("--units cannot go with --roads and its times in minutes; add --measure distance");
        }
        return new RoadInput(
                file,
                choice(settings, RouteOptions.TRAVEL),
                isTime,
                choice(settings, RouteOptions.DIRECTION).equals("to-site"));
    }

    /** The first value is the default. */
    private static String choice(Settings settings, Option option) throws UsageException {
        Argument value = settings.value(option);
        return value == null ? option.choices().get(0) : value.oneOf(option.choices());
    }

    Travel read() throws InputException {
        TravelMode mode = TravelMode.valueOf(travel.toUpperCase(Locale.ROOT));
        return RoadTravel.read(
                file.name(),
                isTime,
                () -> new OsmNetwork(
                        file.name(), GraphCache.ofUser().graphOf(file.path(), mode), new Measure(isTime, isToSite)));
    }
}
