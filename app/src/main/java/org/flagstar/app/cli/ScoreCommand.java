package org.flagstar.app.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.flagstar.app.cli.Syntax.Option;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Json;
import org.flagstar.app.report.ScoreJson;
import org.flagstar.app.report.ScoreReport;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerReader;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.placement.Demand;
import org.flagstar.placement.Score;

/** {@code flagstar score POINTS (W H | [--region FILE] [--demand FILE])}: scores anyone's points. */
public final class ScoreCommand implements Command {
    private static final Option GRID = Option.withValue(
            "--grid", "K", "Also give the mean over a grid of K cells to a unit of length, such as 100.");

    private final Streams streams;

    public ScoreCommand(Streams streams) {
        this.streams = streams;
    }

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
                List.of(List.of(Syntax.JSON, GRID), RegionOptions.ALL, ResultOutput.ALL),
                List.of(
                        "flagstar score points.csv 1.4 1.0 --grid 100",
                        "flagstar 50 1.4 1.0 | flagstar score - 1.4 1.0 --json",
                        "flagstar score depots.csv --region county.shp --cells catchments.gpkg",
                        "flagstar score depots.csv --demand towns.csv --weight population"));
    }

    @Override
    public ExitStatus run(Arguments arguments) throws UsageException, IOException {
        RegionOptions region = new RegionOptions(arguments, "POINTS");
        arguments.refuseTogether(GRID, RegionOptions.REGION);
        arguments.refuseTogether(GRID, RegionOptions.FIXED);
        arguments.refuseTogether(GRID, RegionOptions.DEMAND);
        arguments.requireWith(ResultOutput.FORMAT, ResultOutput.OUTPUT);
        Argument grid = arguments.value(GRID);
        double cellsPerUnit = grid != null ? grid.positiveNumber() : 0;
        boolean piped = region.first().text().equals("-");
        List<Path> inputs = new ArrayList<>(region.files());
        if (!piped) {
            inputs.add(region.first().path());
        }
        ResultOutput output = new ResultOutput(arguments, inputs);
        // Held back, so that a refusal is the only line.
        List<String> notes = new ArrayList<>();
        LayerRequest request = region.read(notes::add);
        output.requireWritable(request.crs());
        Layer points = piped
                ? LayerReader.readPoints(streams.in(), "standard input", notes::add)
                : LayerReader.readPoints(region.first().path(), notes::add);

        LayerResult result = request.score(points);
        Score score = result.score();
        OptionalDouble gridMean = grid != null ? gridMean(grid, cellsPerUnit, region, result) : OptionalDouble.empty();
        if (!Double.isFinite(
                score.maxDistance() + score.meanDistance() + score.gap().orElse(0) + gridMean.orElse(0))) {
            throw new UsageException("POINTS lie too far from the region for their distance to be a finite number");
        }

        ScoreReport.remarks(notes, result).forEach(streams::report);
        output.writeFiles(result, streams::report);
        if (arguments.has(Syntax.JSON)) {
            Json.printObject(streams.out(), json -> ScoreJson.write(result, gridMean, json));
        } else {
            streams.print(ScoreReport.table(result, gridMean));
        }
        return result.skipped().isEmpty() ? ExitStatus.ANSWER : ExitStatus.PARTIAL;
    }

    private static OptionalDouble gridMean(Argument grid, double cellsPerUnit, RegionOptions region, LayerResult result)
            throws UsageException {
        Demand demand = Demand.rectangle(region.width(), region.height());
        return OptionalDouble.of(grid.passTo(() -> demand.gridMeanDistance(result.points(), cellsPerUnit)));
    }
}
