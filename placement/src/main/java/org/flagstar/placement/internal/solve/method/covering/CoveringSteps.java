package org.flagstar.placement.internal.solve.method.covering;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.continuous.covering.CandidateDomain;
import org.flagstar.placement.internal.continuous.covering.CoveringDomain;
import org.flagstar.placement.internal.continuous.covering.CoveringSearch;
import org.flagstar.placement.internal.continuous.covering.FreeDomain;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * The steps of one run of a {@link CoveringMethod}: pose the problem as a {@link CoveringDomain}, search, bound, reduce
 * the mean distance, and round. A <em>layout</em> is a set of new sites, in the domain's encoding.
 */
public final class CoveringSteps {
    /** The work of a proof at the default effort. More may tighten the bound, and takes longer. */
    public static final double PROOF_WORK = 1e10;

    /** The same for the bound of a run without a proof. */
    private static final double QUICK_BOUND_WORK = 1e8;

    // The work of one round of the search is a fixed part and a part for each row. More finds more in a round.
    private static final double ROUND_WORK = 4e7;
    private static final double ROUND_WORK_PER_ROW = 1000;

    /**
     * It is less where rows need several sites, as that search is slower for its work once a table outgrows the cache.
     */
    private static final double BACKUP_ROUND_WORK_PER_ROW = 100;

    // The same for all that follows the search. More gives a shorter mean distance, and takes longer.
    private static final double FINISHING_WORK = 1.5e8;
    private static final double FINISHING_WORK_PER_ROW = 10_000;

    private static final RoundLimits ROUNDS = new RoundLimits(/* maxRounds= */ 24, /* patience= */ 8);

    /** The most decimals that are added to keep rounding from harming the objective. More prints longer numbers. */
    private static final int MAX_EXTRA_DECIMALS = 7;

    // The share of the loss that rounding may add, for points and for patches. Less prints more decimals.
    private static final double ROUNDING_COST = 1e-10;
    private static final double ROUNDING_COST_FOR_PATCHES = 1e-6;

    /** Shares that differ by no more than this differ only in the order of their sums. */
    private static final double LOSS_ERROR = 1e-13;

    final AggregatedDemand demand;
    final CoveringDomain domain;

    /** The budget for reducing the mean, for rounding and for any repairs. */
    final WorkBudget finishing;

    private final CoveringMethod method;
    private final RunContext run;

    CoveringSteps(CoveringMethod method, RunContext run) {
        this.method = method;
        this.run = run;
        demand = AggregatedDemand.of(method.problem, method.patchCount());
        PointDemand points = demand.points();
        Sites fixed = demand.onMap(method.problem.fixed());
        domain = method.candidates.isPresent()
                ? new CandidateDomain(
                        points,
                        demand.distance(),
                        demand.onMap(method.candidates.get()),
                        fixed,
                        method.times,
                        run.workers())
                : FreeDomain.of(method.problem.allowed(), demand, fixed, method.times, run.workers());
        finishing = WorkBudget.of(FINISHING_WORK + FINISHING_WORK_PER_ROW * domain.rowCount(), run.stop());
    }

    void search(CoveringSearch search) {
        if (domain.rowCount() == 0) {
            throw NoteCode.EMPTY.refusal("no demand can reach any of the sites");
        }
        double workPerRow = method.times == 1 ? ROUND_WORK_PER_ROW : BACKUP_ROUND_WORK_PER_ROW;
        ToDoubleFunction<Rng> round = rng -> {
            search.advance(rng, WorkBudget.of(ROUND_WORK + workPerRow * domain.rowCount(), run.stop()));
            return search.value();
        };
        ROUNDS.repeat(run, round, search::isSettled, () -> coordinatesOf(search.incumbent()));
    }

    /** Returns a bound for the rows. If those are patches, it does not hold for the true demand as it stands. */
    OptionalDouble bound(CoveringSearch search) {
        return bound(search, search.incumbent());
    }

    private OptionalDouble bound(CoveringSearch search, double[] shown) {
        if (run.isStopped()) {
            return OptionalDouble.empty();
        }
        if (run.proves()) {
            DoubleConsumer progress = run.proofProgress(Double.NaN, coordinatesOf(shown));
            search.prove(run.workers(), WorkBudget.of(run.settings().effort() * PROOF_WORK, progress, run.stop()));
        } else {
            search.prove(Workers.serial(), WorkBudget.of(QUICK_BOUND_WORK, run.stop()));
        }
        return search.bound();
    }

    /**
     * Returns a bound for the true demand of patches. Where a site has any of a patch within reach, it has the centroid
     * within a reach that is longer by the patch's radius, so a search with that reach bounds the true one.
     *
     * @param incumbent the layout that the progress shows
     */
    OptionalDouble boundForPatches(DoubleFunction<CoveringSearch> withReach, double reach, double[] incumbent) {
        if (run.isStopped()) {
            return OptionalDouble.empty();
        }
        CoveringSearch relaxed = withReach.apply(reach + demand.maxDisplacement());
        relaxed.advance(new Rng(0, 0), WorkBudget.of(ROUND_WORK, run.stop()));
        return bound(relaxed, incumbent);
    }

    /** Returns the layout of some free sites. */
    double[] layoutOf(Sites sites) {
        return ((FreeDomain) domain).surface.toPositions(demand.onMap(sites).xy());
    }

    private Supplier<double[]> coordinatesOf(double[] layout) {
        return () -> sitesOf(layout).xy();
    }

    private Sites sitesOf(double[] layout) {
        return domain instanceof FreeDomain free
                ? Sites.at(demand.map().fromMap(free.surface.toCaller(layout)))
                : method.candidates.orElseThrow().select(CandidateDomain.indicesOf(layout));
    }

    private double loss(double[] layout) {
        return method.loss(sitesOf(layout), run.workers());
    }

    /** Returns the incumbent with its mean distance reduced, unless that harms the objective on the true demand. */
    double[] finishedLayout(CoveringSearch search) {
        double[] layout = search.finishedLayout(finishing);
        if (method.times > 1) {
            return keepingCover(search.incumbent(), layout, domain.siteCount(layout), search.radius());
        }
        boolean isWorse = !demand.isExact()
                && layout.length == search.incumbent().length
                && !Arrays.equals(layout, search.incumbent())
                && loss(layout) > loss(search.incumbent());
        return isWorse ? search.incumbent() : layout;
    }

    /** Returns the shortened layout or, if that harms the true cover, the original after only the moves that cannot. */
    private double[] keepingCover(double[] original, double[] shortened, int count, double radius) {
        return demand.isExact() || loss(shortened) <= loss(original)
                ? shortened
                : domain.reduceMeanSafely(original, count, radius, demand.maxDisplacement(), finishing);
    }

    /**
     * Returns an answer or else, finished in the same way, the best of some free sites that beat it on the true demand.
     */
    Answer orBetter(Answer found, List<Answer> others, double radius) {
        Answer best = found;
        boolean choosesCount = method.problem.objective().choosesCount();
        for (Answer other : others) {
            double loss = method.loss(other.sites(), run.workers());
            double lossToBeat = method.loss(best.sites(), run.workers());
            if (loss < lossToBeat - LOSS_ERROR
                    || (choosesCount
                            && loss <= lossToBeat
                            && other.sites().count() < best.sites().count())) {
                int count = choosesCount ? other.sites().count() : method.count;
                double[] layout = domain.reduceMeanSafely(
                        layoutOf(other.sites()), count, radius, demand.maxDisplacement(), finishing);
                Answer finished = count == 0 ? other : answer(padded(layout, count), radius);
                best = other.sites().count() < count || method.loss(finished.sites(), run.workers()) <= loss
                        ? finished
                        : other;
            }
        }
        return best;
    }

    /** Finishes a search whose count is given. */
    Answer answerWithCount(CoveringSearch search) {
        return answer(padded(finishedLayout(search), method.count), search.radius());
    }

    /** Sites that no row needs are all put at one allowed place. */
    private double[] padded(double[] layout, int count) {
        int missing = count - domain.siteCount(layout);
        double[] spare = missing > 0 ? domain.siteNearest(0) : new double[0];
        double[] all = Arrays.copyOf(layout, layout.length + missing * spare.length);
        Arrays.setAll(all, at -> at < layout.length ? layout[at] : spare[at % spare.length]);
        return all;
    }

    /**
     * Turns a layout into an answer. Unless the decimals are given, free sites get more and more of them until rounding
     * costs the objective next to nothing.
     *
     * @param radius rounding tries to keep the rows that are within this of a site covered
     */
    Answer answer(double[] layout, double radius) {
        if (!(domain instanceof FreeDomain free)) {
            return Answer.ofCandidates(sitesOf(layout));
        }
        OptionalInt wanted = run.settings().decimals();
        double maxLoss = loss(layout) * (1 + (demand.isExact() ? ROUNDING_COST : ROUNDING_COST_FOR_PATCHES));
        int first = wanted.orElseGet(demand::leastDecimals);
        int last = wanted.orElse(Math.min(first + MAX_EXTRA_DECIMALS, Ranges.MAX_DECIMALS));
        for (int decimals = first; ; decimals = run.isStopped() ? last : decimals + 1) {
            int places = decimals;
            UnaryOperator<double[]> rounding = xy -> method.problem
                    .allowed()
                    .round(xy, places, OptionalInt.of(places))
                    .xy();
            try {
                double[] xy = demand.isExact()
                        ? free.round(layout, radius, rounding, finishing)
                        : rounding.apply(sitesOf(layout).xy());
                Answer answer = Answer.ofRounded(new RoundedSites(xy, decimals));
                if (decimals >= last || method.loss(answer.sites(), run.workers()) <= maxLoss) {
                    return answer;
                }
            } catch (RefusalException tooCoarse) {
                if (decimals >= last) {
                    throw tooCoarse;
                }
            }
        }
    }

    /**
     * The share of all the weight that the domain's rows have. They leave out the points that have no way to any site, so the
     * search's shares are of less than the whole. A difference that is only rounding does not count.
     */
    double shareInRows() {
        double share = domain.totalWeight()
                / Arrays.stream(demand.points().scaledWeights()).sum();
        return share < 1 - 1e-12 ? share : 1;
    }
}
