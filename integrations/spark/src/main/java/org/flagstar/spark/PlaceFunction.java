package org.flagstar.spark;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF3;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.flagstar.gis.Count;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.gis.internal.format.wkb.WkbReader;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.ByteOrderValues;
import org.locationtech.jts.io.WKBWriter;

/** The rows of one polygon. They depend on its arguments alone, so a task that is run again gives the same. */
final class PlaceFunction implements UDF3<byte[], Object, scala.collection.Map<String, String>, Row[]> {
    static final StructType ROW = new StructType()
            .add("point", DataTypes.IntegerType)
            .add("geometry", DataTypes.BinaryType)
            .add("x", DataTypes.DoubleType)
            .add("y", DataTypes.DoubleType)
            .add("area", DataTypes.DoubleType)
            .add("mean_distance", DataTypes.DoubleType)
            .add("max_distance", DataTypes.DoubleType)
            .add("notes", DataTypes.StringType)
            .add("problem", DataTypes.StringType);

    private static final long serialVersionUID = 1L;
    private static final String SOURCE = "polygon";
    /** A row needs no word of which file and feature it is. */
    private static final Pattern PLACE = Pattern.compile("^(" + SOURCE + "|feature 1)(: feature 1)?: ");

    @Override
    public Row[] call(
            byte @Nullable [] wkb, @Nullable Object count, scala.collection.@Nullable Map<String, String> options) {
        Map<String, String> given = new HashMap<>();
        if (options != null) {
            options.foreach(option -> given.put(option._1(), option._2()));
        }
        return rowsOf(wkb, count, new PlaceOptions(given));
    }

    static Row[] rowsOf(byte @Nullable [] wkb, @Nullable Object wanted, PlaceOptions options) {
        try {
            LayerBuilder layer = new LayerBuilder(SOURCE, false);
            layer.add(1, List.of(), () -> wkb == null ? null : WkbReader.read(ByteBuffer.wrap(wkb), layer));
            LayerRequest request = options.requestFor(layer.build(options.crs()));
            Count count;
            try {
                count = options.countOf(wanted);
            } catch (RefusalException e) {
                return problem(e.note().message());
            }
            return count == null ? new Row[0] : rowsOf(request.place(count, untilKilled()));
        } catch (InputException e) {
            return problem(e.note().message());
        }
    }

    private static Monitor untilKilled() {
        TaskContext task = TaskContext.get();
        return new Monitor() {
            @Override
            public boolean shouldStop() {
                return task != null && task.isInterrupted();
            }
        };
    }

    private static Row[] rowsOf(LayerResult result) throws InputException {
        // The answer of a search that was cut short would depend on when.
        if (!result.isComplete()) {
            throw new TaskKilledException("the search was stopped");
        }
        Layer points = result.pointLayer();
        int area = points.fieldIndex("area");
        int mean = points.fieldIndex("mean_distance");
        int max = points.fieldIndex("max_distance");
        String notes = result.notes().isEmpty()
                ? null
                : String.join(
                        "\n", result.notes().stream().map(PlaceFunction::bare).toList());
        WKBWriter writer = new WKBWriter(2, ByteOrderValues.LITTLE_ENDIAN);
        List<Row> rows = new ArrayList<>();
        for (Feature feature : points.features()) {
            Geometry point = feature.geometry().orElseThrow();
            List<@Nullable Object> values = feature.values();
            rows.add(RowFactory.create(
                    rows.size() + 1,
                    writer.write(point),
                    point.getCoordinate().x,
                    point.getCoordinate().y,
                    values.get(area),
                    values.get(mean),
                    values.get(max),
                    notes,
                    null));
        }
        return rows.toArray(Row[]::new);
    }

    private static Row[] problem(String reason) {
        return new Row[] {RowFactory.create(null, null, null, null, null, null, null, null, bare(reason))};
    }

    private static String bare(String message) {
        return PLACE.matcher(message).replaceFirst("");
    }
}
