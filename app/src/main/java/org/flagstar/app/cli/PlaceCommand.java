package org.flagstar.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.flagstar.app.job.CountRange;
import org.flagstar.app.job.Inputs;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.JobOption.Group;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.Count;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.gis.ResultWriter;
import org.flagstar.placement.Placer;
import org.flagstar.placement.internal.model.Choice;

/** {@code flagstar [place] N (W H | [--region FILE] [--demand FILE])}: finds an arrangement and prints it. */
public record PlaceCommand(Streams streams, Interruption interruption) implements Command {
    @Override
    public Syntax syntax() {
        return new Syntax(
                "place",
                "Place points as well as can be found.",
                "flagstar [place] (N | FROM..TO | --cover SHARE) (W H | [--region FILE] [--demand FILE]) [OPTIONS]",
                "Places N points in a rectangle W wide and H high, so that the mean distance from a spot there to the"
                        + " nearest point is as small as can be found. Prints N lines of x,y or, for a range such as 2..12, a row for"
                        + " each N. Ctrl-C prints the best found so far.",
                Syntax.sectionsOfJob(
                        false,
                        Map.of(
                                Group.PLAIN,
                                List.of(ResultOutput.OUTPUT, Syntax.JSON),
                                Group.OUTPUT,
                                ResultOutput.FURTHER,
                                Group.SEARCH,
                                List.of(RunReporter.PROGRESS, Syntax.QUIET))),
                List.of(
                        "flagstar 50 1.4 1.0",
                        "flagstar 30 --region world.geojson --where name=Italy -o depots.gpkg",
                        "flagstar 10 --demand towns.csv --weight people --assignments served.csv",
                        "flagstar 200 3 2 --effort 10 --decimals 4 > points.csv",
                        "flagstar --region fields.shp --each --one-per 10000 -o samples.csv",
                        "flagstar --cover 90% --within 40km --demand towns.csv --weight people",
                        "flagstar --goal cost --site-cost rent --demand towns.csv --candidates lots.csv",
                        "flagstar 13 --demand pupils.csv --candidates schools.csv --status status",
                        "flagstar 3 --goal market --demand towns.csv --competitors rivals.csv",
                        "flagstar 4 --demand towns.csv --candidates lots.csv --roads county.osm.pbf"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        Optional<Count> byOption = PlaceJob.countOf(arguments, arguments.hasLeadingOperand());
        Inputs inputs = byOption.isEmpty() ? arguments.inputs("N") : arguments.inputs();
        CountRange counts = byOption.isEmpty() ? CountRange.of(arguments.firstOperand("N"), Placer.MAX_COUNT) : null;
        boolean isRange = counts != null && counts.isRange();
        if (isRange) {
            PlaceJob.check(arguments, Set.of(Choice.RANGE));
        }
        if (arguments.has(Syntax.JSON)) {
            arguments.requireWith(ResultOutput.FORMAT, ResultOutput.OUTPUT);
        }
        arguments.requireWith(ResultOutput.WRITE_COSTS, JobOption.CANDIDATES);
        ResultOutput output = new ResultOutput(arguments, inputs.files());
        if (isRange) {
            output.requireFitForRange();
        }
        RunReporter commentary = RunReporter.of(arguments, streams);

        NoteLog notes = new NoteLog(commentary);
        LayerRequest request = PlaceJob.apply(arguments, inputs.read(notes));
        output.requireWritable(request, isRange);
        PlaceJob.checkLabel(arguments, request, null);
        output.prepareCosts(request, null);
        List<LayerResult> results;
        try (SearchWatch watch = new SearchWatch(commentary, interruption)) {
            results = counts != null
                    ? counts.place(request, watch)
                    : List.of(request.place(byOption.orElseThrow(), watch));
        }

        LayerResult first = results.get(0);
        ResultWriter writer = output.writeFiles(isRange ? ResultWriter.of(results) : ResultWriter.of(first), notes);
        if (arguments.has(Syntax.JSON)) {
            writer.writeJson(streams.out());
        } else if (isRange && !output.fillsStandardOutput()) {
            streams.print(writer.table());
        } else {
            output.print(writer, streams.out(), notes);
        }
        commentary.summary(
                writer.summary(), isRange ? Double.NaN : first.score().meanDistance());
        boolean isWhole = results.stream().allMatch(LayerResult::isComplete)
                && first.skipped().isEmpty()
                && first.reachesShare();
        return isWhole ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }
}
