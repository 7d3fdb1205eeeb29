package org.flagstar.app.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.flagstar.app.flag.FlagJob;
import org.flagstar.app.flag.FlagLayout;
import org.flagstar.app.flag.FlagLayouts;
import org.flagstar.app.job.JobOptions;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Notes;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.Ranges;

/**
 * A search that the page has asked for, checked and ready to run.
 *
 * @param command repeats it, once the pins are saved as {@code pinsName}
 */
record StudioSearch(Task task, String command, Arrangement pins, String pinsName) {
    interface Task {
        Found run(Monitor monitor) throws InputException;
    }

    /**
     * What a search found.
     *
     * @param points without the pins
     * @param notes what the command would print besides its summary
     */
    record Found(List<EditablePoint> points, boolean isComplete, List<String> notes) {}

    static StudioSearch of(FormSettings settings, LoadedInputs inputs, Arrangement pins)
            throws Refusal, UsageException {
        if (settings.isFlag() && pins.isEmpty()) {
            FlagJob flag = FlagJob.of(settings, settings.count(), true);
            return new StudioSearch(monitor -> find(flag, monitor), settings.flagCommand(), pins, "");
        }
        int all = settings.count().count(1, Ranges.MAX_COUNT);
        if ((long) all * inputs.regionCount() > StudioLimits.POINTS) {
            throw StudioLimits.over("N in each of " + inputs.regionCount() + " features", StudioLimits.POINTS);
        }
        String pinsName =
                pins.isEmpty() ? "" : namePins(settings, all, pins.marks().size());
        int count = all - pins.marks().size();
        PlaceJob job = PlaceJob.of(settings, settings.rectangle());
        LayerJob around = job.applyTo(inputs.job()).withFixed(pins.isEmpty() ? null : pins.layer());
        return new StudioSearch(
                monitor -> found(around.place(new CountRule.Exactly(count), monitor), inputs.notes()),
                settings.placeCommand(count),
                pins,
                pinsName);
    }

    private static String namePins(FormSettings settings, int all, int pins) throws Refusal, UsageException {
        if (settings.has(JobOptions.EACH)) {
            throw new Refusal("points cannot be pinned while every feature is taken by itself");
        }
        if (all <= pins) {
            throw new Refusal("N counts the pinned points too, so it must be more than " + pins);
        }
        if (settings.has(FlagJob.ROWS)
                || !Objects.requireNonNullElse(settings.text(FlagJob.LAYOUT), "best")
                        .equals("best")) {
            throw new Refusal("only the best layout can go around pins; choose it, or unpin the stars");
        }
        String name = settings.namePins();
        JobOptions.check(settings);
        return name;
    }

    private static Found find(FlagJob flag, Monitor monitor) throws InputException {
        FlagLayouts layouts = flag.layouts(monitor);
        FlagLayout drawn = flag.find(layouts).get(0);
        return new Found(
                EditablePoint.free(drawn.flag().stars(), 0),
                layouts.isComplete(),
                List.of("Layout: " + drawn.description()));
    }

    private static Found found(Result result, List<Note> readersNotes) {
        List<EditablePoint> points = new ArrayList<>();
        for (PartResult part : result.parts()) {
            points.addAll(EditablePoint.free(
                    new PointList(part.sites().xy()),
                    part.part().feature().map(Feature::number).orElse(0)));
        }
        return new Found(
                points,
                result.isComplete(),
                Notes.of(readersNotes, result).stream().map(Notes::message).toList());
    }
}
