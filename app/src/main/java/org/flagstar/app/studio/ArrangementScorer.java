package org.flagstar.app.studio;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.app.flag.FlagSize;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.JobOption.Group;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.PlaceJob;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LayerResult;
import org.flagstar.gis.internal.job.LayerJob;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultLayout;
import org.flagstar.placement.Monitor;
import org.jspecify.annotations.Nullable;

/**
 * Scores the page's points under its settings, and makes the scene that the board draws. It is immutable.
 *
 * @param flag null unless the points are the stars of a flag
 */
record ArrangementScorer(
        LoadedInputs inputs, LayerRequest request, @Nullable FlagSize flag) {
    /** The options that change the figures of given points. */
    private static final Set<Option> OF_SCORE = Stream.concat(
                    Stream.of(Group.GOAL, Group.MONEY, Group.MARKET, Group.TODAY, Group.LIMITS)
                            .flatMap(group -> group.options(false).stream()),
                    Stream.of(JobOption.SPACING, JobOption.GROUP_BY, JobOption.UNITS, JobOption.TO_CRS))
            .collect(Collectors.toUnmodifiableSet());

    static ArrangementScorer of(FormSettings settings, LoadedInputs inputs) throws UsageException {
        LayerRequest request = PlaceJob.apply(settings, inputs.request(), OF_SCORE);
        return new ArrangementScorer(inputs, request, settings.isFlag() ? FlagSize.of(settings) : null);
    }

    /**
     * Whether a score is cheap enough to repeat while a search runs: with straight distances, no candidates, and all
     * demand going to its nearest site.
     */
    boolean scoresQuickly() {
        LayerJob job = request.internals();
        return job.sites().candidates() == null
                && job.travel().choices().isEmpty()
                && job.criteria().isNearest();
    }

    /** Scores pins like the other points. As fixed sites, they would never be reported as outside the region. */
    BoardScene sceneOf(Arrangement arrangement) throws InputException {
        LayerJob job = request.internals();
        // With candidates a score also searches for a lower bound, so they are left out unless it needs their data.
        Layer fixed = job.sites().fixed();
        boolean needsCandidates = (fixed != null && !Places.hasGeometry(fixed))
                || job.travel().isByName()
                || job.sites().statusColumn() != null
                || !job.criteria().siteColumns().isEmpty();
        return sceneOf(
                arrangement,
                (needsCandidates ? job : job.withCandidates(null)).score(arrangement.layer(), new Monitor() {}));
    }

    BoardScene sceneOf(Arrangement arrangement, Result result) {
        return new BoardScene(
                arrangement,
                result,
                new ResultLayout(result, inputs.map()),
                inputs.backdrop().transform(),
                starDiameter(arrangement));
    }

    private double starDiameter(Arrangement arrangement) {
        try {
            return flag == null ? 0 : flag.drawn(arrangement.coordinates()).starDiameter();
        } catch (IllegalArgumentException starOnTheEdge) {
            return 0;
        }
    }

    /** The answer of {@code flagstar score} for the unpinned points, with the pins as its fixed sites. */
    StudioSearch.Answer score(Arrangement arrangement) throws InputException {
        Arrangement pins = arrangement.pins();
        LayerResult result = (pins.isEmpty() ? request : request.withFixed(pins.layer()))
                .score(arrangement.free().layer());
        return StudioSearch.Answer.of(List.of(result), inputs.notes(), "");
    }
}
