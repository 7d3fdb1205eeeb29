package org.flagstar.app.studio;

import org.flagstar.app.flag.FlagSize;
import org.flagstar.app.job.GoalOptions;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Notes;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultLayout;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.solve.LayerJob;
import org.jspecify.annotations.Nullable;

/** Scores the page's points under its settings, and lays them out for the board. Immutable. */
record Viewer(LoadedInputs inputs, LayerJob job, @Nullable FlagSize flag) {
    static Viewer of(FormSettings settings, LoadedInputs inputs) throws UsageException {
        LayerJob job = inputs.job()
                .withCriteria(GoalOptions.criteriaOf(settings))
                .withReporting(PlaceJob.reportingOf(settings));
        return new Viewer(inputs, job, settings.isFlag() ? FlagSize.of(settings) : null);
    }

    /** Whether any points can be scored at a glance, as those of a running search are. */
    boolean isQuick() {
        return job.sites().candidates() == null
                && job.travel().choices().isEmpty()
                && job.criteria().isNearest();
    }

    /** Pins are scored as points like any other: as fixed sites, they would never count as outside. */
    ScoredView view(Arrangement arrangement) throws InputException {
        // Among candidates a score has a bound too, which takes a search.
        boolean needsCandidates =
                job.travel().isByName() || !job.criteria().columns().isEmpty();
        return view(arrangement, (needsCandidates ? job : job.withCandidates(null)).score(arrangement.layer()));
    }

    ScoredView view(Arrangement arrangement, Result result) {
        return new ScoredView(
                arrangement,
                result,
                new ResultLayout(result, inputs.map()),
                inputs.layers().transform(),
                starDiameter(arrangement));
    }

    private double starDiameter(Arrangement arrangement) {
        try {
            return flag == null ? 0 : flag.drawn(arrangement.places()).starDiameter();
        } catch (IllegalArgumentException starOnTheEdge) {
            return 0;
        }
    }

    /** As {@code flagstar score} would answer, with the pins for its fixed sites. */
    StudioSearch.Answer score(Arrangement arrangement) throws InputException {
        Arrangement pins = arrangement.pins();
        Result result = (pins.isEmpty() ? job : job.withFixed(pins.layer()))
                .score(arrangement.free().layer());
        return new StudioSearch.Answer(Runs.of(result), Notes.of(inputs.notes(), result), "");
    }
}
