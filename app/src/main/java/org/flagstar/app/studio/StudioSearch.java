package org.flagstar.app.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.flagstar.app.flag.FlagJob;
import org.flagstar.app.flag.FlagLayout;
import org.flagstar.app.flag.FlagLayouts;
import org.flagstar.app.job.CountOptions;
import org.flagstar.app.job.JobOptions;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.PresentationOptions;
import org.flagstar.app.job.RouteOptions;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Notes;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.jspecify.annotations.Nullable;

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
     * @param points without the pins; of a range, those of its last run
     * @param notes what the command would print besides its summary
     * @param answer null for the layout of a flag
     */
    record Found(
            List<EditablePoint> points,
            boolean isComplete,
            List<String> notes,
            @Nullable Answer answer) {}

    /** All that the command's files are made from, with the command that writes the report; empty if none does. */
    record Answer(Runs runs, List<Note> notes, String command) {
        Result last() {
            return runs.results().get(runs.results().size() - 1);
        }
    }

    static StudioSearch of(FormSettings settings, LoadedInputs inputs, Arrangement pins)
            throws Refusal, UsageException, InputException {
        settings.checkSearch();
        if (settings.isFlag() && pins.isEmpty()) {
            FlagJob flag = FlagJob.of(settings, settings.count(), true);
            return new StudioSearch(monitor -> find(flag, monitor), settings.flagCommand(), pins, "");
        }
        Optional<CountRule> other = CountOptions.inPlaceOfNumber(settings);
        CountRule all = other.isEmpty() ? CountOptions.ofNumber(settings.count(), StudioLimits.POINTS) : other.get();
        String pinsName = pins.isEmpty() ? "" : namePins(settings);
        CountRule count = besides(pins.marks().size(), all, inputs.regionCount());
        JobOptions.check(settings, count.choices());
        LayerJob job = PlaceJob.of(settings, settings.rectangle()).applyTo(inputs.job());
        LayerJob around = pins.isEmpty() ? job : job.withFixed(pins.layer());
        PresentationOptions.of(settings).requireLabelIn(around, null);
        List<String> words = wordsFor(count);
        String reporting = settings.placeCommand(words, true);
        return new StudioSearch(
                monitor -> found(around.placeEach(count, monitor), inputs.notes(), reporting),
                settings.placeCommand(words, false),
                pins,
                pinsName);
    }

    /** N counts the pins too. */
    private static CountRule besides(int pins, CountRule all, int regions) throws Refusal {
        CountRule.Range range = all instanceof CountRule.Exactly exactly
                ? new CountRule.Range(exactly.count(), exactly.count())
                : all instanceof CountRule.Range given ? given : null;
        if (range == null) {
            return all;
        }
        if ((long) range.to() * regions > StudioLimits.POINTS) {
            throw StudioLimits.over("N in each of " + regions + " features", StudioLimits.POINTS);
        }
        // A range may start with the pins alone.
        if (range.from() < pins || range.to() <= pins) {
            throw new Refusal("N counts the pinned points too, so it must be more than " + pins);
        }
        return all instanceof CountRule.Range
                ? new CountRule.Range(range.from() - pins, range.to() - pins)
                : new CountRule.Exactly(range.to() - pins);
    }

    private static List<String> wordsFor(CountRule count) {
        if (count instanceof CountRule.Range range) {
            return List.of(range.from() + ".." + range.to());
        }
        return count instanceof CountRule.Exactly exactly ? List.of(Integer.toString(exactly.count())) : List.of();
    }

    private static String namePins(FormSettings settings) throws Refusal {
        if (settings.has(JobOptions.EACH)) {
            throw new Refusal("points cannot be pinned while every feature is taken by itself");
        }
        if (settings.has(JobOptions.FIXED) || settings.has(RouteOptions.COSTS)) {
            throw new Refusal("points cannot be pinned beside a file of existing sites or of costs");
        }
        if (settings.has(FlagJob.ROWS)
                || !Objects.requireNonNullElse(settings.text(FlagJob.LAYOUT), "best")
                        .equals("best")) {
            throw new Refusal("only the best layout can go around pins; choose it, or unpin the stars");
        }
        return settings.namePins();
    }

    private static Found find(FlagJob flag, Monitor monitor) throws InputException {
        FlagLayouts layouts = flag.layouts(monitor);
        FlagLayout drawn = flag.find(layouts).get(0);
        return new Found(
                EditablePoint.free(drawn.flag().stars(), 0),
                layouts.isComplete(),
                List.of("Layout: " + drawn.description()),
                null);
    }

    private static Found found(Runs runs, List<Note> readersNotes, String command) throws InputException {
        Result last = runs.results().get(runs.results().size() - 1);
        List<EditablePoint> points = new ArrayList<>();
        for (PartResult part : last.parts()) {
            points.addAll(EditablePoint.free(
                    new PointList(part.sites().xy()),
                    part.part().feature().map(Feature::number).orElse(0)));
        }
        int shown = Math.max(points.size(), last.stops().size());
        if (shown > StudioLimits.POINTS) {
            throw new InputException(NoteCode.OVER_LIMIT.note(
                    "the answer has {} points, which is over the studio's limit of {}; the command takes more",
                    shown,
                    StudioLimits.POINTS));
        }
        List<Note> notes = Notes.of(readersNotes, last);
        return new Found(
                points,
                runs.isComplete(),
                notes.stream().map(Notes::message).toList(),
                new Answer(runs, notes, command));
    }
}
