package org.flagstar.benchmarks.suites;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.benchmarks.contenders.JsonRun;
import org.flagstar.benchmarks.report.Figures;
import org.flagstar.benchmarks.report.Report;
import org.flagstar.benchmarks.report.Table;
import org.flagstar.benchmarks.report.Target;
import org.locationtech.jts.geom.Envelope;

/**
 * Measures cost, attendance, market share and backup cover: against known values, against candidates where the sites
 * are free, and against the time of the least mean for many points. Each job runs once. Times are of the whole process.
 */
final class DecisionsSuite {
    /** The known values have nine digits or more. */
    private static final double PRECISION = 1e-8;

    /** The field that holds each question's value, its file of demand, and its options. */
    private static final List<List<String>> FREE_QUESTIONS = List.of(
            List.of(
                    "totalCost",
                    "customers.csv",
                    "--goal cost --weight Tonnes --site-cost 1000000 --rate 0.12 --units km"),
            List.of("totalCost", "pupils.csv", "--goal cost --weight pupils --site-cost 200000"),
            List.of("attendance", "pupils.csv", "4 --goal attendance --within 5km --weight POP2000"),
            List.of("attendance", "customers.csv", "20 --goal attendance --within 300km --weight Tonnes"),
            List.of("marketShare", "pupils.csv", "3 --goal market --competitors rivals.csv --weight POP2000"),
            List.of("covered", "pupils.csv", "6 --goal coverage --within 4km --cover-times 2 --weight POP2000"));

    private final Table large = new Table("question, in 1 GB", "sites", "gap", "time (CPU)", "over the mean's");
    private double worstRatio;
    private double worstMarketRatio;

    private DecisionsSuite() {}

    static void run(Settings settings, Report report) {
        report.heading("Cost, attendance, market share and backup cover");
        List<Target> targets = new ArrayList<>(known(settings, report));
        targets.add(freeSites(settings, report));
        targets.addAll(new DecisionsSuite().manyPoints(settings, report));
        report.verdicts(targets);
    }

    private static List<Target> known(Settings settings, Report report) {
        Table table = new Table("question", "known", "Flagstar", "proven", "time (CPU)");
        int missed = 0;
        int unproven = 0;
        for (List<String> row : ReferenceTable.rows("decisions.tsv", settings)) {
            report.progress("decisions: " + row.get(0));
            JsonRun run = onPlanningFiles(row.get(1) + " --prove", settings);
            double excess = run.number(row.get(2)) / Double.parseDouble(row.get(3)) - 1;
            // The schools' value is not proven, so a lower one is as good.
            boolean isOptimum = !row.get(0).equals("schools");
            missed += (isOptimum ? Math.abs(excess) : excess) < PRECISION ? 0 : 1;
            unproven += isOptimum && !run.isOptimal() ? 1 : 0;
            table.addRow(
                    row.get(0),
                    row.get(3),
                    Figures.distance(run.number(row.get(2))),
                    run.isOptimal() ? "yes" : "no",
                    Figures.timing(run.timing()));
        }
        report.table(table);
        return List.of(
                Target.atMost("known values that are missed", 0, missed, Figures::number),
                Target.atMost("known optima that --prove leaves unproven", 0, unproven, Figures::number));
    }

    private static Target freeSites(Settings settings, Report report) {
        Table table = new Table("question", "free sites", "time (CPU)", "at the demand's points", "time (CPU)", "gain");
        int worse = 0;
        for (List<String> question : FREE_QUESTIONS.subList(0, settings.quick() ? 1 : FREE_QUESTIONS.size())) {
            String field = question.get(0);
            String options = question.get(2) + " --demand " + question.get(1);
            report.progress("decisions: " + options);
            JsonRun free = onPlanningFiles(options, settings);
            JsonRun listed = onPlanningFiles(options + " --candidates " + question.get(1), settings);
            double gain = (field.equals("totalCost") ? -1 : 1) * (free.number(field) / listed.number(field) - 1);
            worse += gain < -PRECISION ? 1 : 0;
            table.addRow(
                    options,
                    Figures.distance(free.number(field)),
                    Figures.timing(free.timing()),
                    Figures.distance(listed.number(field)),
                    Figures.timing(listed.timing()),
                    Figures.share(gain));
        }
        report.table(table);
        return Target.atMost("questions for which free sites are worse", 0, worse, Figures::number);
    }

    private static JsonRun onPlanningFiles(String options, Settings settings) {
        return JsonRun.of(Stream.of(options.split(" ", -1))
                .<Object>map(word -> word.endsWith(".csv") ? settings.dataFile("planning/" + word) : word)
                .toArray());
    }

    private List<Target> manyPoints(Settings settings, Report report) {
        int points = settings.quick() ? 2000 : 100_000;
        Envelope degrees = new Envelope(6, 15, 47, 55);
        Layout plane =
                new Layout("x,y", new Envelope(0, 1e5, 0, 1e5), "", SyntheticFiles.customers(points), points / 50);
        Layout globe =
                new Layout("lon,lat", degrees, "m", SyntheticFiles.scatter("lon,lat", points, degrees), points / 50);
        for (Layout layout : List.of(plane, globe)) {
            for (int count : settings.quick() ? List.of(5) : List.of(10, 100)) {
                report.progress("decisions: " + count + " sites in " + layout.header());
                compareWithMean(layout, count);
            }
        }
        report.paragraph(Figures.count(points) + " points and " + Figures.count(plane.candidates()) + " candidates:");
        report.table(large);
        return List.of(
                Target.atMost(
                        "time of a cost, attendance or backup cover over the mean's", 3, worstRatio, Figures::ratio),
                Target.atMost("time of a market share over the mean's", 10, worstMarketRatio, Figures::ratio));
    }

    /**
     * Seeded inputs in one kind of coordinates.
     *
     * @param unit what follows a length
     */
    private record Layout(String header, Envelope box, String unit, Path demand, int candidates) {
        Path scatter(int count) {
            return SyntheticFiles.scatter(header, count, box);
        }

        JsonRun run(String options, Path lots, Object... more) {
            Stream<Object> files = Stream.of("--demand", demand, "--candidates", lots);
            Stream<String> words = Stream.of((options + (unit.isEmpty() ? " --weight weight" : "")).split(" ", -1));
            return JsonRun.inJvm(
                    "-Xmx1g",
                    Stream.concat(Stream.concat(words, files), Stream.of(more)).toArray());
        }
    }

    /** The least mean sets the other questions' costs and reach, so that they suit about as many sites. */
    private void compareWithMean(Layout layout, int count) {
        Path lots = layout.scatter(layout.candidates());
        JsonRun mean = layout.run(String.valueOf(count), lots);
        String name = count + " in " + layout.header() + ": ";
        large.addRow(
                name + "mean",
                String.valueOf(count),
                Figures.share(mean.number("gap")),
                Figures.timing(mean.timing()),
                "");
        // Travel falls with the square root of the count, so this is what one more site saves.
        Path priced = SyntheticFiles.withCosts(lots, mean.number("totalDistance") / (2 * count));
        String within = " --within " + Math.round(2 * mean.number("meanDistance")) + layout.unit();
        String cost = "--goal cost --site-cost cost";
        for (List<String> question : List.of(
                List.of("cost", "totalCost", count + " " + cost),
                List.of("cost, with a free count", "totalCost", cost),
                List.of("attendance", "attendance", count + " --goal attendance" + within),
                List.of("backup cover", "covered", count + " --goal coverage --cover-times 2" + within))) {
            JsonRun run = layout.run(question.get(2), priced);
            worstRatio = Math.max(worstRatio, addRow(name + question.get(0), question.get(1), run, mean));
        }
        JsonRun market = layout.run(count + " --goal market", lots, "--competitors", layout.scatter(count));
        worstMarketRatio = Math.max(worstMarketRatio, addRow(name + "market share", "marketShare", market, mean));
    }

    /** Adds a run to the table, and returns its time over the mean's. */
    private double addRow(String name, String field, JsonRun run, JsonRun mean) {
        double ratio = run.timing().seconds() / mean.timing().seconds();
        large.addRow(
                name,
                Figures.number(run.number("count")),
                Figures.share(Math.abs(1 - run.number("goalBound") / run.number(field))),
                Figures.timing(run.timing()),
                Figures.ratio(ratio));
        return ratio;
    }
}
