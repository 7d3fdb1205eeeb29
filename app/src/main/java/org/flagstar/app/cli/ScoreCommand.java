package org.flagstar.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.FieldOptions;
import org.flagstar.app.job.GoalOptions;
import org.flagstar.app.job.InputFile;
import org.flagstar.app.job.JobOptions;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.RouteOptions;
import org.flagstar.app.job.SharingOptions;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Json;
import org.flagstar.app.report.ResultJson;
import org.flagstar.app.report.ScoreReport;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Score;

/** {@code flagstar score POINTS (W H | [--region FILE] [--demand FILE])}: scores anyone's points. */
public record ScoreCommand(Streams streams, Interruption interruption) implements Command {
    private static final Option GRID = Option.withValue(
            "--grid", "K", "Also give the mean over a grid of K cells to a unit of length, such as 100.");

    /** They mean something only for a proof. */
    private static final List<Option> OF_PROOF = List.of(JobOptions.EFFORT, JobOptions.THREADS);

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
                List.of(
                        List.of(Syntax.JSON, GRID, JobOptions.PROVE),
                        OF_PROOF,
                        List.of(Commentary.PROGRESS),
                        List.of(GoalOptions.GOAL, GoalOptions.WITHIN, FieldOptions.MARGIN),
                        SharingOptions.ALL,
                        JobOptions.INPUTS,
                        RouteOptions.ALL,
                        ResultOutput.ALL,
                        JobOptions.REPORTING),
                List.of(
                        "flagstar score points.csv 1.4 1.0 --grid 100",
                        "flagstar 50 1.4 1.0 | flagstar score - 1.4 1.0 --json",
                        "flagstar score depots.csv --region county.shp --cells catchments.gpkg",
                        "flagstar score depots.csv --demand towns.csv --weight population"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        PlaceJob job = arguments.job("POINTS");
        arguments.requireWith(ResultOutput.FORMAT, ResultOutput.OUTPUT);
        for (Option option : OF_PROOF) {
            arguments.requireWith(option, JobOptions.PROVE);
        }
        Argument grid = arguments.value(GRID);
        double cellsPerUnit = grid != null ? grid.positiveNumber() : 0;
        InputFile given = arguments.file(arguments.first("POINTS"));
        List<Path> inputs = job.inputs().files();
        if (given.stream() == null) {
            inputs.add(given.path());
        }
        ResultOutput output = new ResultOutput(arguments, inputs);
        Commentary commentary = Commentary.of(arguments, streams);
        if (arguments.has(JobOptions.TO_CRS) && !output.writesLayer() && !arguments.has(ResultOutput.REPORT)) {
            throw new UsageException("--to-crs needs a file of points, cells or assignments to write");
        }
        NoteLog notes = new NoteLog(commentary);
        LayerJob layers = job.read(notes);
        output.requireWritable(layers, false);
        Layer points = job.inputs().readSites(given, notes);
        output.requireLabelIn(layers, points);
        Result result = job.tuning().proves() ? proven(layers, points, commentary) : layers.score(points);

        Score score = result.score();
        OptionalDouble gridMean = grid != null
                ? OptionalDouble.of(grid.passTo(() -> result.gridMeanDistance(cellsPerUnit)))
                : OptionalDouble.empty();
        if (!Double.isFinite(
                score.maxDistance() + score.meanDistance() + score.gap().orElse(0) + gridMean.orElse(0))) {
            throw new UsageException("POINTS lie too far from the region for their distance to be a finite number");
        }
        notes.tell(Runs.of(result));
        output.writeFiles(Runs.of(result), notes);
        if (!result.isComplete()) {
            notes.accept(NoteCode.INTERRUPTED.note("interrupted; the lower bound is the best proven so far"));
        }
        output.writeReport(Runs.of(result), notes.all());
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), json -> {
                ResultJson.writeScore(result, notes.all(), json);
                gridMean.ifPresent(mean -> json.writeNumberProperty("gridMeanDistance", mean));
            });
        } else {
            streams.print(ScoreReport.table(result, gridMean));
        }
        if (arguments.has(Commentary.PROGRESS)) {
            commentary.summary(Runs.of(result));
        }
        return result.isComplete() && result.skipped().isEmpty() ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    private Result proven(LayerJob layers, Layer points, Commentary commentary) throws InputException {
        try (SearchWatch watch = new SearchWatch(commentary, interruption)) {
            return layers.score(points, watch);
        }
    }
}
