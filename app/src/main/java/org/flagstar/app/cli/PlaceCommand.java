package org.flagstar.app.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.flagstar.app.cli.Syntax.Option;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.ScoreReport;
import org.flagstar.gis.Count;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.gis.PlainPointsWriter;
import org.flagstar.placement.Demand;
import org.flagstar.placement.Placement;
import org.flagstar.placement.Placer;
import org.locationtech.jts.geom.Coordinate;

/** {@code flagstar [place] N (W H | [--region FILE] [--demand FILE])}: finds an arrangement and prints it. */
public final class PlaceCommand implements Command {
    private static final Option COUNT_FROM =
            Option.withValue("--count-from", "NAME", "With --each, in place of N: the attribute that has the count.");
    private static final Option ONE_PER = Option.withValue(
            "--one-per", "AREA", "With --each, in place of N: one point for so much area (square metres for degrees).");
    private static final String INTERRUPTED = "interrupted; the points written are the best found so far";

    private final Streams streams;
    private final Interruption interruption;

    public PlaceCommand(Streams streams, Interruption interruption) {
        this.streams = streams;
        this.interruption = interruption;
    }

    @Override
    public Syntax syntax() {
        return new Syntax(
                "place",
                "Place points as well as can be found.",
                "flagstar [place] N (W H | [--region FILE] [--demand FILE]) [OPTIONS]",
                "Places N points in a rectangle W wide and H high, or in the polygons of a file, so that the mean"
                        + " distance from a spot there to the nearest point is as small as can be found. With"
                        + " --demand, the distance is from weighted points, and a region only confines the sites. Prints N"
                        + " lines of x,y, and a summary on standard error. Ctrl-C prints the best found so far.",
                List.of(
                        SearchOptions.ALL,
                        RegionOptions.ALL,
                        List.of(COUNT_FROM, ONE_PER),
                        ResultOutput.ALL,
                        List.of(Syntax.QUIET)),
                List.of(
                        "flagstar 50 1.4 1.0",
                        "flagstar 200 3 2 --effort 10 --decimals 4 > points.csv",
                        "flagstar 30 --region world.geojson --where name=Italy -o depots.gpkg",
                        "flagstar --region fields.shp --each --one-per 10000 -o samples.csv",
                        "flagstar 10 --demand towns.csv --weight people --assignments served.csv"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        RegionOptions region = region(arguments);
        boolean needsRequest = arguments.hasAny(
                RegionOptions.REGION,
                RegionOptions.DEMAND,
                ResultOutput.ASSIGNMENTS,
                RegionOptions.FIXED,
                ResultOutput.OUTPUT,
                ResultOutput.FORMAT,
                ResultOutput.CELLS);
        return needsRequest ? placeByRequest(arguments, region) : placeInRectangle(arguments, region);
    }

    /** Checks that the options go together. The studio starts here too. */
    static RegionOptions region(Arguments arguments) throws UsageException {
        arguments.requireWith(COUNT_FROM, RegionOptions.EACH);
        arguments.requireWith(ONE_PER, RegionOptions.EACH);
        arguments.refuseTogether(COUNT_FROM, ONE_PER);
        arguments.refuseTogether(SearchOptions.SYMMETRY, RegionOptions.REGION);
        arguments.refuseTogether(SearchOptions.SYMMETRY, RegionOptions.FIXED);
        arguments.refuseTogether(SearchOptions.SYMMETRY, RegionOptions.DEMAND);
        return arguments.hasAny(COUNT_FROM, ONE_PER) ? new RegionOptions(arguments) : new RegionOptions(arguments, "N");
    }

    /** The same points as by a request, without loading what files need: most runs are this one, and are brief. */
    private ExitStatus placeInRectangle(Arguments arguments, RegionOptions region) throws UsageException, IOException {
        int count = region.first().count(1, Placer.MAX_COUNT);
        Demand demand = Demand.rectangle(region.width(), region.height());
        Placer placer = new SearchOptions(arguments).applyTo(Placer.of(demand));

        Placement placement;
        try (SearchWatch watch = new SearchWatch(streams, interruption, arguments.has(Syntax.QUIET))) {
            placement = placer.place(count, watch);
        }

        PlainPointsWriter.write(placement.points(), placement.decimals(), streams.out());
        if (!placement.isComplete()) {
            streams.report(INTERRUPTED);
        }
        if (arguments.has(SearchOptions.DECIMALS) && hasRepeats(placement.points())) {
            streams.report("some points are the same at --decimals " + placement.decimals() + "; give it more places");
        }
        if (!arguments.has(Syntax.QUIET)) {
            streams.error().print(ScoreReport.summary(placement.score()));
        }
        return placement.isComplete() ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    private ExitStatus placeByRequest(Arguments arguments, RegionOptions region) throws UsageException, IOException {
        Count count = count(arguments, region);
        SearchOptions search = new SearchOptions(arguments);
        ResultOutput output = new ResultOutput(arguments, region.files());
        // Held back, so that a refusal is the only line.
        List<String> notes = new ArrayList<>();
        LayerRequest request = search.applyTo(region.read(notes::add));
        output.requireWritable(request.crs());

        LayerResult result;
        try (SearchWatch watch = new SearchWatch(streams, interruption, arguments.has(Syntax.QUIET))) {
            result = request.place(count, watch);
        }

        ScoreReport.remarks(notes, result).forEach(streams::report);
        output.writeFiles(result, streams::report);
        output.print(result, streams.out(), streams::report);
        if (!result.isComplete()) {
            streams.report(INTERRUPTED);
        }
        if (!arguments.has(Syntax.QUIET)) {
            streams.error().print(ScoreReport.summary(result, arguments.has(RegionOptions.EACH)));
        }
        return result.isComplete() && result.skipped().isEmpty() ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    static Count count(Arguments arguments, RegionOptions region) throws UsageException {
        Argument attribute = arguments.value(COUNT_FROM);
        if (attribute != null) {
            return Count.fromAttribute(attribute.text());
        }
        Argument area = arguments.value(ONE_PER);
        return area != null
                ? Count.onePer(area.positiveNumber())
                : Count.of(region.first().count(1, Placer.MAX_COUNT));
    }

    /** In reading order, equal points are neighbours. */
    private static boolean hasRepeats(List<Coordinate> points) {
        for (int i = 1; i < points.size(); i++) {
            if (points.get(i).equals2D(points.get(i - 1))) {
                return true;
            }
        }
        return false;
    }
}
