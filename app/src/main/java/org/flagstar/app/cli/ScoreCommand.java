package org.flagstar.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Inputs;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.JobOption.Group;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.gis.ResultWriter;
import org.flagstar.placement.Score;

/** {@code flagstar score POINTS (W H | [--region FILE] [--demand FILE])}: scores anyone's points. */
public record ScoreCommand(Streams streams, Interruption interruption) implements Command {
    private static final Option GRID = Option.withValue(
            "--grid", "K", "Also give the mean over a grid of K cells to a unit of length, such as 100.");

    /** They mean something only for a proof. */
    private static final List<Option> OF_PROOF = List.of(JobOption.EFFORT, JobOption.THREADS);

    @Override
    public Syntax syntax() {
        return new Syntax(
                "score",
                "Score any points exactly.",
                "flagstar score POINTS (W H | [--region FILE] [--demand FILE]) [OPTIONS]",
                "Gives the exact mean and farthest distance from a spot in a rectangle, W wide and H high, or in"
                        + " the polygons of a file, or from the points of --demand, to the nearest of the"
                        + " points. POINTS is a file of x,y lines, a"
                        + " table, a GIS file, or - for standard input.",
                Syntax.sectionsOfJob(
                        true,
                        Map.of(
                                Group.PLAIN,
                                List.of(GRID, ResultOutput.OUTPUT, Syntax.JSON),
                                Group.OUTPUT,
                                ResultOutput.FURTHER,
                                Group.SEARCH,
                                List.of(RunReporter.PROGRESS))),
                List.of(
                        "flagstar score points.csv 1.4 1.0 --grid 100",
                        "flagstar 50 1.4 1.0 | flagstar score - 1.4 1.0 --json",
                        "flagstar score depots.csv --region county.shp --cells catchments.gpkg",
                        "flagstar score depots.csv --demand towns.csv --weight population"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        Inputs inputs = arguments.inputs("POINTS");
        arguments.requireWith(ResultOutput.FORMAT, ResultOutput.OUTPUT);
        for (Option option : OF_PROOF) {
            arguments.requireWith(option, JobOption.PROVE);
        }
        if ("walk".equals(arguments.text(JobOption.ORDER))) {
            throw new UsageException(
                    "--order walk cannot go with score, which keeps the points' numbers; --order gain can");
        }
        Argument grid = arguments.value(GRID);
        double cellsPerUnit = grid != null ? grid.positiveNumber() : 0;
        InputFile given = arguments.file(arguments.firstOperand("POINTS"));
        List<Path> files = inputs.files();
        given.path().ifPresent(files::add);
        ResultOutput output = new ResultOutput(arguments, files);
        RunReporter commentary = RunReporter.of(arguments, streams);
        if (arguments.has(JobOption.TO_CRS) && !output.writesLayer() && !arguments.has(ResultOutput.REPORT)) {
            throw new UsageException("--to-crs needs a file of points, cells or assignments to write");
        }
        NoteLog notes = new NoteLog(commentary);
        LayerRequest request = PlaceJob.apply(arguments, inputs.read(notes));
        output.requireWritable(request, false);
        Layer points = inputs.readSites(given, notes);
        PlaceJob.checkLabel(arguments, request, points);
        output.prepareCosts(request, points);
        LayerResult result =
                arguments.has(JobOption.PROVE) ? proven(request, points, commentary) : request.score(points);

        Score score = result.score();
        OptionalDouble gridMean = grid != null
                ? OptionalDouble.of(grid.passTo(() -> result.gridMeanDistance(cellsPerUnit)))
                : OptionalDouble.empty();
        if (!Double.isFinite(
                score.maxDistance() + score.meanDistance() + score.gap().orElse(0) + gridMean.orElse(0))) {
            throw new UsageException("POINTS lie too far from the region for their distance to be a finite number");
        }
        ResultWriter plain = ResultWriter.of(result);
        ResultWriter writer =
                output.writeFiles(gridMean.isPresent() ? plain.withGridMean(gridMean.getAsDouble()) : plain, notes);
        if (arguments.has(Syntax.JSON)) {
            writer.writeJson(streams.out());
        } else {
            streams.print(writer.table());
        }
        if (arguments.has(RunReporter.PROGRESS)) {
            commentary.summary(writer.summary(), score.meanDistance());
        }
        return result.isComplete() && result.skipped().isEmpty() ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    private LayerResult proven(LayerRequest request, Layer points, RunReporter commentary) throws InputException {
        try (SearchWatch watch = new SearchWatch(commentary, interruption)) {
            return request.score(points, watch);
        }
    }
}
