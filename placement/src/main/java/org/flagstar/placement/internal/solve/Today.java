package org.flagstar.placement.internal.solve;

import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;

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
}
