package org.flagstar.gis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.flagstar.gis.PagedRows.Row;
import org.flagstar.gis.internal.InOrder;
import org.flagstar.gis.internal.OnDemand;
import org.flagstar.gis.internal.Rounded;
import org.flagstar.gis.internal.projection.Polygons;
import org.flagstar.placement.Cell;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/** Lays a result out as a layer: one row for each point, with the point or its cell for a geometry. */
final class ResultTable {
    static final Field FEATURE = new Field("feature", Field.Type.INTEGER);

    private static final List<Field> POINT_FIELDS = pointFields("area");
    /** As many as the engine vouches for. */
    private static final int DIGITS = 10;

    /** A few megabytes of cells, and enough work for all threads. */
    private static final int PAGE_ROWS = 4096;

    private ResultTable() {}

    /** Takes the name for how much a point serves. */
    static List<Field> pointFields(String amount) {
        return List.of(
                new Field("point", Field.Type.INTEGER),
                new Field("fixed", Field.Type.BOOLEAN),
                new Field(amount, Field.Type.REAL),
                new Field("mean_distance", Field.Type.REAL),
                new Field("max_distance", Field.Type.REAL));
    }

    static Layer of(Layer region, List<Served> results, boolean withCells, int threads) {
        List<PagedRows.Page> pages = new ArrayList<>();
        int from = 0;
        int rows = 0;
        for (int to = 1; to <= results.size(); to++) {
            rows += results.get(to - 1).score().count();
            if (rows >= PAGE_ROWS || to == results.size()) {
                List<Served> some = results.subList(from, to);
                pages.add(() -> pageOf(some, withCells, threads));
                from = to;
                rows = 0;
            }
        }
        List<Field> fields = results.get(0).part().feature() == null ? POINT_FIELDS : fieldsWith(region.fields());

        return Layer.of(
                withCells ? "cells" : "points", region.crs().orElse(null), fields, new PagedRows(fields, pages));
    }

    private static List<Row> pageOf(List<Served> some, boolean withCells, int threads) {
        if (some.size() == 1 && some.get(0).score().count() > PAGE_ROWS) {
            return rowsOf(some.get(0), withCells);
        }
        List<Row> rows = new ArrayList<>();
        InOrder.stream(some.size(), threads, index -> List.copyOf(rowsOf(some.get(index), withCells)), rows::addAll);
        return rows;
    }

    /** Scripts rely on our names, so a copied attribute gives way. GIS formats ignore case. */
    private static List<Field> fieldsWith(List<Field> copied) {
        List<Field> fields = new ArrayList<>(List.of(FEATURE));
        fields.addAll(POINT_FIELDS);
        Set<String> ours = new HashSet<>();
        fields.forEach(field -> ours.add(field.name()));
        Set<String> taken = new HashSet<>(ours);
        copied.forEach(field -> taken.add(field.name().toLowerCase(Locale.ROOT)));
        for (Field field : copied) {
            String name = field.name();
            if (ours.contains(name.toLowerCase(Locale.ROOT))) {
                do {
                    name = "source_" + name;
                } while (!taken.add(name.toLowerCase(Locale.ROOT)));
            }
            fields.add(new Field(name, field.type()));
        }
        return fields;
    }

    /** Each row is made when it is asked for, as one region may have a million. */
    private static List<Row> rowsOf(Served served, boolean withCells) {
        Territory territory = served.part().territory();
        Feature feature = served.part().feature();
        List<Coordinate> points = served.all();
        List<Cell> cells = served.cells(territory);
        int[] listed = IntStream.range(0, points.size())
                .filter(i -> !withCells || cells.get(i).weight() > 0)
                .toArray();
        return new OnDemand<>(listed.length, row -> {
            int i = listed[row];
            Cell cell = cells.get(i);
            boolean serves = cell.weight() > 0;
            List<@Nullable Object> values = new ArrayList<>();
            values.add(i + 1L);
            values.add(i >= served.points().size());
            values.add(rounded(cell.weight()));
            values.add(serves ? rounded(cell.meanDistance()) : null);
            values.add(serves ? rounded(cell.maxDistance()) : null);
            if (feature != null) {
                values.add(0, (long) feature.number());
                values.addAll(feature.values());
            }
            return new Row(
                    values,
                    withCells
                            ? territory.fromEngine(cell.geometry())
                            : Polygons.FACTORY.createPoint(points.get(i).copy()));
        });
    }

    static Double rounded(double value) {
        return Rounded.toDigits(value, DIGITS).doubleValue();
    }
}
