package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import org.flagstar.placement.PairCosts;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.aggregate.PointGroups;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.continuous.repulsion.DiscPacking;
import org.flagstar.placement.internal.continuous.repulsion.ElasticSites;
import org.flagstar.placement.internal.continuous.repulsion.SmoothedGoal;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.Vectors;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastFarthestDistance;
import org.flagstar.placement.internal.model.MostCoverage;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.TrialSites;

/**
 * Poses a problem with free sites and a spacing to {@link ElasticSites}, and turns the positions that come back into
 * answers that keep the spacing as they are printed. Immutable.
 */
final class SiteSpreader {
    // The points that stand for the demand while it pulls on the sites. More are truer to it, and slower.
    private static final int ROWS_PER_SITE = 200;
    private static final int MIN_ROWS = 6000;
    private static final int MAX_ROWS = 150_000;

    /** With fewer patches than this for a site, their pull is mostly noise, and is left out. */
    private static final int MIN_ROWS_PER_SITE = 10;

    /** Sites are pushed this share farther apart than the spacing, so that rounding seldom brings them too near. */
    private static final double MARGIN = 1e-6;

    /** How often the margin is widened. A coarse grid needs it, and so does a map whose lengths are not quite true. */
    private static final int MAX_WIDENINGS = 8;

    final ElasticSites elastic;

    /** The spacing as a chord. */
    final double spacing;

    private final Problem problem;
    private final TrialSites trial;
    private final AggregatedDemand demand;
    private final double[] rows;
    private final double[] weights;

    SiteSpreader(Problem problem, int count, TrialSites trial, BooleanSupplier stop) {
        this.problem = problem;
        this.trial = trial;
        int wanted =
                (int) Math.max(MIN_ROWS, Math.min(MAX_ROWS, (long) ROWS_PER_SITE * (count + problem.fixedCount())));
        demand = AggregatedDemand.of(problem, wanted);
        SiteSurface surface = SiteSurface.of(problem.allowed(), demand);
        elastic = new ElasticSites(
                surface, surface.toPositions(demand.onMap(problem.fixed()).xy()), stop);
        spacing = surface.chordWithin(problem.spacing());
        double[] all = surface.toPositions(demand.points().xy());
        double[] own = demand.points().scaledWeights();
        PointGroups groups = demand.isExact() && !problem.rule().limitsLoads()
                ? PointGroups.of(
                        all,
                        own,
                        new double[own.length],
                        wanted,
                        problem.objective().hasOwnBound())
                : null;
        rows = groups == null ? all : groups.centroids();
        double[] unscaled = groups == null ? own : groups.weights();
        double total = Arrays.stream(unscaled).sum();
        weights = Arrays.stream(unscaled).map(weight -> weight / total).toArray();
    }

    int rowCount() {
        return weights.length;
    }

    double[] positionsOf(double[] xy) {
        return elastic.surface().toPositions(demand.map().toMap(xy));
    }

    double[] coordinatesOf(double[] positions) {
        return demand.map().fromMap(elastic.surface().toCaller(positions));
    }

    /**
     * Lets the demand pull on sites while they push each other apart.
     *
     * @param origin the answer that they came from, whose assignment is kept if it has limits on the loads
     */
    double[] pulled(double[] positions, Answer origin, boolean isGentle) {
        if (!demand.isExact() && weights.length < MIN_ROWS_PER_SITE * positions.length / 3) {
            return positions;
        }
        ObjectiveFunction objective = problem.objective();
        double reach = objective.reach().orElse(objective.cap());
        SmoothedGoal goal = objective instanceof LeastFarthestDistance || objective.share() == 1
                ? SmoothedGoal.farthest()
                : objective instanceof MostCoverage || objective instanceof FewestSites
                        ? SmoothedGoal.uncovered(reach)
                        : SmoothedGoal.meanUpTo(reach);
        int[] sites = assignmentOf(origin).map(Distance.Matches::sites).orElse(new int[0]);
        int rank = objective.reach().isPresent() ? problem.rule().coverTimes() : 1;
        return elastic.pulled(positions, spacing, new ElasticSites.Pull(goal, rows, weights, rank, sites), isGentle);
    }

    private Optional<Distance.Matches> assignmentOf(Answer origin) {
        return origin.matches().filter(matches -> problem.rule().limitsLoads());
    }

    /**
     * Pushes sites apart and rounds them; empty if they are jammed, or can no longer serve the points that they must.
     */
    Optional<Answer> answerOf(double[] positions, Answer origin) {
        double target = spacing * (1 + MARGIN);
        for (int widenings = 0; widenings <= MAX_WIDENINGS; widenings++) {
            LocalMinimum pushed = elastic.pushed(positions, target);
            boolean isJammed = !DiscPacking.fits(pushed, spacing);
            // Sites that fit exactly, as four do at the corners of a square, have no room for a margin.
            double[] sites = isJammed && widenings == 0
                    ? elastic.pushed(pushed.variables(), spacing).variables()
                    : pushed.variables();
            double[] xy = coordinatesOf(elastic.confined(sites));
            Answer answer = rounded(xy, sites, origin);
            Optional<Spacing.Conflict> conflict = Spacing.brokenBy(problem, answer.sites());
            if (conflict.isEmpty()) {
                return reassigned(answer, xy, origin);
            }
            if (isJammed) {
                break;
            }
            target += (1 + widenings) * (problem.spacing() - conflict.get().distance());
        }
        return Optional.empty();
    }

    /** The same sites as free ones, in their proper order. */
    Optional<Answer> unchanged(Answer origin) {
        double[] xy = origin.sites().xy();
        return reassigned(rounded(xy, positionsOf(xy), origin), xy, origin);
    }

    /** A site that has not moved keeps its coordinates, as its own method took care to round it without harm. */
    private Answer rounded(double[] xy, double[] positions, Answer origin) {
        double[] before = positionsOf(origin.sites().xy());
        IntPredicate isUnmoved =
                site -> 3 * site < before.length && Vectors.distance(positions, site, before, site) < 1e-12 * spacing;
        Answer moved = trial.answerOf(Sites.at(xy).where(isUnmoved.negate()).xy());
        Sites unmoved = origin.sites().where(isUnmoved);
        return Answer.ofRounded(new RoundedSites(
                PointList.joined(moved.sites().xy(), unmoved.xy()),
                Math.max(moved.decimals(), DecimalGrid.placesOf(unmoved.xy()))));
    }

    /** Carries an assignment within limits on the loads over to the sites as they are now placed and ordered. */
    private Optional<Answer> reassigned(Answer answer, double[] xy, Answer origin) {
        if (assignmentOf(origin).isEmpty() || xy.length == 0) {
            return Optional.of(answer);
        }
        StraightDistance straight = problem.distance().straight();
        int[] now = straight.nearest(xy, answer.sites(), Workers.serial()).sites();
        PairCosts costs =
                (PairCosts) straight.costs(demand.points().xy(), answer.sites().plus(problem.fixed()));
        int[] before = assignmentOf(origin).get().sites();
        Distance.Matches matches = Distance.Matches.none(before.length);
        for (int point = 0; point < before.length; point++) {
            if (before[point] >= 0) {
                matches.sites()[point] = before[point] < now.length ? now[before[point]] : before[point];
                matches.distances()[point] = costs.between(point, matches.sites()[point]);
                if (matches.distances()[point] > problem.rule().maxDistance()) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(
                new Answer(answer.sites(), answer.decimals(), 0, OptionalDouble.empty(), Optional.of(matches)));
    }
}
