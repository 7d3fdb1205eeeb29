package org.flagstar.placement.internal.solve;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;

/** Today's network: the fixed sites, and the candidates whose status says that they are open now. */
public final class Today {

    private Today() {}

    /** The candidates that are open today, apart from those that are fixed sites. */
    public static Sites among(Sites candidates, Sites fixed) {
        return candidates.statuses().isEmpty()
                ? Sites.NONE
                : candidates
                        .where(site -> candidates.status(site).isOpenToday())
                        .without(fixed);
    }

    /** The same for a problem, which need not have candidates. */
    public static Sites candidatesOf(Problem problem) {
        return problem.allowed() instanceof AllowedSites.AtCandidates listed
                ? among(listed.candidates(), problem.fixed())
                : Sites.NONE;
    }

    /** Those of some chosen or scored sites that are not open today. */
    public static Sites opened(Sites sites) {
        return sites.where(site -> !sites.status(site).isOpenToday());
    }

    /**
     * Scores today's network as any given sites are, so it may break the problem's limits. It has no bound.
     *
     * @param isHurried whether the user has stopped the run, and so will not wait for a search of the assignment
     */
    public static Solution score(Problem problem, Workers workers, boolean isHurried) {
        Sites sites = candidatesOf(problem);
        return Solver.score(problem, sites, Solver.assign(problem, sites, workers, () -> isHurried), workers);
    }

    /**
     * The same, given a plan that only adds sites to the fixed ones. A point that stays with a fixed site has it today
     * too, so only the others are measured. It is empty unless both are for the same points, each at its nearest site
     * in a straight line.
     */
    public static Optional<Solution> scoreBefore(Solution plan, Problem problem, Workers workers) {
        if (!(plan.assignment() instanceof PointAssignment after
                && after.demand().equals(problem.demand())
                && problem.distance() instanceof StraightDistance
                && problem.rule().isNearest()
                && problem.fixedCount() > 0
                && Arrays.equals(plan.problem().fixed().xy(), problem.fixed().xy())
                && candidatesOf(problem).count() == 0)) {
            return Optional.empty();
        }

        Distance.Matches before = Distance.Matches.none(after.demand().weights().length);
        Arrays.setAll(before.sites(), point -> after.site(point) - plan.sites().count());
        Arrays.setAll(before.distances(), after::distance);
        int[] moved = IntStream.range(0, before.sites().length)
                .filter(point -> before.sites()[point] < 0)
                .toArray();
        Distance.Matches found =
                problem.distance().nearest(PointList.select(after.demand().xy(), moved), problem.fixed(), workers);
        for (int at = 0; at < moved.length; at++) {
            before.sites()[moved[at]] = found.sites()[at];
            before.distances()[moved[at]] = found.distances()[at];
        }
        return Optional.of(Solver.score(
                problem,
                Sites.NONE,
                new PointAssignment(problem, after.demand(), problem.fixed().xy(), before),
                workers));
    }
}
