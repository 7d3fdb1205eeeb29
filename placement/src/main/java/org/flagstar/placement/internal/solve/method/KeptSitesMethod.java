package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Collections;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.SiteStatus;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Solves a problem in which some candidates must stay open. They become fixed sites of an inner problem, which gets the
 * rest of the count, and are then merged into its answer as ordinary sites.
 */
public final class KeptSitesMethod implements Method {

    private final Sites candidates;

    /** The kept sites that are fixed in the inner problem. */
    private final Sites kept;

    private final boolean countsSites;
    private final Method inner;

    KeptSitesMethod(Problem problem, int count) {
        requireCount(problem, count);
        candidates = problem.candidates().orElseThrow();
        ObjectiveFunction objective = problem.objective();
        if (!objective.choosesCount()) {
            Rules.checkCount(candidates, count);
        }
        countsSites = objective instanceof FewestSites;

        Sites all = keptOf(problem);
        if (count > all.count() && (countsSites || candidates.count() > all.count())) {
            kept = all;
            inner = Methods.of(problem.withFixed(all.plus(problem.fixed())), count - all.count());
            return;
        }
        // No site is left to choose, but the limits must still be kept and the answer bounded. No method takes a count
        // of 0, so the inner problem has only the kept sites for candidates, and must take them all.
        kept = Sites.NONE;
        Sites open = all.withStatuses(Collections.nCopies(all.count(), SiteStatus.OPEN));
        inner = Methods.of(
                problem.among(open)
                        .withObjective(objective instanceof LeastCost cost ? cost.forGivenCount() : objective),
                all.count());
    }

    /** The candidates that must stay open, apart from those that are fixed sites already. */
    public static Sites keptOf(Problem problem) {
        return problem.allowed() instanceof AllowedSites.AtCandidates listed
                        && !listed.candidates().statuses().isEmpty()
                ? listed.candidates()
                        .where(site -> listed.candidates().status(site) == SiteStatus.KEEP)
                        .without(problem.fixed())
                : Sites.NONE;
    }

    /** Refuses, with {@link NoteCode#BAD_COUNT}, a count that has no room for all the sites to keep. */
    public static void requireCount(Problem problem, int count) {
        int least = keptOf(problem).count();
        if (count < least) {
            throw NoteCode.BAD_COUNT.refusal(
                    (count == 1 ? "{} site is" : "{} sites are")
                            + " wanted, but the count includes the {} that must stay open",
                    count,
                    least);
        }
    }

    @Override
    public long estimatedBytes() {
        return inner.estimatedBytes();
    }

    @Override
    public Answer solve(RunContext run) {
        RunContext.Listener withKept = (fraction, mean, xy) ->
                run.listener().onProgress(fraction, mean, () -> PointList.joined(xy.get(), kept.xy()));
        Answer found = inner.solve(new RunContext(run.settings(), run.workers(), run.stop(), withKept));

        // The inner problem numbers its own sites, then the kept ones, and then the other fixed sites.
        int[] numbers = found.sites().plus(kept).numbers();
        int[] sorted = Arrays.stream(numbers).sorted().toArray();
        Sites sites = candidates.where(site -> Arrays.binarySearch(sorted, candidates.number(site)) >= 0);
        IntUnaryOperator renumbered =
                site -> site < 0 || site >= numbers.length ? site : Arrays.binarySearch(sorted, numbers[site]);
        return new Answer(
                sites,
                DecimalGrid.placesOf(sites.xy()),
                found.meanBound(),
                countsSites
                        ? OptionalDouble.of(
                                kept.count() + found.objectiveBound().orElse(0))
                        : found.objectiveBound(),
                found.matches()
                        .map(matches -> new Distance.Matches(
                                Arrays.stream(matches.sites()).map(renumbered).toArray(), matches.distances())));
    }
}
