package org.flagstar.gis.internal.job.sites;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.Solution;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * Sites from a file, whether candidates, fixed sites or sites to score, with the attributes that results copy from it.
 * Site i is row i of the layer. Immutable.
 */
public final class GivenSites {
    public static final GivenSites NONE = new GivenSites(Layer.of("", null, List.of(), List.of()), Sites.NONE);

    /** The columns that Flagstar writes. In an earlier result they describe that run, so they are not copied. */
    private static final Set<String> RESULT_COLUMNS = Set.of(
            "feature",
            "point",
            "fixed",
            "area",
            "weight",
            "mean_distance",
            "max_distance",
            "site_name",
            "covered",
            "utilisation",
            "attending",
            "weight_won");

    /** More such columns, which are written side by side. One of these alone is the user's own. */
    private static final List<List<String>> RESULT_RUNS =
            List.of(List.of("site_cost", "travel_cost"), List.of("step", "goal_value", "gain"));

    private final Layer layer;
    private final Sites sites;
    private final double[] xy;
    private final int[] columns;
    private final int[] nameColumns;

    /** Pairs a layer with its points in the working coordinate system. */
    public GivenSites(Layer layer, Sites sites) {
        this.layer = layer;
        this.sites = sites;
        xy = sites.xy();
        columns = xy.length == 0 ? new int[0] : keptColumnsOf(layer);
        nameColumns = columns.length == 0 ? columns : NameColumns.among(fields(), count(), this::values);
    }

    private static int[] keptColumnsOf(Layer layer) {
        List<String> names = layer.fields().stream().map(Field::name).toList();
        boolean isResult = names.containsAll(List.of("point", "fixed", "mean_distance", "max_distance"));
        // Flagstar writes "load" just before "mean_distance". Anywhere else, it is the user's own column.
        int resultLoad = names.indexOf("load") == names.indexOf("mean_distance") - 1 ? names.indexOf("load") : -1;
        IntPredicate isOurs = column -> RESULT_COLUMNS.contains(names.get(column))
                || column == resultLoad
                || RESULT_RUNS.stream()
                        .anyMatch(
                                run -> run.contains(names.get(column)) && Collections.indexOfSubList(names, run) >= 0);
        return IntStream.range(0, names.size())
                .filter(column -> !isResult || !isOurs.test(column))
                .toArray();
    }

    public Layer layer() {
        return layer;
    }

    public Sites sites() {
        return sites;
    }

    public int count() {
        return sites.count();
    }

    public double[] xy() {
        return xy;
    }

    /** The columns that results keep. */
    public List<Field> fields() {
        return Arrays.stream(columns).mapToObj(layer.fields()::get).toList();
    }

    /** A row's values for the {@link #fields}; all null for the row -1. */
    public List<@Nullable Object> values(int row) {
        if (row < 0 || columns.length == 0) {
            return Collections.nCopies(columns.length, null);
        }
        List<@Nullable Object> all = layer.features().get(row).values();
        return Arrays.stream(columns).<@Nullable Object>mapToObj(all::get).toList();
    }

    /** The index among the {@link #fields} of the column that best names the sites, if there is one. */
    public OptionalInt nameColumn() {
        return Arrays.stream(nameColumns).findFirst();
    }

    /** A row's first value in the columns that may name it; empty if it has none, and for the row -1. */
    public String nameOf(int row) {
        return NameColumns.nameIn(values(row), nameColumns);
    }

    /** The row of each point in a subsequence of these sites; -1 for a point that is none of them. */
    private int[] rowsOf(double[] some) {
        List<Coordinate> all = new PointList(xy);
        int[] rows = new int[some.length / 2];
        int next = 0;
        for (int site = 0; site < rows.length; site++) {
            int found = all.subList(next, all.size()).indexOf(new Coordinate(some[2 * site], some[2 * site + 1]));
            rows[site] = found < 0 ? -1 : next + found;
            next += found + 1;
        }
        return rows;
    }

    /**
     * The row in this file of each of a solution's sites, the new ones first and then the fixed; -1 for one that has
     * none. A scored site has the row of the fixed site at the same coordinates.
     */
    public int[] rowsOf(Solution solution, boolean isScored) {
        int[] own = new int[solution.sites().count()];
        Arrays.fill(own, -1);
        if (isScored && xy.length > 0) {
            Map<Coordinate, Integer> rows = rowsByPoint();
            Arrays.setAll(own, site -> rows.getOrDefault(solution.sites().point(site), -1));
        }
        return IntStream.concat(
                        Arrays.stream(own),
                        Arrays.stream(rowsOf(solution.problem().fixed().xy())))
                .toArray();
    }

    /** The first row that has each point. */
    public Map<Coordinate, Integer> rowsByPoint() {
        Map<Coordinate, Integer> rows = new HashMap<>();
        IntStream.range(0, count()).forEach(row -> rows.putIfAbsent(sites.point(row), row));
        return rows;
    }

    /** Null for the row -1, and for a site without a name. */
    public @Nullable String name(int row, OptionalInt column) {
        Object name = column.isEmpty() ? null : values(row).get(column.getAsInt());
        return name == null || name.equals("") ? null : Words.plainText(name);
    }
}
