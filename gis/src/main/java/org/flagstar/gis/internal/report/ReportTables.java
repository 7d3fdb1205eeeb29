package org.flagstar.gis.internal.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.drawing.Curve;
import org.flagstar.gis.internal.report.Html.Column;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.LabelledSites;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.gis.internal.result.ServiceLevel;
import org.flagstar.gis.internal.result.SiteFigure;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.order.BuildOrder;

/** Adds the tables to an {@link HtmlReport}: the sites, the distribution of distances, and the runs of a range. */
record ReportTables(Html page, Presentation presentation, QuantityFormat format) {
    /** The most sites that are named as opening, and as closing. */
    private static final int MOST_NAMES = 100;

    /** The most bins in the histogram of distances. */
    private static final int MOST_BANDS = 10;

    /**
     * Coordinates on the Earth are shown to about a metre: with this many decimals in degrees, and none if projected.
     */
    private static final int DEGREE_DECIMALS = 5;

    /** The most decimals for coordinates without a known unit. More are more exact, and widen the table. */
    private static final int PLANAR_DECIMALS = 6;

    /** A row for each of the first so many sites. */
    void addSites(Result result, int most) {
        List<LabelledSites.Entry> sites = new LabelledSites(result, presentation.label()).first(most);
        Score score = result.score();
        boolean hasNames = sites.stream().anyMatch(site -> !site.name().isEmpty());
        boolean hasFixed = sites.stream().anyMatch(LabelledSites.Entry::isFixed);
        Sites own = result.parts().get(0).sites();
        double whole = result.evaluation().weight();
        Table<LabelledSites.Entry> table = new Table<>();
        table.add(Column.ofFigures("No."), LabelledSites.Entry::number);
        if (hasNames) {
            table.add(Column.ofText("Name"), LabelledSites.Entry::name);
        }
        if (hasFixed || result.context().hasStatuses()) {
            table.add(
                    Column.ofText("Kind"),
                    site -> site.isFixed()
                            ? "fixed"
                            : !result.isByFeature()
                                            && own.status(Integer.parseInt(site.number()) - 1)
                                                    .isOpenToday()
                                    ? "stays"
                                    : "new");
        }
        if (result.hasSiteCoordinates()) {
            boolean isDegrees = result.context().outputCrs().isGeographic();
            int decimals = Math.min(
                    result.decimals(),
                    isDegrees ? DEGREE_DECIMALS : result.context().outputCrs().isPlanar() ? PLANAR_DECIMALS : 0);
            table.add(
                    Column.ofFigures(isDegrees ? "Longitude" : "x"),
                    site -> Figures.fixed(site.outputPoint().x, decimals));
            table.add(
                    Column.ofFigures(isDegrees ? "Latitude" : "y"),
                    site -> Figures.fixed(site.outputPoint().y, decimals));
        }
        table.add(
                Column.ofFigures(loadHeading(result)),
                site -> format.loadCell(site.load().weight(), score.weight() / score.count()));
        // A printed page has no room for both the load and the share.
        if (result.context().demand().hasLoads()) {
            double usual = sites.stream()
                    .mapToDouble(LabelledSites.Entry::usedCapacity)
                    .average()
                    .orElse(0);
            table.add(Column.ofFigures("Load"), site -> format.loadCell(site.usedCapacity(), usual));
        } else {
            table.add(
                    Column.ofFigures("Share"), site -> Figures.share(site.load().weight() / whole));
        }
        table.add(
                Column.ofFigures(format.heading(format.mean())),
                site -> site.load().weight() > 0 ? format.cell(site.load().meanDistance()) : "");
        table.add(
                Column.ofFigures(format.heading(format.farthest())),
                site -> site.load().weight() > 0 ? format.cell(site.load().maxDistance()) : "");
        SiteFigureCells cells = new SiteFigureCells(result, format);
        if (cells.figures().size() > 1) {
            // A printed page is too narrow for them all, so these have a table of their own.
            table.write(sites, page);
            table = new Table<>();
            table.add(Column.ofFigures("No."), LabelledSites.Entry::number);
            if (hasNames) {
                table.add(Column.ofText("Name"), LabelledSites.Entry::name);
            }
        }
        for (SiteFigure figure : cells.figures()) {
            table.add(Column.ofFigures(cells.heading(figure)), cells.of(figure));
        }
        table.write(sites, page);
        if (sites.size() < score.count()) {
            page.add(
                    "p",
                    "The table ends after " + Figures.groupedCount(sites.size(), "site")
                            + ". A file of the points has them all.");
        }
    }

    /** A row for each step in the order of building, for the first so many sites. */
    void addOrder(Result result, int most) {
        if (result.steps().isEmpty()) {
            return;
        }
        record Row(int number, LabelledSites.Entry site, BuildOrder.Step step) {}
        List<LabelledSites.Entry> sites = new LabelledSites(result, presentation.label()).first(most);
        List<Row> rows = new ArrayList<>();
        int offset = 0;
        for (PartResult part : result.parts()) {
            List<BuildOrder.Step> steps = part.order().steps();
            for (int at = 0; at < steps.size() && offset + steps.get(at).site() < sites.size(); at++) {
                rows.add(new Row(at + 1, sites.get(offset + steps.get(at).site()), steps.get(at)));
            }
            offset += part.score().count();
        }
        if (rows.isEmpty()) {
            return;
        }

        ObjectiveFunction objective = rows.get(0).step.after().objective();
        Table<Row> table = new Table<>();
        table.add(Column.ofFigures("Step"), row -> Integer.toString(row.number));
        if (rows.stream().anyMatch(row -> !row.site.name().isEmpty())) {
            table.add(Column.ofText("Name"), row -> row.site.name());
        }
        table.add(Column.ofFigures("No."), row -> row.site.number());
        table.add(
                Column.ofFigures(Figures.capitalised(objective.name(new ObjectiveFunction.Terms(
                        format.mean(),
                        format.farthest(),
                        result.context().reachInWords(),
                        "site",
                        result.context().rule().coverTimes())))),
                row -> format.value(
                        objective,
                        row.step.after().value(),
                        objective.isMaximised() ? RoundingMode.DOWN : RoundingMode.HALF_EVEN));
        if (rows.stream().anyMatch(row -> row.step.after().unserved() > 0)) {
            table.add(
                    Column.ofFigures("Unserved"),
                    row -> Figures.share(row.step.after().unservedShare()));
        }
        table.add(Column.ofFigures("Change in this step"), row -> change(objective, row.step.gain()));
        page.section("The order of building", rows.size() <= HtmlReport.SHORT_SECTION_ROWS);
        table.write(rows, page);
    }

    private static String change(ObjectiveFunction objective, OptionalDouble gain) {
        return Figures.ifPresent(
                gain,
                value -> Figures.signed(objective.isMaximised() ? value : -value)
                        + (objective.unit() == ObjectiveFunction.Unit.SHARE ? " points" : "%"));
    }

    private String loadHeading(Result result) {
        if (result.isWeighted()) {
            String noun = result.context().demand().hasLoads() ? "Weight" : "Load";
            String column = result.context().weightColumn();
            return column == null ? noun : noun + " (" + Words.shorten(column) + ")";
        }
        return format.symbol().isEmpty() ? "Area" : "Area (" + format.areaSymbol() + ")";
    }

    /** A histogram of the demand by distance, beside that of today's network. */
    void addDistribution(Result result) {
        double farthest = format.scale() * result.score().maxDistance();
        BigDecimal step = Curve.roundStep(farthest > 0 ? farthest / MOST_BANDS : 1);
        int bands = (int) Math.max(1, Math.ceil(farthest / step.doubleValue()));
        IntFunction<BigDecimal> edge = band -> step.multiply(BigDecimal.valueOf(band));
        double[] distances = IntStream.rangeClosed(1, bands)
                .mapToDouble(band -> edge.apply(band).doubleValue() / format.scale())
                .toArray();
        double[] within = ServiceLevel.sharesWithin(result, distances);

        IntToDoubleFunction share = band -> within[band] - (band == 0 ? 0 : within[band - 1]);
        double greatest = IntStream.range(0, bands).mapToDouble(share).max().orElseThrow();
        IntFunction<String> edgeText =
                band -> Figures.rounded(edge.apply(band).doubleValue(), 6, RoundingMode.HALF_EVEN);
        Table<Integer> table = new Table<>();
        table.add(
                Column.ofFigures(format.heading(format.noun())),
                band -> (band == 0 ? "up" : edgeText.apply(band)) + " to " + edgeText.apply(band + 1));
        table.add(Column.ofFigures("Share of the demand"), band -> Figures.share(share.applyAsDouble(band)));
        table.add(Column.ofBars(), band -> Long.toString(Math.round(100 * share.applyAsDouble(band) / greatest)));
        table.add(Column.ofFigures("This near or nearer"), band -> Figures.share(within[band]));
        result.today()
                .map(today -> ServiceLevel.sharesWithin(today, distances))
                .ifPresent(old -> table.add(Column.ofFigures("The same today"), band -> Figures.share(old[band])));
        page.section("The spread of " + format.noun() + "s", true);
        table.write(IntStream.range(0, bands).boxed().toList(), page);
    }

    /** What opens and closes, and each figure beside today's, if any site is open today. */
    void addComparison(Result result) {
        TodayReport.of(result, format).ifPresent(report -> {
            page.section("Before and after", true);
            addChanges(result, MOST_NAMES);
            page.table(
                    List.of(
                            Column.ofText(""),
                            Column.ofFigures("Today"),
                            Column.ofFigures("With these sites"),
                            Column.ofFigures("Change")),
                    report.rows().stream()
                            .map(row ->
                                    List.of(Figures.capitalised(row.label()), row.before(), row.after(), row.change()))
                            .toList());
        });
    }

    /** Names at most so many of the sites that open and of those that close, and says how much demand moves. */
    void addChanges(Result result, int most) {
        ChosenSites.changes(result, presentation.label(), most)
                .forEach((heading, names) -> page.add("p", heading + ": " + names + "."));
        TodayReport.of(result, format).ifPresent(report -> page.add("p", Figures.capitalised(report.moved()) + "."));
    }

    /** A row for each count of a range and a sentence on today's network. */
    void addRuns(RunResults runs) {
        JobContext context = runs.first().context();
        List<Result> results = runs.results();
        ObjectiveFunction objective = context.objective();

        Table<Integer> table = new Table<>();
        table.add(
                Column.ofFigures(context.fixed().count() > 0 && !context.hasStatuses() ? "New sites" : "Sites"),
                run -> Integer.toString(runs.count(run)));
        table.addFigures(
                runs.first().evaluation().figures(),
                run -> results.get(run).evaluation().figures());
        table.add(
                Column.ofFigures(format.heading(format.mean())),
                run -> results.get(run).servesAny()
                        ? format.cell(results.get(run).score().meanDistance())
                        : "");
        table.add(
                Column.ofFigures(format.heading(format.farthest())),
                run -> results.get(run).servesAny()
                        ? format.cell(results.get(run).score().maxDistance())
                        : "");
        if (results.stream().anyMatch(run -> run.evaluation().unserved() > 0)) {
            table.add(
                    Column.ofFigures("Unserved"),
                    run -> Figures.share(results.get(run).evaluation().unservedShare()));
        }
        if (context.reach().isPresent()) {
            table.add(
                    Column.ofFigures(Figures.capitalised(context.coverInWords())),
                    run -> Figures.covered(
                            results.get(run).evaluation().covered().orElseThrow()));
        }
        table.add(Column.ofFigures("Change from one fewer"), run -> change(objective, runs.gain(run)));
        table.add(
                Column.ofText("Standing"),
                run -> results.get(run).evaluation().isOptimal() ? "proven optimal" : "best found");
        table.write(IntStream.range(0, results.size()).boxed().toList(), page);
        TodayReport.of(runs.first(), format)
                .ifPresent(report -> page.add(
                        "p",
                        report.rows().stream()
                                .map(row -> row.label() + " " + row.before())
                                .collect(Collectors.joining("; ", "Today: ", "."))));
    }

    /** A table under construction: its columns, each with a function from a row's item to the cell's text. */
    private static final class Table<T> {
        private final List<Column> columns = new ArrayList<>();
        private final List<Function<T, String>> cells = new ArrayList<>();

        void add(Column column, Function<T, String> cell) {
            columns.add(column);
            cells.add(cell);
        }

        /** Adds a column for each of an objective's figures, given those of any arrangement and those of each row. */
        void addFigures(List<ObjectiveFunction.Figure> any, Function<T, List<ObjectiveFunction.Figure>> ofRow) {
            IntStream.range(0, any.size())
                    .forEach(at -> add(
                            Column.ofFigures(Figures.capitalised(any.get(at).label())),
                            row -> Figures.of(ofRow.apply(row).get(at))));
        }

        void write(List<T> rows, Html page) {
            page.table(
                    columns,
                    rows.stream()
                            .map(row ->
                                    cells.stream().map(cell -> cell.apply(row)).toList())
                            .toList());
        }
    }
}
