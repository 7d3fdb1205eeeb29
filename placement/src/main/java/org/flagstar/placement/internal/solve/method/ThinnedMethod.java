package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.CostRow;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.NetworkDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.network.CoverPricing;
import org.flagstar.placement.internal.solve.method.network.HeldCosts;
import org.flagstar.placement.internal.solve.method.network.ThinnedMedianMethod;
import org.flagstar.placement.internal.solve.method.network.Thinning;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Solves any problem along a network that has too many candidates for a table. It solves it among {@linkplain Thinning
 * thinned} candidates, and then again among ever finer ones about the sites. The plain median, which needs neither
 * limits nor a spacing, has {@link ThinnedMedianMethod} instead.
 *
 * <p>A bound for some of the candidates is none for all. So the bound is that of the <em>relaxed</em> problem, without
 * limits or a spacing, or else a {@link CoverPricing}.
 */
record ThinnedMethod(Problem problem, int count) implements Method {
    /** The first columns for each site. More finds better places for the sites, and is slower. */
    private static final int COLUMNS_PER_SITE = 60;

    /** With few points, there are more columns, up to about so many costs. */
    private static final double COSTS = 8e5;

    /** Up to this many costs, the whole table is used. */
    private static final double MAX_WHOLE_COSTS = 6e6;

    /** The methods without limits bound their own memory, and are fast enough up to so many candidates for each site. */
    private static final int MAX_CANDIDATES_PER_SITE = 1500;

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
        return problem.distance() instanceof NetworkDistance
                && !(((PointDemand) problem.demand()).isSample() && problem.spacing() == 0)
                && !(isRelaxed(problem)
                        && (problem.objective().extendsMean() || problem.objective() instanceof LeastMeanDistance))
                && hasTooMany(problem, problem.objective().choosesCount() ? 1 : count);
    }

    private static boolean isRelaxed(Problem problem) {
        return problem.rule().isNearest() && problem.spacing() == 0;
    }

    private static boolean hasTooMany(Problem problem, int sites) {
        double perSite = (double) problem.candidates().orElseThrow().count() / (sites + problem.fixedCount());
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
        Problem relaxed = isRelaxed(problem)
                ? problem
                : problem.withRule(AssignmentRule.NEAREST.withCoverTimes(
                                problem.rule().coverTimes()))
                        .withSpacing(0);
        RatedAnswer start = isRelaxed(problem)
                ? null
                : RatedAnswer.of(relaxed, Methods.of(relaxed, count).solve(run.phase(0, 0.3)), run.workers());
        double withinReach =
                problem.objective().reach().isPresent() ? meanWithinReach(candidates, run.workers()) : Double.NaN;
        int sites = !problem.objective().choosesCount()
                ? count
                : start != null
                        ? Math.max(1, start.answer().sites().count())
                        : withinReach > 0 ? (int) Math.ceil(candidates.count() / withinReach) : FIRST_COUNT;
        boolean isCoverExact = start == null
                && withinReach * pointCount(problem) <= MAX_WHOLE_COSTS
                && !problem.objective().extendsMean();
        if (isCoverExact || !hasTooMany(problem, sites)) {
            return whole(problem).solve(run);
        }

        Thinning thinning = new Thinning(problem, candidates, run.workers());
        RunContext rest = run.withoutProof(run.phase(start == null ? 0 : 0.3, 1).listener());
        int[] known = start == null ? new int[0] : start.busiestFirst(candidates);
        RatedAnswer best = search(thinning, sites, known, rest);
        if (start != null) {
            return best.withBound(
                    problem.objective(), problem.objective().countsUnserved() ? start.bound() : start.boundFor(best));
        }
        double bound = new CoverPricing(problem, thinning).boundOn(best, sites, run);
        if (run.proves()) {
            RatedAnswer proof =
                    RatedAnswer.of(problem, whole(problem).solve(run.silent(run.settings())), run.workers());
            best = proof.isBetterThan(best) ? proof : best;
            bound = Math.max(bound, proof.boundFor(best));
        }
        return best.withBound(problem.objective(), bound);
    }

    private Method whole(Problem posed) {
        Method method = Methods.unthinned(posed, count);
        TooLargeException.requireHeap("the table of distances", method.estimatedBytes());
        return method;
    }

    private double meanWithinReach(Sites candidates, Workers workers) {
        double[] xy = ((PointDemand) problem.demand()).xy();
        int size = Math.min(SAMPLED_POINTS, xy.length / 2);
        int[] sample = IntStream.range(0, size)
                .map(at -> (int) ((at + 0.5) * pointCount(problem) / size))
                .toArray();
        double[] radii = new double[size];
        Arrays.fill(radii, problem.objective().reach().orElseThrow());
        return Arrays.stream(((NetworkDistance) problem.distance())
                        .within(PointList.select(xy, sample), radii, candidates, workers))
                .mapToInt(CostRow::length)
                .average()
                .orElseThrow();
    }

    private RatedAnswer search(Thinning thinning, int sites, int[] known, RunContext run) {
        double[] scores = thinning.closeness(sites, run.stop());
        int cells = Thinning.countFor(columnsPerSite(problem), sites + problem.fixedCount());
        int[] columns = Thinning.union(
                thinning.firstColumns(scores, cells, problem.objective().choosesCount() ? 1 : count), known);
        RatedAnswer best = among(thinning, columns, sites, run.phase(0, 0.6));

        for (int pool : thinning.pools(cells)) {
            if (run.isStopped() || best.answer().sites().count() == 0) {
                break;
            }
            int[] nearby = thinning.around(best.busiestFirst(thinning.candidates), pool, scores);
            try {
                RatedAnswer refined = among(
                        thinning,
                        nearby,
                        best.answer().sites().count(),
                        run.auxiliary().withEffort(REFINING_EFFORT));
                best = refined.isBetterThan(best) ? refined : best;
            } catch (RefusalException refusal) {
                // A shorter search may fail to keep limits that the best sites keep.
                if (!Set.of(NoteCode.OVER_CAPACITY, NoteCode.TOO_CLOSE, NoteCode.EMPTY)
                        .contains(refusal.note().code())) {
                    throw refusal;
                }
            }
        }
        return best;
    }

    private RatedAnswer among(Thinning thinning, int[] columns, int sites, RunContext run) {
        Sites some = thinning.candidates.select(columns);
        double perSite = (double) columns.length / (sites + problem.fixedCount());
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
