package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.thinned.CoverPricing;
import org.flagstar.placement.internal.solve.method.thinned.HeldCosts;
import org.flagstar.placement.internal.solve.method.thinned.ThinnedMedianMethod;
import org.flagstar.placement.internal.solve.method.thinned.Thinning;

/**
 * Solves any problem along a network that has too many candidates for a table. It solves it among {@linkplain Thinning
 * thinned} candidates, and then again among ever finer ones about the sites. The plain median, which needs neither
 * limits nor a spacing, has {@link ThinnedMedianMethod} instead.
 *
 * <p>A bound for some of the candidates is none for all. So the bound is that of a {@link RelaxedAnswer}, or else a {@link
 * CoverPricing}.
 */
record ThinnedMethod(Problem problem, int count) implements Method {
    /** The first columns for each site. More finds better places for the sites, and is slower. */
    private static final int COLUMNS_PER_SITE = 60;

    /** The same after a stop, as finding their costs cannot be interrupted. */
    private static final int STOPPED_COLUMNS_PER_SITE = 6;

    /** With few points, there are more columns, up to about so many costs. */
    private static final double COSTS = 8e5;

    /** Up to this many costs, the whole table is used. */
    private static final double MAX_WHOLE_COSTS = 6e6;

    /** The methods without limits bound their own memory, and are fast enough up to so many candidates for each site. */
    private static final int MAX_CANDIDATES_PER_SITE = 1500;

    /** Up to this many candidates, row generation finds better sites among all, is as fast, and may prove them. */
    private static final int MAX_CANDIDATES_FOR_ROW_GENERATION = 30_000;

    /** The effort of each refinement, as a share of the first search's. */
    private static final double REFINING_EFFORT = 0.2;

    /** The points from which the number of candidates within reach is estimated. */
    private static final int SAMPLED_POINTS = 50;

    /** The first guess at a free count. */
    private static final int FIRST_COUNT = 10;

    // A held row lists the columns of so many sites. More spares searches of the network, and takes more memory.
    private static final int MIN_HELD_SITES = 3;
    private static final int MAX_HELD_SITES = 12;

    private static final long BYTES_PER_HELD_COST = 30;
    private static final long BYTES_PER_POINT = 1000;
    private static final long BYTES_PER_CANDIDATE = 200;

    /** Whether the problem is along a network, and may have too many candidates. */
    static boolean suits(Problem problem, int count) {
        return problem.distance() instanceof PricingDistance
                && !(problem.distance() instanceof StraightDistance)
                && !(((PointDemand) problem.demand()).isSample() && problem.spacing() == 0)
                && (!isRelaxed(problem) || isThinnedWithoutLimits(problem))
                && hasTooMany(problem, problem.objective().choosesCount() ? 1 : count);
    }

    /** The median has its own thinning. A goal that is about every point generates only the few rows that bind. */
    private static boolean isThinnedWithoutLimits(Problem problem) {
        ObjectiveFunction objective = problem.objective();
        if (objective instanceof LeastFarthestDistance || objective.share() >= 1) {
            return problem.candidates().orElseThrow().count() > MAX_CANDIDATES_FOR_ROW_GENERATION;
        }
        return !(objective.extendsMean() || objective instanceof LeastMeanDistance);
    }

    private static boolean isRelaxed(Problem problem) {
        return problem.rule().isNearest() && problem.spacing() == 0;
    }

    private static boolean hasTooMany(Problem problem, int allSites) {
        double perSite = (double) problem.candidates().orElseThrow().count() / allSites;
        return perSite > (isRelaxed(problem) ? MAX_CANDIDATES_PER_SITE : 2 * columnsPerSite(problem))
                && 3 * perSite * pointCount(problem) > MAX_WHOLE_COSTS;
    }

    private static int pointCount(Problem problem) {
        return ((PointDemand) problem.demand()).weights().length;
    }

    private static double columnsPerSite(Problem problem) {
        return Math.max(COLUMNS_PER_SITE, Math.min(MAX_CANDIDATES_PER_SITE / 3.0, COSTS / 3 / pointCount(problem)));
    }

    @Override
    public long estimatedBytes() {
        return BYTES_PER_POINT * pointCount(problem)
                + BYTES_PER_CANDIDATE * problem.candidates().orElseThrow().count();
    }

    @Override
    public Answer solve(RunContext run) {
        Sites candidates = problem.candidates().orElseThrow();
        if (!problem.objective().choosesCount()) {
            Rules.checkCount(candidates, count);
        }
        // The first round is the same at any effort, so that more effort only adds to it.
        RunContext first =
                new RunContext(run.settings().withEffort(1).withoutProof(), run.workers(), run.stop(), run.listener());
        return isRelaxed(problem) ? withoutLimits(candidates, first, run) : withinLimits(candidates, first, run);
    }

    private Answer withoutLimits(Sites candidates, RunContext first, RunContext run) {
        double withinReach = problem.objective().reach().stream()
                .map(reach -> meanWithin(reach, candidates, run.workers()))
                .findAny()
                .orElse(Double.NaN);
        int sites = !problem.objective().choosesCount()
                ? count
                : withinReach > 0 ? (int) Math.ceil(candidates.count() / withinReach) : FIRST_COUNT;
        Thinning thinning = new Thinning(problem, candidates, run.workers());
        int allSites = thinning.withFixed(sites);
        if (withinReach * pointCount(problem) <= MAX_WHOLE_COSTS || !hasTooMany(problem, allSites)) {
            return whole(problem).solve(run);
        }
        RatedAnswer best =
                rounds(thinning, sites, new int[0], first, run.settings().effort());
        double bound = new CoverPricing(problem, thinning).boundOn(best, allSites, run);
        Method method = Methods.unthinned(problem, count);
        if (run.proves() && method.estimatedBytes() <= Runtime.getRuntime().maxMemory() / 2) {
            RatedAnswer proof = RatedAnswer.of(problem, method.solve(run.silent(run.settings())), run.workers());
            best = proof.isBetterThan(best) ? proof : best;
            bound = Math.max(bound, proof.boundFor(best));
        }
        return best.withBound(problem.objective(), bound);
    }

    private Answer withinLimits(Sites candidates, RunContext first, RunContext run) {
        Sites usable = SpacedCandidates.usable(problem, run.workers());
        if (usable.count() < candidates.count()
                && usable.count() >= (problem.objective().choosesCount() ? 1 : count)) {
            return checked(Methods.of(problem.among(usable), count)).solve(run);
        }
        Thinning thinning = new Thinning(problem, candidates, run.workers());
        if (!hasTooMany(problem, thinning.withFixed(problem.objective().choosesCount() ? 1 : count))) {
            return whole(problem).solve(run);
        }
        RelaxedAnswer relaxation = RelaxedAnswer.solve(problem, count, first.phase(0, 0.3));
        int sites = problem.objective().choosesCount() ? relaxation.likelyCount() : count;
        if (problem.objective().choosesCount() && !hasTooMany(problem, thinning.withFixed(sites))) {
            return whole(problem).solve(run);
        }
        RatedAnswer best = relaxation.ifAllowed(run.workers()).orElse(null);
        if (best == null) {
            int[] known = needed(relaxation.rated(), candidates, first.auxiliary());
            best = rounds(
                    thinning, sites, known, first.phase(0.3, 1), run.settings().effort());
        }
        if (run.proves() || (run.settings().effort() > 1 && !run.isStopped())) {
            RelaxedAnswer later = RelaxedAnswer.solve(problem, count, run.silent(run.settings()));
            RatedAnswer found = later.ifAllowed(run.workers()).orElse(best);
            best = found.isBetterThan(best) ? found : best;
            relaxation = later.boundFor(best) > relaxation.boundFor(best) ? later : relaxation;
        }
        return best.withBound(problem.objective(), relaxation.boundFor(best));
    }

    /** The relaxed sites, and the candidates that thinning could miss but a spacing or a maximum distance calls for. */
    private int[] needed(RatedAnswer relaxed, Sites candidates, RunContext run) {
        int[] known = relaxed.busiestFirst(candidates);
        if (problem.spacing() > 0 && !problem.objective().choosesCount()) {
            known = Thinning.union(known, new SpacedCandidates(problem, count, run).roomIn(candidates, relaxed));
        }
        // Where very many candidates are within that distance, the thinned ones serve nearly as much as any.
        double radius = problem.rule().maxDistance();
        if (problem.rule().hasMaxDistance()
                && !run.isStopped()
                && (problem.objective().choosesCount()
                        || meanWithin(radius, candidates, run.workers()) * pointCount(problem) <= MAX_WHOLE_COSTS)) {
            Problem cover = problem.withObjective(
                    problem.objective().choosesCount() ? new FewestSites(radius, 1) : new MostCoverage(radius));
            known = Thinning.union(
                    known, RelaxedAnswer.solve(cover, count, run).rated().busiestFirst(candidates));
        }
        return known;
    }

    /** Runs the first round and, for each doubling of the effort, one that is as long as all before it. */
    private RatedAnswer rounds(Thinning thinning, int sites, int[] known, RunContext first, double effort) {
        int allSites = thinning.withFixed(sites);
        List<double[]> scores = thinning.merits(thinning.closeness(allSites, first.stop()));
        int cells = Thinning.countFor(first.isStopped() ? STOPPED_COLUMNS_PER_SITE : columnsPerSite(problem), allSites);
        int[] columns = Thinning.union(thinning.forAnyGoal(scores, cells, Math.min(sites, count)), known);
        RatedAnswer best =
                refined(thinning, among(thinning, columns, sites, first.phase(0, 0.6)), scores, cells, first);
        for (int spent = 1; 2 * spent <= effort && !first.isStopped(); spent *= 2) {
            RunContext run = first.silent(
                    first.settings().withEffort(spent).withSeed(first.settings().seed() + spent));
            int[] more = Thinning.union(columns, best.busiestFirst(thinning.candidates));
            best = refined(thinning, better(best, thinning, more, run), scores, cells, run);
        }
        return best;
    }

    private RatedAnswer refined(
            Thinning thinning, RatedAnswer start, List<double[]> scores, int cells, RunContext run) {
        RatedAnswer best = start;
        for (int pool : thinning.pools(cells)) {
            int[] sites = best.busiestFirst(thinning.candidates);
            if (run.isStopped() || sites.length == 0) {
                break;
            }
            int[] nearby = scores.stream()
                    .map(score -> thinning.around(sites, pool, score))
                    .reduce(sites, Thinning::union);
            best = better(best, thinning, nearby, run.auxiliary().withEffort(REFINING_EFFORT));
        }
        return best;
    }

    /** The better of an answer and of what a search among some columns finds. */
    private RatedAnswer better(RatedAnswer best, Thinning thinning, int[] columns, RunContext run) {
        try {
            RatedAnswer found =
                    among(thinning, columns, Math.max(1, best.answer().sites().count()), run);
            return found.isBetterThan(best) ? found : best;
        } catch (RefusalException refusal) {
            // One search may fail to keep limits that another has kept.
            if (Set.of(NoteCode.OVER_CAPACITY, NoteCode.TOO_CLOSE, NoteCode.EMPTY)
                    .contains(refusal.note().code())) {
                return best;
            }
            throw refusal;
        }
    }

    private Method whole(Problem posed) {
        return checked(Methods.unthinned(posed, count));
    }

    /** Refuses a method whose table would not fit the heap. */
    static Method checked(Method method) {
        TooLargeException.requireHeap("the table of distances", method.estimatedBytes());
        return method;
    }

    private double meanWithin(double reach, Sites candidates, Workers workers) {
        double[] xy = ((PointDemand) problem.demand()).xy();
        int size = Math.min(SAMPLED_POINTS, xy.length / 2);
        int[] sample = IntStream.range(0, size)
                .map(at -> (int) ((at + 0.5) * pointCount(problem) / size))
                .toArray();
        double[] radii = new double[size];
        Arrays.fill(radii, reach);
        return Arrays.stream(((PricingDistance) problem.distance())
                        .within(PointList.select(xy, sample), radii, candidates, workers))
                .mapToInt(CostRow::length)
                .average()
                .orElseThrow();
    }

    private RatedAnswer among(Thinning thinning, int[] columns, int sites, RunContext run) {
        Sites some = thinning.candidates.select(columns);
        double perSite = (double) columns.length / thinning.withFixed(sites);
        int rowLength = (int) Math.max(
                MIN_HELD_SITES * perSite, Math.min(MAX_HELD_SITES * perSite, MAX_WHOLE_COSTS / pointCount(problem)));
        TooLargeException.requireHeap("the table of distances", BYTES_PER_HELD_COST * rowLength * pointCount(problem));
        Distance held = new HeldCosts(
                problem.distance(),
                ((PointDemand) problem.demand()).xy(),
                some.plus(problem.fixed()),
                rowLength + 1,
                run.workers());
        return RatedAnswer.of(
                problem, whole(problem.among(some).withDistance(held)).solve(run), run.workers());
    }
}
