package org.flagstar.placement.internal.solve.method.covering;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.continuous.covering.CoveringSearch;
import org.flagstar.placement.internal.continuous.covering.MaximalCovering;
import org.flagstar.placement.internal.continuous.covering.PCentre;
import org.flagstar.placement.internal.continuous.covering.SetCovering;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Solves a covering objective for weighted points, or among candidates. There is a subclass for each objective, which
 * chooses the {@link CoveringSearch} and scores sites on the true demand. {@link CoveringSteps} has the steps that they
 * share. An area or a density is first aggregated into patches, which are then treated as points. Demand may need
 * several sites within reach, for which {@code BackupMethod} is the entry.
 */
public abstract class CoveringMethod implements Method {
    // More patches follow a continuous demand more closely, and make larger tables.
    private static final int MIN_PATCHES = 30_000;
    private static final int MAX_PATCHES = 300_000;
    private static final int PATCHES_PER_SITE = 300;

    private static final long BYTES_PER_ROW = 400;
    private static final long BYTES_PER_BACKUP = 50;
    private static final long BYTES_PER_ENTRY = 30;

    /** The estimated entries of a table for each row, up to {@link #MAX_ENTRIES}. */
    private static final long ENTRIES_PER_ROW = 100;

    /** The estimate has a ceiling, because each {@code CoveringDomain} limits the size of its tables. */
    private static final long MAX_ENTRIES = 6_000_000;

    final Problem problem;
    final int count;

    /** How many sites a row must have within reach. The farthest distance is always to the nearest. */
    final int times;

    /** The candidates that are not fixed sites; empty if the sites are free. */
    final Optional<Sites> candidates;

    private CoveringMethod(Problem problem, int count) {
        this.problem = problem;
        this.count = count;
        times = problem.objective().reach().isPresent() ? problem.rule().coverTimes() : 1;
        candidates = problem.candidates();
        if (!problem.objective().choosesCount()) {
            candidates.ifPresent(listed -> Rules.checkCount(listed, count));
        }
    }

    public static RefusalException tooManySites(int maxCount) {
        return NoteCode.OVER_LIMIT.refusal(
                "covering the share would take over {} sites; give a longer reach", maxCount);
    }

    /** Scores sites on the true demand: the farthest distance, or the share that is lacking. Less is better. */
    abstract double loss(Sites sites, Workers workers);

    int patchCount() {
        return (int) Math.max(MIN_PATCHES, Math.min(MAX_PATCHES, (long) PATCHES_PER_SITE * count));
    }

    @Override
    public final long estimatedBytes() {
        long rows = problem.demand() instanceof PointDemand points ? points.weights().length : patchCount();
        long entries = problem.distance().storedCosts().orElse(Math.min(MAX_ENTRIES, ENTRIES_PER_ROW * rows));
        return (BYTES_PER_ROW + BYTES_PER_BACKUP * (times - 1)) * rows + BYTES_PER_ENTRY * entries;
    }

    final double coveredShare(Sites sites, double reach, Workers workers) {
        if (sites.count() + problem.fixedCount() == 0) {
            return 0;
        }
        Assignment assignment = Assigner.assign(problem, sites, workers);
        if (times > 1) {
            return CountedWeight.covered(problem, sites, assignment, reach, workers)
                    .share();
        }
        // A density's total is costly, and is needed only to tell a full cover from a nearly full one.
        if (problem.demand() instanceof DensityDemand density) {
            double share = assignment.weightWithin(reach) / density.weight();
            if (share < 1 - 1e-9) {
                return share;
            }
        }
        Load total = assignment.total(workers);
        return (total.maxDistance() <= reach ? total.weight() : assignment.weightWithin(reach))
                / (total.weight() + assignment.unservedWeight());
    }

    /** Minimises the farthest distance. */
    public static final class Farthest extends CoveringMethod {
        public Farthest(Problem problem, int count) {
            super(problem, count);
        }

        @Override
        double loss(Sites sites, Workers workers) {
            return Assigner.assign(problem, sites, workers).total(workers).maxDistance();
        }

        @Override
        public Answer solve(RunContext run) {
            CoveringSteps steps = new CoveringSteps(this, run);
            CoveringSearch search = new PCentre(steps.domain, count);
            steps.search(search);
            // Each patch has true demand within maxDisplacement of its centroid, so the bound holds less that.
            OptionalDouble bound = steps.bound(search).stream()
                    .map(radius -> Math.max(0, radius - steps.demand.maxDisplacement()))
                    .findAny();
            return steps.answerWithCount(search).withObjectiveBound(bound);
        }
    }

    /** Maximises the weight within a reach. */
    public static final class Coverage extends CoveringMethod {
        private final double reach;

        public Coverage(Problem problem, int count, double reach) {
            super(problem, count);
            this.reach = reach;
        }

        @Override
        double loss(Sites sites, Workers workers) {
            return Math.max(0, 1 - coveredShare(sites, reach, workers));
        }

        @Override
        public Answer solve(RunContext run) {
            return solve(run, List.of());
        }

        /** The answer is no worse than any of the starts, which have free sites, and no more than the count. */
        public Answer solve(RunContext run, List<Answer> starts) {
            CoveringSteps steps = new CoveringSteps(this, run);
            MaximalCovering search = new MaximalCovering(steps.domain, count, reach);
            for (Answer start : starts) {
                search.startFrom(steps.layoutOf(start.sites()), WorkBudget.of(0, run.stop()));
            }
            steps.search(search);

            OptionalDouble ofRows = steps.demand.isExact()
                    ? steps.bound(search)
                    : times > 1
                            ? steps.boundForPatches(
                                    longer -> new MaximalCovering(steps.domain, count, longer),
                                    reach,
                                    search.incumbent())
                            : OptionalDouble.empty();
            OptionalDouble bound =
                    ofRows.stream().map(share -> share * steps.shareInRows()).findAny();
            return steps.orBetter(steps.answerWithCount(search), starts, search.radius())
                    .withObjectiveBound(bound);
        }
    }

    /** Finds the fewest sites, perhaps none, that have a share within a reach or, failing that, as much as can be. */
    public static final class Fewest extends CoveringMethod {
        /** The extra share of patches that is covered, for their error. More saves repairs, and may cost a site. */
        private static final double AGGREGATION_ERROR = 3e-4;

        /** More repairs fall short of the share less often, and take longer. */
        private static final int MAX_REPAIRS = 12;

        /** After a stop, one repair goes as far as this many. More answers sooner, and may add needless sites. */
        private static final int STOPPED_REPAIR_STEP = 4;

        private final double reach;
        private final double share;

        public Fewest(Problem problem, int maxCount, FewestSites objective) {
            super(problem, maxCount);
            reach = objective.within();
            share = objective.share();
        }

        @Override
        int patchCount() {
            return 2 * MIN_PATCHES;
        }

        @Override
        double loss(Sites sites, Workers workers) {
            return Math.max(0, share * (1 - 1e-12) - coveredShare(sites, reach, workers));
        }

        @Override
        public Answer solve(RunContext run) {
            return solve(run, List.of());
        }

        /** The answer is no worse than any of the starts, which have free sites. */
        public Answer solve(RunContext run, List<Answer> starts) {
            if (candidates.filter(listed -> listed.count() == 0).isPresent()) {
                return withoutSites(run);
            }
            CoveringSteps steps = new CoveringSteps(this, run);
            if (steps.domain.rowCount() == 0) {
                return withoutSites(run);
            }
            boolean isExact = steps.demand.isExact();
            double wanted = share / steps.shareInRows() + (isExact ? 0 : AGGREGATION_ERROR);
            // To cover the whole of a patch, a site must be that much nearer to its centroid.
            double distance = wanted >= 1 ? Math.max(reach / 2, reach - steps.demand.maxDisplacement()) : reach;
            SetCovering search = new SetCovering(steps.domain, distance, wanted);
            steps.search(search);
            OptionalDouble bound = isExact
                    ? steps.bound(search)
                    : times > 1
                            ? steps.boundForPatches(
                                    longer -> new SetCovering(steps.domain, longer, share), reach, search.incumbent())
                            : OptionalDouble.empty();
            if (isExact && search.incumbent().length == 0) {
                return withoutSites(run);
            }
            Answer answer = steps.orBetter(repaired(steps, search, run), starts, search.radius());
            if (times > 1 && !isExact && candidates.isPresent()) {
                answer = completed(answer, candidates.get(), run);
            }
            if (answer.sites().count() > count) {
                throw tooManySites(count);
            }
            // If too much has no way to any site, the search has covered what it can, and its bound is not for the
            // share.
            return answer.withObjectiveBound(
                    share * (1 - 1e-12) > steps.shareInRows() ? OptionalDouble.empty() : bound);
        }

        /** Adds the candidates that the share takes where only pieces of patches are lacking, which no row shows. */
        private Answer completed(Answer answer, Sites listed, RunContext run) {
            Sites chosen = answer.sites();
            if (run.isStopped() || loss(chosen, run.workers()) == 0 || loss(listed, run.workers()) > 0) {
                return answer;
            }
            Sites more = needed(chosen, listed.without(chosen), run);
            return Answer.ofCandidates(listed.without(listed.without(chosen.plus(more))));
        }

        /**
         * Returns as few of the optional sites as halving finds to make up the share, which all of them do
         * (QuickXplain; Junker, 2004).
         */
        private Sites needed(Sites kept, Sites optional, RunContext run) {
            if (loss(kept, run.workers()) == 0) {
                return Sites.NONE;
            }
            if (optional.count() <= 1 || run.isStopped()) {
                return optional;
            }
            Sites first = optional.where(site -> 2 * site < optional.count());
            Sites ofSecond = needed(kept.plus(first), optional.without(first), run);
            return needed(kept.plus(ofSecond), first, run).plus(ofSecond);
        }

        private Answer withoutSites(RunContext run) {
            boolean isMet = loss(Sites.NONE, run.workers()) == 0;
            return Answer.ofNoSites(run.settings())
                    .withObjectiveBound(isMet ? OptionalDouble.of(0) : OptionalDouble.empty());
        }

        /**
         * Adds sites while aggregation or rounding leaves the true share short. The nth repair aims to cover n times
         * what is still lacking.
         */
        private Answer repaired(CoveringSteps steps, SetCovering search, RunContext run) {
            double[] layout = steps.finishedLayout(search);
            Answer answer = steps.answer(layout, search.radius());
            for (int repair = 1;
                    repair <= MAX_REPAIRS && search.isAttainable();
                    repair += run.isStopped() ? STOPPED_REPAIR_STEP : 1) {
                double lacking = loss(answer.sites(), run.workers());
                if (lacking == 0) {
                    break;
                }
                if (candidates.isEmpty()) {
                    layout = steps.layoutOf(answer.sites());
                }
                double maxUncovered =
                        search.uncoveredWeight(layout, steps.finishing) - lacking * steps.domain.totalWeight() * repair;
                layout = search.coverGreedily(layout, Math.max(0, maxUncovered), steps.finishing);
                answer = steps.answer(layout, search.radius());
            }
            return answer;
        }
    }
}
