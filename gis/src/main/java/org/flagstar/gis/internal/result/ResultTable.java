package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.LayerConversion;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.polygon.Polygons;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.internal.field.Samples;
import org.flagstar.placement.internal.field.Walk;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Turns a result into a layer with one row for each site, whose geometry is the site or its cell. {@link #fields} and
 * {@link #rowsOf} must list the columns in the same order.
 */
public final class ResultTable {
    public static final Field FEATURE = new Field("feature", Field.Type.INTEGER);
    public static final Field POINT = new Field("point", Field.Type.INTEGER);
    public static final Field FIXED = new Field("fixed", Field.Type.BOOLEAN);

    private static final Field LOAD = new Field("load", Field.Type.REAL);

    private static final List<Field> SAMPLE_FIELDS = List.of(
            POINT,
            new Field("stratum", Field.Type.INTEGER),
            new Field("sample", Field.Type.INTEGER),
            new Field("area", Field.Type.REAL));

    /** The rows of a page. More keep the threads busier, and hold more cells in memory. */
    private static final int PAGE_ROWS = 4096;

    private final Result result;
    private final boolean withCells;

    /** Whether each cell is split into its part within reach and the rest. */
    private final boolean hasParts;

    private final List<SiteFigure> figures;

    /** The value of the column {@code n}; empty unless this is a run of a range. */
    private final OptionalInt count;

    /** Null unless each row is to end with its site's name. */
    private final @Nullable SiteNames names;

    private ResultTable(Result result, boolean withCells, OptionalInt count, @Nullable SiteNames names) {
        this.names = names;
        this.count = count;
        this.result = result;
        this.withCells = withCells;
        hasParts = withCells && CellRows.areSplit(result.context());
        figures = hasSamples() ? List.of() : SiteFigure.of(result.context());
    }

    /** Each part's sites, and then its fixed ones. The rows of a large layer are made as they are read. */
    public static Layer ofPoints(RunResults runs) {
        return layerOf(runs, false, result -> null);
    }

    /** As {@link #ofPoints}, with cells as the geometries. A site that has no cell and serves nothing has no row. */
    public static Layer ofCells(RunResults runs) {
        return layerOf(runs, true, result -> null);
    }

    /**
     * The points or the cells with one more column at the end, for a format that shows a name beside each feature. It
     * is empty for a site that only has its number.
     *
     * @param label as for {@link SiteNames}
     */
    public static Layer withNames(RunResults runs, boolean withCells, @Nullable String label) {
        return layerOf(runs, withCells, result -> new SiteNames(result, label));
    }

    private static Layer layerOf(RunResults runs, boolean withCells, Function<Result, @Nullable SiteNames> naming) {
        List<Field> fields = List.of();
        List<PagedRows.Page> pages = new ArrayList<>();
        for (int run = 0; run < runs.results().size(); run++) {
            Result result = runs.results().get(run);
            ResultTable table = new ResultTable(
                    result,
                    withCells,
                    runs.isRange() ? OptionalInt.of(runs.count(run)) : OptionalInt.empty(),
                    naming.apply(result));
            fields = table.fields();
            pages.addAll(
                    result.parts().size() == 1 && !runs.isRange()
                            ? table.pagesOf(table.rowsOf(result.parts().get(0)))
                            : table.pagesOfParts());
        }
        return Layer.of(
                withCells ? "cells" : "points",
                runs.first().context().outputCrs(),
                fields,
                new PagedRows(fields, pages));
    }

    /** Splits the rows of a single part into pages. The rows of a page are computed in parallel. */
    private List<PagedRows.Page> pagesOf(List<PagedRows.Row> rows) {
        List<PagedRows.Page> pages = new ArrayList<>();
        for (int from = 0; from < rows.size(); from += PAGE_ROWS) {
            List<PagedRows.Row> some = rows.subList(from, Math.min(rows.size(), from + PAGE_ROWS));
            pages.add(() -> {
                try (Workers workers = new Workers(result.context().threads())) {
                    return workers.map(some.size(), some::get);
                }
            });
        }
        return pages;
    }

    /** Groups whole parts into pages. The parts of a page are computed in parallel. */
    private List<PagedRows.Page> pagesOfParts() {
        List<PartResult> parts = result.parts();
        List<PagedRows.Page> pages = new ArrayList<>();
        int from = 0;
        int rows = 0;
        for (int to = 1; to <= parts.size(); to++) {
            rows += parts.get(to - 1).score().count();
            if (rows >= PAGE_ROWS || to == parts.size()) {
                List<PartResult> some = parts.subList(from, to);
                pages.add(() -> pageOf(some));
                from = to;
                rows = 0;
            }
        }
        return pages;
    }

    private boolean hasSamples() {
        return !withCells && result.hasSamples();
    }

    private boolean hasLegs() {
        return !withCells && result.context().survey().isInWalkingOrder();
    }

    private List<Field> fields() {
        List<Field> fields = new ArrayList<>(
                hasSamples()
                        ? SAMPLE_FIELDS
                        : List.of(
                                POINT,
                                FIXED,
                                new Field(result.isWeighted() ? "weight" : "area", Field.Type.REAL),
                                new Field("mean_distance", Field.Type.REAL),
                                new Field("max_distance", Field.Type.REAL)));
        if (result.context().demand().hasLoads()) {
            fields.add(fields.indexOf(FIXED) + 2, LOAD);
        }
        if (hasLegs()) {
            fields.add(Places.LEG);
        }
        count.ifPresent(n -> fields.add(0, RunResults.N));
        if (result.isByFeature()) {
            fields.add(fields.indexOf(POINT), FEATURE);
            addCopies(result.context().referenceLayer().fields(), "source_", fields);
        }
        if (result.hasNamedSites()) {
            fields.add(SiteList.NAME);
            addCopies(result.context().sites().candidates().fields(), "candidate_", fields);
        }
        if (!hasSamples()) {
            addCopies(result.context().fixed().fields(), "fixed_", fields);
        }
        figures.forEach(figure -> fields.add(figure.field()));
        if (hasParts) {
            fields.add(CellRows.IN_REACH);
        }
        if (names != null) {
            fields.add(new Field("", Field.Type.TEXT));
        }
        return fields;
    }

    /**
     * Appends copied attributes. Scripts rely on Flagstar's own column names, so an attribute whose name clashes gets
     * the prefix. Names are compared without case, as GIS formats do.
     */
    private void addCopies(List<Field> copied, String prefix, List<Field> fields) {
        Set<String> ours = new HashSet<>(Set.of(Places.LEG.name()));
        fields.forEach(field -> ours.add(field.name().toLowerCase(Locale.ROOT)));
        figures.forEach(figure -> ours.add(figure.field().name()));
        if (hasParts) {
            ours.add(CellRows.IN_REACH.name());
        }
        Set<String> taken = new HashSet<>(ours);
        copied.forEach(field -> taken.add(field.name().toLowerCase(Locale.ROOT)));
        for (Field field : copied) {
            String name = field.name();
            if (ours.contains(name.toLowerCase(Locale.ROOT))) {
                do {
                    name = prefix + name;
                } while (!taken.add(name.toLowerCase(Locale.ROOT)));
            }
            fields.add(new Field(name, field.type()));
        }
    }

    private List<PagedRows.Row> pageOf(List<PartResult> some) {
        if (some.size() == 1) {
            return rowsOf(some.get(0));
        }
        try (Workers workers = new Workers(result.context().threads())) {

            return workers.map(some.size(), part -> List.copyOf(rowsOf(some.get(part)))).stream()
                    .flatMap(List::stream)
                    .toList();
        }
    }

    /** Each row is made when it is asked for, as one part may have a million. */
    private List<PagedRows.Row> rowsOf(PartResult part) {
        Solution solution = part.solution().get();
        Assignment assignment = solution.assignment();
        Optional<Feature> feature = part.part().feature();
        Sites all = solution.sites().plus(solution.problem().fixed());
        List<Coordinate> sites = new PointList(all.xy());
        SiteList list = result.context().sites();

        GivenSites fixed = result.context().fixed();
        int[] fixedRows = fixed.rowsOf(solution, result.isScored());
        double scale = result.context().outputScale();
        double loadScale = result.context().weightScale();
        Conversion conversion = result.context().conversion();
        double[] legs =
                hasLegs() ? Walk.legs(part.samplesOrSites(), result.context().straightDistance()) : new double[0];
        if (hasSamples()) {
            return rowsOfSamples(part, assignment.loads(), legs);
        }
        List<SiteNames.Name> named = names == null ? List.of() : names.of(part.part(), solution, all.count());
        List<double[]> ofFigures = figures.stream()
                .map(figure -> figure.valuesFor(result, part, solution))
                .toList();
        List<CellRows.Row> listed =
                withCells ? CellRows.ofCells(result.context(), solution) : CellRows.ofSites(result.context(), solution);
        return new LazyList<>(listed.size(), row -> {
            CellRows.Row own = listed.get(row);
            int site = own.site();
            Load load = own.load();
            List<@Nullable Object> values = leadingValues(feature, site);
            values.add(site >= part.sites().count());
            values.add(result.context().demand().rounded(loadScale * load.weight()));
            if (result.context().demand().hasLoads()) {
                values.add(result.context().demand().rounded(own.usedCapacity()));
            }
            values.add(load.weight() > 0 ? Rounded.asMeasured(scale * load.meanDistance()) : null);
            values.add(load.weight() > 0 ? Rounded.asMeasured(scale * load.maxDistance()) : null);
            addLeg(legs, site, values);
            feature.ifPresent(source -> values.addAll(source.values()));
            if (result.hasNamedSites()) {
                values.add(all.number(site) < 0 ? null : list.names().get(all.number(site)));
                values.addAll(list.candidates().values(list.candidateRow(all.number(site))));
            }
            values.addAll(fixed.values(fixedRows[site]));
            for (int at = 0; at < figures.size(); at++) {
                values.add(own.isFirst() ? figures.get(at).reported(ofFigures.get(at)[site], result.context()) : null);
            }
            if (hasParts) {
                values.add(own.isInReach());
            }
            if (names != null) {
                values.add(shownName(named.get(site), feature, site));
            }
            Geometry found = withCells ? own.area().get() : Polygons.FACTORY.createPoint(sites.get(site));
            // A new site is rounded once, when it is written, so that every format has the digits of plain output.
            return new PagedRows.Row(
                    values,
                    !withCells && site < part.sites().count()
                            ? Polygons.FACTORY.createPoint(conversion.apply(sites.get(site)))
                            : LayerConversion.apply(conversion, found));
        });
    }

    private List<PagedRows.Row> rowsOfSamples(PartResult part, List<Load> loads, double[] legs) {
        Samples samples = part.samples();
        Optional<Feature> feature = part.part().feature();
        double scale = result.context().outputScale();
        Conversion conversion = result.context().conversion();
        return new LazyList<>(samples.count(), row -> {
            List<@Nullable Object> values = leadingValues(feature, row);
            values.add(samples.strata()[row] + 1L);
            values.add(samples.draws()[row] + 1L);
            values.add(result.context()
                    .demand()
                    .rounded(scale * scale * loads.get(samples.strata()[row]).weight()));
            addLeg(legs, row, values);
            feature.ifPresent(source -> values.addAll(source.values()));
            if (names != null) {
                values.add("");
            }
            return new PagedRows.Row(
                    values,
                    Polygons.FACTORY.createPoint(
                            conversion.apply(samples.points().point(row))));
        });
    }

    /**
     * Several sites may share a locality, and a GPS receiver keeps only one waypoint of a name, so a number is added.
     */
    private static String shownName(SiteNames.Name name, Optional<Feature> feature, int site) {
        if (!name.own().isEmpty() || name.locality().isEmpty()) {
            return name.text();
        }
        return feature.map(region -> name.locality() + " " + region.number() + "-" + (site + 1))
                .orElse((site + 1) + " " + name.locality());
    }

    /** The values of the columns {@code n}, {@code feature} and {@code point}, as far as the table has them. */
    private List<@Nullable Object> leadingValues(Optional<Feature> feature, int point) {
        List<@Nullable Object> values = new ArrayList<>();
        count.ifPresent(n -> values.add((long) n));
        feature.ifPresent(source -> values.add((long) source.number()));
        values.add(point + 1L);
        return values;
    }

    /** Adds the distance from the previous point of the route; null for a fixed site, which is not on it. */
    private void addLeg(double[] legs, int point, List<@Nullable Object> values) {
        if (hasLegs()) {
            values.add(point < legs.length ? Rounded.asMeasured(result.context().outputScale() * legs[point]) : null);
        }
    }
}
