package org.flagstar.placement.internal.solve.method;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.continuous.discs.DiscBounds;
import org.flagstar.placement.internal.continuous.discs.DiscTask;
import org.flagstar.placement.internal.continuous.discs.FewestDiscs;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.solve.method.covering.CoveringMethod;
import org.flagstar.placement.internal.solve.method.covering.RoundLimits;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Finds the fewest free sites that have a share of a continuous demand within a reach. It runs rounds of
 * {@link FewestDiscs}, and checks that the sites still cover the share when they are rounded.
 */
final class FewestDiscsMethod extends DiscMethod {
    // More rounds may each save a site, and each is a search of its own.
    private static final int MAX_ROUNDS = 8;
    private static final int PATIENCE = 3;

    /** A round for a density is costly, so the rounds times the likely count are kept to this. */
    private static final double DENSITY_SITE_ROUNDS = 600;

    /** Memory is asked for this multiple of the estimated count. More refuses some problems that would have fitted. */
    private static final double COUNT_MARGIN = 1.5;

    /**
     * An estimate above this multiple of the greatest count is refused without a search. More searches in vain more
     * often.
     */
    private static final double HOPELESS_FACTOR = 2;

    /** The factor by which each margin for rounding exceeds the last. More needs fewer searches, and may cost sites. */
    private static final double MARGIN_GROWTH = 1.5;

    private final int maxCount;
    private final double share;
    private final double radius;
    private final double searchRadius;
    private final DiscTask searchedTask;
    private final double lowerBound;

    FewestDiscsMethod(Problem problem, int maxCount, FewestSites objective) {
        super(problem, 1);
        this.maxCount = maxCount;
        share = objective.share();
        radius = mapping.radiusOf(objective.within());
        searchRadius = mapping.searchRadiusOf(objective.within());
        searchedTask = share == 1 ? mapping.fullCoverTask() : task;
        lowerBound = DiscBounds.minCount(searchedTask, radius, share);
    }

    /** Returns false if the allowed area may be too far from the demand, so that no count would cover the share. */
    boolean isSurelyAttainable() {
        return mapping.hasSitesInOwnArea() || lowerBound == 0 || task.canCover(radius, share);
    }

    /** A count past the limit needs no memory, as it is to be refused for a better reason than the heap. */
    @Override
    public long estimatedBytes() {
        double likely = searchedTask.estimateCount(radius, share, lowerBound);
        return bytesFor(likely > maxCount ? 0 : COUNT_MARGIN * likely);
    }

    @Override
    public Answer solve(RunContext run) {
        if (lowerBound == 0) {
            return Answer.ofNoSites(run.settings()).withObjectiveBound(OptionalDouble.of(0));
        }
        double rounds = searchedTask.isEven()
                ? MAX_ROUNDS
                : DENSITY_SITE_ROUNDS / searchedTask.estimateCount(radius, share, lowerBound);
        double[] best = findSites(
                searchRadius, new RoundLimits((int) Math.max(1, Math.min(MAX_ROUNDS, rounds)), PATIENCE), run);
        int count = best.length / 2;
        boolean isProven =
                run.proves() && share == 1 && count - 1 >= lowerBound && proveRadius(best, count - 1, run) > radius;
        RoundedSites rounded = finish(best, searchRadius, 1 - share, run);
        boolean skipsCheck = run.isStopped() && run.settings().decimals().isEmpty();
        Answer answer = Answer.ofRounded(
                skipsCheck || covers(rounded) ? rounded : withMarginForRounding(best, rounded.decimals(), run));
        return task.isEven() || share == 1
                ? answer.withObjectiveBound(OptionalDouble.of(isProven ? count : lowerBound))
                : answer;
    }

    private double[] findSites(double discRadius, RoundLimits limits, RunContext run) {
        if (lowerBound > maxCount
                || searchedTask.estimateCount(discRadius, share, lowerBound) > HOPELESS_FACTOR * maxCount) {
            throw CoveringMethod.tooManySites(maxCount);
        }
        FewestDiscs search = new FewestDiscs(searchedTask, discRadius, share, (int) lowerBound, maxCount);
        ToDoubleFunction<Rng> round = rng -> {
            search.advance(rng, run.workers(), run.stop());
            return search.best().length;
        };
        limits.repeat(run, round, search::isSettled, () -> {
            double[] best = search.best();
            return () -> mapping.toCaller(best);
        });
        if (search.best().length == 0) {
            throw CoveringMethod.tooManySites(maxCount);
        }
        return search.best();
    }

    private boolean covers(RoundedSites rounded) {
        return task.withCount(rounded.xy().length / 2).shareBeyond(mapping.toTask(rounded.xy()), radius) <= 1 - share;
    }

    /** Searches again, for discs that are smaller by more than rounding has moved any site. */
    private RoundedSites withMarginForRounding(double[] sites, int decimals, RunContext run) {
        double[] moved =
                mapping.toTask(mapping.round(sites, OptionalInt.of(decimals)).xy());
        double shift = IntStream.range(0, sites.length)
                .mapToDouble(at -> Math.abs(sites[at] - moved[at]))
                .max()
                .orElseThrow();
        // Each coordinate moved by at most the shift, so each site by at most √2 times that.
        for (double margin = 1.5 * shift + radius - searchRadius; margin < radius / 2; margin *= MARGIN_GROWTH) {
            double[] found = findSites(radius - margin, new RoundLimits(0, 0), run.silent(run.settings()));
            RoundedSites rounded = mapping.round(found, OptionalInt.of(decimals));
            if (covers(rounded)) {
                return rounded;
            }
        }
        throw NoteCode.TOO_COARSE.refusal(
                "rounding to {} decimals is too coarse for such a reach; give more", decimals);
    }
}
