package org.flagstar.app.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.flagstar.app.flag.FlagJob;
import org.flagstar.app.flag.FlagLayout;
import org.flagstar.app.flag.FlagLayouts;
import org.flagstar.app.job.CountRange;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.Count;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.gis.ResultWriter;
import org.flagstar.gis.internal.report.Notes;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * A search that the page has asked for, checked and ready to run.
 *
 * @param command the command line that gives the same points, once the pins are saved as {@code pinsName}
 */
record StudioSearch(Task task, String command, Arrangement pins, String pinsName) {
    interface Task {
        Outcome run(Monitor monitor) throws InputException;
    }

    /**
     * What a search found.
     *
     * @param points without the pins; of a range, those of its last run
     * @param notes what the command would print besides its summary
     * @param answer null for the layout of a flag
     */
    record Outcome(
            List<EditablePoint> points,
            boolean isComplete,
            List<String> notes,
            @Nullable Answer answer) {}

    /** A search's results, with a writer that gives the same files as the command. */
    record Answer(List<LayerResult> results, ResultWriter writer) {
        /**
         * Joins results with what their files should also say.
         *
         * @param command the command line that writes the same report; empty if none does
         */
        static Answer of(List<LayerResult> results, List<Note> readersNotes, String command) {
            ResultWriter plain = results.get(0).countInRange().isPresent()
                    ? ResultWriter.of(results)
                    : ResultWriter.of(results.get(0));
            return new Answer(
                    results,
                    plain.withNotes(Stream.concat(
                                            readersNotes.stream(),
                                            plain.notes().stream().filter(note -> note.code() != NoteCode.INTERRUPTED))
                                    .toList())
                            .withCommand(command));
        }

        boolean isRange() {
            return results.get(0).countInRange().isPresent();
        }

        Result last() {
            return results.get(results.size() - 1).internals();
        }
    }

    static StudioSearch of(FormSettings settings, LoadedInputs inputs, Arrangement pins)
            throws Refusal, UsageException, InputException {
        settings.checkSearchLimits();
        if (settings.isFlag() && pins.isEmpty()) {
            FlagJob flag = FlagJob.of(settings, settings.count(), true);
            return new StudioSearch(monitor -> layOutFlag(flag, monitor), settings.flagCommand(), pins, "");
        }
        Optional<Count> byOption =
                PlaceJob.countOf(settings, !settings.count().text().isEmpty());
        CountRange all = byOption.isEmpty() ? CountRange.of(settings.count(), StudioLimits.POINTS) : null;
        String pinsName = pins.isEmpty() ? "" : namePins(settings);
        CountRange counts = all == null ? null : withoutPins(pins.points().size(), all, inputs.regionCount());
        PlaceJob.check(settings, counts != null && counts.isRange() ? Set.of(Choice.RANGE) : Set.of());
        LayerRequest free = PlaceJob.apply(settings, inputs.request());
        LayerRequest request = pins.isEmpty() ? free : free.withFixed(pins.layer());
        PlaceJob.checkTitle(settings);
        PlaceJob.checkLabel(settings, request, null);
        List<String> words = counts == null ? List.of() : List.of(counts.toString());
        String reporting = settings.placeCommand(words, true);
        return new StudioSearch(
                monitor -> outcomeOf(Answer.of(
                        counts != null
                                ? counts.place(request, monitor)
                                : List.of(request.place(byOption.orElseThrow(), monitor)),
                        inputs.notes(),
                        reporting)),
                settings.placeCommand(words, false),
                pins,
                pinsName);
    }

    /** The numbers of new points to place, as the page's N includes the pins. */
    private static CountRange withoutPins(int pins, CountRange all, int regions) throws Refusal {
        if ((long) all.to() * regions > StudioLimits.POINTS) {
            throw StudioLimits.over("N in each of " + regions + " features", StudioLimits.POINTS);
        }
        // A range may start with the pins alone.
        if (all.from() < pins || all.to() <= pins) {
            throw new Refusal("N counts the pinned points too, so it must be more than " + pins);
        }
        return new CountRange(all.from() - pins, all.to() - pins, all.isRange());
    }

    /** Refuses settings that cannot have pins, and otherwise returns the name of their file. */
    private static String namePins(FormSettings settings) throws Refusal {
        if (settings.has(JobOption.EACH)) {
            throw new Refusal("points cannot be pinned while every feature is taken by itself");
        }
        if (settings.has(JobOption.FIXED) || settings.has(JobOption.COSTS)) {
            throw new Refusal("points cannot be pinned beside a file of existing sites or of costs");
        }
        if (settings.has(FlagJob.ROWS)
                || !Objects.requireNonNullElse(settings.text(FlagJob.LAYOUT), "best")
                        .equals("best")) {
            throw new Refusal("only the best layout can go around pins; choose it, or unpin the stars");
        }
        return settings.namePins();
    }

    private static Outcome layOutFlag(FlagJob flag, Monitor monitor) throws InputException {
        FlagLayouts layouts = flag.layouts(monitor);
        FlagLayout drawn = flag.find(layouts).get(0);
        return new Outcome(
                EditablePoint.free(drawn.flag().stars(), 0),
                layouts.isComplete(),
                List.of("Layout: " + drawn.description()),
                null);
    }

    private static Outcome outcomeOf(Answer answer) throws InputException {
        Result last = answer.last();
        List<EditablePoint> points = new ArrayList<>();
        for (PartResult part : last.parts()) {
            points.addAll(EditablePoint.free(
                    new PointList(part.sites().xy()),
                    part.part().feature().map(Feature::number).orElse(0)));
        }
        int shown = Math.max(points.size(), last.numberedPoints().size());
        if (shown > StudioLimits.POINTS) {
            throw new InputException(NoteCode.OVER_LIMIT.note(
                    "the answer has {} points, which is over the studio's limit of {}; the command takes more",
                    shown,
                    StudioLimits.POINTS));
        }
        return new Outcome(
                points,
                answer.results().stream().allMatch(LayerResult::isComplete),
                answer.writer().notes().stream().map(Notes::message).toList(),
                answer);
    }
}
