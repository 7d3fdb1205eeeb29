package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.aggregate.SpatialDemand;
import org.flagstar.placement.internal.continuous.repulsion.DiscPacking;
import org.flagstar.placement.internal.continuous.repulsion.ElasticSites;
import org.flagstar.placement.internal.model.AreaDemand;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.TrialSites;
import org.jspecify.annotations.Nullable;

/**
 * Places free sites that keep a spacing, for any objective. It keeps the best of these, each judged on the true demand:
 *
 * <ol>
 *   <li>the relaxed answer's sites, pushed apart and, if they jam, packed;
 *   <li>the answer among trial candidates, which can move a site to another town;
 *   <li>perturbations of the best so far;
 *   <li>the best so far, with the sites that touch no other placed again by the objective's own method.
 * </ol>
 *
 * <p>Each is also polished by {@link SiteSpreader#pulled}. The bound is the relaxed problem's. Not thread-safe.
 */
final class SpacedFreeSites {
    /** Up to so many points of demand are all trial candidates. More is slower. */
    private static final int MAX_OWN_POINTS = 10_000;

    // The trial candidates for other demand. More find better places, and are slower.
    private static final int MIN_TRIAL_SITES = 500;
    private static final int TRIALS_PER_SITE = 10;

    /** Above this count, a search among trial candidates is made only if nothing else keeps the spacing. */
    private static final int MAX_COUNT_FOR_TRIALS = 1000;

    // The evaluations of one site that a packing may take, at the default effort. More fits tighter, and refuses later.
    private static final double PACKING_WORK_PER_SITE = 1e5;
    private static final double MAX_PACKING_WORK = 5e6;

    /** The evaluations of one row that all the perturbations may take. More finds better sites, and takes longer. */
    private static final double HOPPING_WORK = 1e7;

    private static final int MAX_HOPS = 30;

    /** Sites touch if they are within this share above the spacing. */
    private static final double TOUCHING = 1e-3;

    /** The share of the effort that the objective's own method gets. */
    private static final double INNER_EFFORT = 0.25;

    private final Problem problem;
    private final int count;
    private final RunContext run;
    private final RatedAnswer relaxed;
    private final TrialSites trial;
    private final SiteSpreader spreader;
    private final DiscPacking packing;
    private @Nullable RatedAnswer incumbent;

    SpacedFreeSites(Problem problem, int count, Answer relaxed, RunContext run) {
        this.problem = problem;
        this.count = count;
        this.run = run;
        this.relaxed = RatedAnswer.of(problem, relaxed, run.workers());
        int placed = relaxed.sites().count();
        int wanted = Math.max(MIN_TRIAL_SITES, TRIALS_PER_SITE * Math.min(placed, MAX_COUNT_FOR_TRIALS));
        trial = new TrialSites(problem, placed, triesOwnPoints() ? MAX_OWN_POINTS : wanted, run.settings());
        spreader = new SiteSpreader(problem, placed, trial, run.stop());
        double[] places = problem.allowed()
                .region()
                .map(region -> SpatialDemand.centres(DensityDemand.ofArea(region), wanted)
                        .xy())
                .orElse(trial.candidates().xy());
        packing = new DiscPacking(
                spreader.elastic,
                spreader.positionsOf(places),
                new Rng(run.settings().seed(), 0));
    }

    Answer solve() {
        Answer origin = relaxed.answer();
        double[] start = untied(origin);
        offer(start, origin);
        double[] pulled = spreader.pulled(start, origin, false);
        offer(pulled, origin);
        LocalMinimum packed = incumbent == null ? pack(pulled, origin) : null;
        boolean isJammed = packed != null
                && !DiscPacking.fits(packed, spreader.spacing)
                && !problem.objective().choosesCount();
        boolean isImpossible = isJammed && count > mostThatFit();
        if (problem.objective().share() > 0 && problem.rule().isNearest()) {
            coverWithMore(pulled);
        }
        if (!isImpossible && needsTrialSites() && isWorthMore(0.2)) {
            among(trial.problem(), triesOwnPoints() ? 1 : INNER_EFFORT);
            if (problem.demand() instanceof PointDemand
                    && problem.objective().reach().isPresent()
                    && isWorthMore(0.4)) {
                among(withSitesFound(pulled), INNER_EFFORT);
            }
        }
        double hops = Math.min(MAX_HOPS, HOPPING_WORK / (4.0 * ElasticSites.STEPS_PER_STAGE * spreader.rowCount()))
                * run.settings().effort();
        for (int hop = 1;
                hop <= hops
                        && incumbent != null
                        && incumbent.answer().sites().count() > 0
                        && isWorthMore(0.5 + 0.4 * hop / hops);
                hop++) {
            Answer best = incumbent.answer();
            double[] moved = packing.perturbed(spreader.positionsOf(best.sites().xy()), spreader.spacing);
            offer(spreader.pulled(moved, best, hop % 2 == 0), best);
        }
        if (incumbent != null && isWorthMore(0.9)) {
            placeLooseSitesAgain(incumbent.answer());
        }
        if (incumbent == null) {
            throw packed != null && isJammed ? jammed(packed.variables(), isImpossible) : SpacedMethod.limitsNotKept();
        }
        return incumbent.withBound(problem.objective(), Math.min(relaxed.bound(), relaxed.boundFor(incumbent)));
    }

    /** Reports the progress, and tells whether more work could still gain anything. */
    private boolean isWorthMore(double fraction) {
        run.listener()
                .onProgress(
                        fraction,
                        Double.NaN,
                        Objects.requireNonNullElse(incumbent, relaxed).answer().sites()::xy);
        return !run.isStopped() && (incumbent == null || relaxed.isBetterThan(incumbent));
    }

    /**
     * The positions of an answer's sites. Those in conflict are shaken a little, as nothing parts two that coincide.
     */
    private double[] untied(Answer answer) {
        double[] positions = spreader.positionsOf(answer.sites().xy());
        double[] shaken = spreader.elastic.shaken(positions, TOUCHING * spreader.spacing, packing.rng());
        Spacing spacing = Spacing.of(problem, answer.sites());
        Arrays.setAll(shaken, at -> spacing.conflictsOf(at / 3).length > 0 ? shaken[at] : positions[at]);
        return shaken;
    }

    private void offer(double[] positions, Answer origin) {
        spreader.answerOf(positions, origin).ifPresent(this::consider);
    }

    private void consider(Answer answer) {
        RatedAnswer rated = RatedAnswer.of(problem, answer, run.workers());
        incumbent = incumbent == null || rated.isBetterThan(incumbent) ? rated : incumbent;
    }

    private LocalMinimum pack(double[] jammed, Answer origin) {
        int sites = jammed.length / 3;
        // Where the count is free, fewer sites will do, and the trial candidates find them.
        double work = (sites > mostThatFit() || problem.objective().choosesCount())
                ? 0
                : Math.min(MAX_PACKING_WORK, PACKING_WORK_PER_SITE * sites);

        LocalMinimum packed = packing.packed(jammed, spreader.spacing, run.budget(work));
        offer(packed.variables(), origin);
        if (incumbent != null) {
            offer(spreader.pulled(packed.variables(), origin, true), origin);
        }
        return packed;
    }

    /** An upper bound on the sites that fit, which allows for the error of the region's map. */
    private double mostThatFit() {
        return problem.allowed()
                .region()
                .filter(region -> region.map().ground().isEmpty())
                .map(region -> DiscPacking.mostIn(
                        region.onMap().geometry(),
                        problem.spacing() * (1 - 2 * region.map().scaleError())))
                .orElse(Double.POSITIVE_INFINITY);
    }

    private RefusalException jammed(double[] sites, boolean isProven) {
        long percent = (long) Math.min(99, 100 * packing.fittingShare(sites, spreader.spacing));
        String advice = (percent > 0 ? percent + "% of the spacing would work" : "give a much shorter spacing")
                + (isProven ? ", and at most " + (long) mostThatFit() + " can keep all of it" : "");
        return SpacedMethod.notFound(count, isProven, run, advice);
    }

    /**
     * Whether all the demand's points are trial candidates. The search among them then gets the whole effort, so that
     * the answer is no worse than if a user had listed them.
     */
    private boolean triesOwnPoints() {
        return problem.demand() instanceof PointDemand points && points.weights().length <= MAX_OWN_POINTS;
    }

    private boolean needsTrialSites() {
        int placed = relaxed.answer().sites().count();
        if (incumbent == null || incumbent.shortfall() > relaxed.shortfall()) {
            return placed <= TRIALS_PER_SITE * MAX_COUNT_FOR_TRIALS;
        }
        // An even demand has no better town to move a site to, though the count that costs least may change.
        boolean isEven =
                problem.demand() instanceof AreaDemand && !problem.objective().choosesCheapest();
        return triesOwnPoints() || (!isEven && placed <= MAX_COUNT_FOR_TRIALS);
    }

    /** The best places to cover points from are seldom the points themselves, so the sites found so far join them. */
    private Problem withSitesFound(double[] pulled) {
        Sites found = trial.plus(spreader.coordinatesOf(spreader.elastic.confined(pulled)))
                .candidates()
                .plus(relaxed.answer().sites())
                .plus(Objects.requireNonNullElse(incumbent, relaxed).answer().sites());
        return problem.among(Sites.listed(found.xy()));
    }

    private void among(Problem listed, double effort) {
        SpacedMethod.attempt(listed, count, run.auxiliary().withEffort(effort)).ifPresent(this::offerAndPolish);
    }

    private void offerAndPolish(Answer answer) {
        boolean isSpaced = Spacing.brokenBy(problem, answer.sites()).isEmpty();
        double[] positions = isSpaced ? spreader.positionsOf(answer.sites().xy()) : untied(answer);
        if (isSpaced) {
            spreader.unchanged(answer).ifPresent(this::consider);
        } else {
            offer(positions, answer);
        }
        if (positions.length > 0) {
            offer(spreader.pulled(positions, answer, isSpaced), answer);
        }
    }

    /** For the fewest sites, adds to the relaxed answer's sites until they cover the share in spite of the spacing. */
    private void coverWithMore(double[] start) {
        double[] sites = start;
        for (int tries = 0; tries < MAX_HOPS / 5 && isWorthMore(0.1); tries++) {
            int more = 1 + sites.length / 3 / MAX_HOPS;
            if (incumbent != null && incumbent.shortfall() == 0 && incumbent.loss() <= sites.length / 3.0 + more) {
                return;
            }
            sites = spreader.pulled(packing.withMore(sites, more, spreader.spacing), relaxed.answer(), false);
            offer(sites, relaxed.answer());
        }
    }

    private void placeLooseSitesAgain(Answer best) {
        Sites sites = best.sites();
        if (sites.count() == 0) {
            return;
        }
        Spacing wider = Spacing.of(problem.withSpacing(problem.spacing() * (1 + TOUCHING)), sites);
        Sites touching = sites.where(site -> wider.conflictsOf(site).length > 0);
        if (touching.count() > 0
                && touching.count() < sites.count()
                && !problem.rule().isEqual()) {

            SpacedMethod.attempt(
                            problem.withSpacing(0).withFixed(touching.plus(problem.fixed())),
                            count - touching.count(),
                            run.auxiliary().withEffort(INNER_EFFORT))
                    .map(rest -> new Answer(rest.sites().plus(touching), 0, 0, OptionalDouble.empty(), rest.matches()))
                    .ifPresent(this::offerAndPolish);
        }
    }
}
