package org.flagstar.roads;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerReader;
import org.flagstar.gis.LayerRequest;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.RoadNetwork;
import org.flagstar.placement.TooLargeException;
import org.flagstar.roads.internal.GraphCache;
import org.flagstar.roads.internal.lines.LineColumns;
import org.flagstar.roads.internal.lines.LineImport;
import org.flagstar.roads.internal.osm.OsmFile;
import org.flagstar.roads.internal.route.GraphNetwork;
import org.flagstar.roads.internal.route.RouteMetric;
import org.jspecify.annotations.Nullable;

/**
 * Reads roads from an OpenStreetMap file, {@code .osm.pbf} or {@code .osm}, or from a layer of lines.
 *
 * <pre>{@code
 * RoadNetwork roads = RoadReader.of(TravelMode.CAR).fromSite().read(Path.of("andorra.osm.pbf"));
 * LayerResult stations = LayerRequest.ofDemand(homes, "people").withRoads(roads).place(Count.of(3));
 *
 * RoadNetwork own = RoadReader.of(TravelMode.CAR).withSpeed("kmh").withOneWay("oneway").read(Path.of("streets.gpkg"));
 * }</pre>
 *
 * <p>Whatever is made from OpenStreetMap must credit its contributors. Immutable.
 */
public final class RoadReader {
    private static final String OSM_CREDIT = "Roads \u00a9 OpenStreetMap contributors";

    private final TravelMode mode;
    private final RouteMetric metric;
    private final GraphCache cache;
    private final LineColumns columns;

    private RoadReader(TravelMode mode, RouteMetric metric, GraphCache cache, LineColumns columns) {
        this.mode = mode;
        this.metric = metric;
        this.cache = cache;
        this.columns = columns;
    }

    /**
     * A reader whose cost is the minutes of the fastest route from the demand to a site. It caches the roads of
     * OpenStreetMap in the user's cache folder, as the command line does.
     */
    public static RoadReader of(TravelMode mode) {
        return new RoadReader(
                Objects.requireNonNull(mode, "mode"),
                new RouteMetric(true, true),
                GraphCache.ofUser(),
                LineColumns.NONE);
    }

    /** Returns a reader whose cost is the metres of the shortest route. */
    public RoadReader byDistance() {
        return new RoadReader(mode, new RouteMetric(false, metric.isToSite()), cache, columns);
    }

    /** Returns a reader for travel from a site to the demand, as of a fire engine. */
    public RoadReader fromSite() {
        return new RoadReader(mode, new RouteMetric(metric.isTime(), false), cache, columns);
    }

    /** Returns a reader that caches imported roads in this folder, or not at all if it is null or cannot be used. */
    public RoadReader withCache(@Nullable Path folder) {
        return new RoadReader(mode, metric, new GraphCache(folder), columns);
    }

    /**
     * Returns a reader for lines that are travelled at this speed, unless {@linkplain #withSpeed(String) a column} gives
     * them one. Without either, a walker goes at 5 km/h and a cyclist at 15, and a time by car is refused.
     *
     * @param kmh from 0.1 to 500
     */
    public RoadReader withSpeed(double kmh) {
        return with(new LineColumns(LineColumns.checkedSpeed(kmh), columns.speedColumn(), columns.oneWayColumn()));
    }

    /**
     * Returns a reader for lines that have their speeds in this column. They are in km/h, unless the value or the column's
     * name says mph. A value that is empty or 0 needs {@link #withSpeed(double)} too.
     */
    public RoadReader withSpeed(String column) {
        return with(new LineColumns(columns.speed(), Objects.requireNonNull(column, "column"), columns.oneWayColumn()));
    }

    /**
     * Returns a reader for lines whose one-way streets are marked in this column, as by yes, no and -1, by FT and TF, or
     * by F, T and B. They count for every mode of travel.
     */
    public RoadReader withOneWay(String column) {
        return with(new LineColumns(columns.speed(), columns.speedColumn(), Objects.requireNonNull(column, "column")));
    }

    private RoadReader with(LineColumns other) {
        return new RoadReader(mode, metric, cache, other);
    }

    /** Whether a file's content is to be read as a layer of lines, and not as OpenStreetMap. */
    public static boolean isLayer(Path file) throws IOException {
        return !OsmFile.recognises(file);
    }

    /**
     * Imports a file of either kind. One of OpenStreetMap is taken from the cache if that has one with the same content.
     * The notes on a layer are dropped; {@link #read(Layer, Consumer)} gives them.
     *
     * @throws RefusalException if it is of neither kind, is damaged, is past a limit or has no such roads
     * @throws TooLargeException if it could not fit the heap
     */
    public RoadNetwork read(Path file) throws IOException {
        return read(file, file.toString());
    }

    /** As {@link #read(Path)}, for a file that messages call by another name, such as an upload. */
    public RoadNetwork read(Path file, String name) throws IOException {
        if (isLayer(file)) {
            try {
                return read(LayerReader.readLines(InputFile.of(file, name), note -> {}), note -> {});
            } catch (InputException e) {
                throw new RefusalException(e.note());
            }
        }
        try {
            if (columns.hasSpeed() || columns.oneWayColumn() != null) {
                // A file that is missing or is no extract has a refusal of its own.
                OsmFile.at(file);
                throw NoteCode.CONFLICT.refusal(
                        "is read as OpenStreetMap, which has its own speeds and one-way streets; give those only for a layer of lines");
            }
            return new GraphNetwork(name, Optional.of(OSM_CREDIT), cache.graphOf(file, mode), mode, metric);
        } catch (RefusalException e) {
            throw new RefusalException(e.note().at(name));
        }
    }

    /**
     * Makes roads of a layer's lines, such as {@link LayerRequest#readLines} gives. They join where they share a vertex,
     * within 10 cm, and not where they only cross. The layer must have a coordinate system that is not planar.
     *
     * @param notes is told what was assumed, and where the lines do not join
     * @throws InputException if it has no lines, or a speed or a direction cannot be read
     */
    public RoadNetwork read(Layer lines, Consumer<Note> notes) throws InputException {
        if (columns.hasSpeed() && !metric.isTime()) {
            throw new InputException(
                    NoteCode.CONFLICT.note("a speed cannot go with measuring the distance; give one of them"));
        }
        return new GraphNetwork(
                lines.source(),
                Optional.empty(),
                LineImport.read(lines, columns, mode, metric.isTime(), notes),
                mode,
                metric);
    }
}
