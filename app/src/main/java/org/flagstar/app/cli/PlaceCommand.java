package org.flagstar.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.flagstar.app.job.CountOptions;
import org.flagstar.app.job.FieldOptions;
import org.flagstar.app.job.GoalOptions;
import org.flagstar.app.job.JobOptions;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.RouteOptions;
import org.flagstar.app.job.SharingOptions;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Json;
import org.flagstar.app.report.RangeReport;
import org.flagstar.app.report.ResultJson;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;

/** {@code flagstar [place] N (W H | [--region FILE] [--demand FILE])}: finds an arrangement and prints it. */
public record PlaceCommand(Streams streams, Interruption interruption) implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax(
                "place",
                "Place points as well as can be found.",
                "flagstar [place] (N | FROM..TO | --cover SHARE) (W H | [--region FILE] [--demand FILE]) [OPTIONS]",
                "Places N points in a rectangle W wide and H high, or in the polygons of a file, so that the mean"
                        + " distance from a spot there to the nearest point is as small as can be found. With"
                        + " --demand, the distance is from weighted points, polygons or a raster, and a region only confines the sites. Prints N"
                        + " lines of x,y, and a summary on standard error. For a range such as 2..12, it prints a table with a"
                        + " row for each N. Ctrl-C prints the best found so far.",
                List.of(
                        JobOptions.SEARCH,
                        List.of(GoalOptions.GOAL, GoalOptions.WITHIN, GoalOptions.COVER),
                        SharingOptions.ALL,
                        JobOptions.INPUTS,
                        RouteOptions.ALL,
                        FieldOptions.ALL,
                        List.of(CountOptions.COUNT_FROM, CountOptions.ONE_PER),
                        ResultOutput.ALL,
                        JobOptions.REPORTING,
                        List.of(Syntax.JSON, Commentary.PROGRESS, Syntax.QUIET)),
                List.of(
                        "flagstar 50 1.4 1.0",
                        "flagstar 200 3 2 --effort 10 --decimals 4 > points.csv",
                        "flagstar 30 --region world.geojson --where name=Italy -o depots.gpkg",
                        "flagstar --region fields.shp --each --one-per 10000 -o samples.csv",
                        "flagstar 10 --demand towns.csv --weight people --assignments served.csv",
                        "flagstar --cover 90% --within 40km --demand towns.csv --weight people",
                        "flagstar 4 --demand towns.csv --candidates lots.csv --roads county.osm.pbf"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        Optional<CountRule> other = CountOptions.inPlaceOfNumber(arguments);
        PlaceJob job = other.isEmpty() ? arguments.job("N") : arguments.job();
        CountRule count = other.isEmpty() ? CountOptions.ofNumber(arguments.first("N"), Ranges.MAX_COUNT) : other.get();
        boolean isRange = count instanceof CountRule.Range;
        JobOptions.check(arguments, count.choices());
        if (arguments.has(Syntax.JSON)) {
            arguments.requireWith(ResultOutput.FORMAT, ResultOutput.OUTPUT);
        }
        ResultOutput output = new ResultOutput(arguments, job.inputs().files());
        if (isRange) {
            output.requireColumns(arguments);
        }
        Commentary commentary = Commentary.of(arguments, streams);
        NoteLog notes = new NoteLog(commentary);
        LayerJob layers = job.read(notes);
        output.requireWritable(layers, isRange);
        output.requireLabelIn(layers, null);
        Runs runs;
        try (SearchWatch watch = new SearchWatch(commentary, interruption)) {
            runs = layers.placeEach(count, watch);
        }
        notes.tell(runs);
        output.writeFiles(runs, notes);
        if (!runs.isComplete()) {
            notes.accept(NoteCode.INTERRUPTED.note("interrupted; the points written are the best found so far"
                    + (runs.first().isProven() ? ", and the bound is the best proven" : "")));
        }
        output.writeReport(runs, notes.all());
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), json -> ResultJson.writePlaced(runs, notes.all(), json));
        } else if (runs.isRange() && !output.fillsStandardOutput(arguments)) {
            streams.print(RangeReport.table(runs));
        } else {
            output.print(runs, streams.out(), notes);
        }
        commentary.summary(runs);
        Result first = runs.first();
        boolean isWhole = runs.isComplete()
                && first.skipped().isEmpty()
                && first.parts().stream().allMatch(part -> part.evaluation().isMet());
        return isWhole ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }
}
