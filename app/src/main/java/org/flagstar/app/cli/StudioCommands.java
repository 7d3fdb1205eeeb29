package org.flagstar.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.flagstar.app.flag.FlagLayout;
import org.flagstar.app.flag.FlagLayouts;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Figures;
import org.flagstar.app.report.ScoreReport;
import org.flagstar.app.studio.Commands;
import org.flagstar.app.studio.Refusal;
import org.flagstar.gis.Count;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.placement.Score;

/** Lends the commands' parsing, requests and words to the studio. */
public final class StudioCommands implements Commands {
    private final Streams silence = new Streams(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false);
    private final ScoreCommand score = new ScoreCommand(silence);
    private final Syntax placeSyntax;
    private final Syntax flagSyntax;

    private interface Step<T> {
        T run() throws UsageException, IOException;
    }

    /** Nothing that it runs listens to the interruption. */
    public StudioCommands(Interruption interruption) {
        placeSyntax = new PlaceCommand(silence, interruption).syntax();
        flagSyntax = new FlagCommand(silence, interruption).syntax();
    }

    @Override
    public Search readPlace(List<String> words) throws Refusal {
        return inTheCommandsWords(() -> {
            Arguments arguments = Arguments.of(placeSyntax, words);
            RegionOptions region = PlaceCommand.region(arguments);
            Count count = PlaceCommand.count(arguments, region);
            SearchOptions search = new SearchOptions(arguments);
            List<String> notes = new ArrayList<>();
            LayerRequest request = search.applyTo(region.read(notes::add));
            boolean byFeature = arguments.has(RegionOptions.EACH);
            return monitor -> inTheCommandsWords(() -> found(request.place(count, monitor), byFeature, notes));
        });
    }

    @Override
    public Search readFlag(List<String> words) throws Refusal {
        List<String> drawing = new ArrayList<>(List.of("--format=svg"));
        drawing.addAll(words);
        FlagPlan plan = inTheCommandsWords(() -> FlagPlan.of(Arguments.of(flagSyntax, drawing)));
        return monitor -> {
            FlagLayouts layouts = plan.layouts(monitor);
            FlagLayout drawn = plan.find(layouts).get(0);
            return new Found(
                    drawn.flag().stars(), List.of(), layouts.isComplete(), List.of("Layout: " + drawn.description()));
        };
    }

    @Override
    public LayerRequest readScore(List<String> words) throws Refusal {
        return inTheCommandsWords(
                () -> new RegionOptions(Arguments.of(score.syntax(), words), "POINTS").read(note -> {}));
    }

    @Override
    public void runScore(List<String> words) throws Refusal {
        inTheCommandsWords(() -> score.run(Arguments.of(score.syntax(), words)));
    }

    @Override
    public Map<String, String> figures(LayerResult result) {
        Score figures = result.score();
        Map<String, String> spelt = new LinkedHashMap<>();
        spelt.put("mean", Figures.distance(figures.meanDistance()) + ScoreReport.unitOf(result));
        spelt.put("farthest", Figures.distance(figures.maxDistance()) + ScoreReport.unitOf(result));
        figures.gap().ifPresent(gap -> spelt.put("gap", Figures.percent(gap)));
        if (result.assignments().isPresent()) {
            spelt.put("total", Figures.distance(ScoreReport.totalDistance(figures)) + ScoreReport.unitOf(result));
        }
        return spelt;
    }

    private static Found found(LayerResult result, boolean byFeature, List<String> readersNotes) {
        List<Long> features = byFeature ? featuresOf(result) : List.of();
        return new Found(result.points(), features, result.isComplete(), ScoreReport.remarks(readersNotes, result));
    }

    /** The feature's number is a point's first attribute. */
    private static List<Long> featuresOf(LayerResult result) {
        return result.pointLayer().features().stream()
                .map(point -> (Long) Objects.requireNonNull(point.values().get(0)))
                .toList();
    }

    private static <T> T inTheCommandsWords(Step<T> step) throws Refusal {
        try {
            return step.run();
        } catch (UsageException | IOException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }
}
