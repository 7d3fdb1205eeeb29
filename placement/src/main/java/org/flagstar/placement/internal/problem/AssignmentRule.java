package org.flagstar.placement.internal.problem;

import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;

/** The fifth choice: which site serves which demand. */
public interface AssignmentRule {
    /** Takes at least one site: the new ones, and then the fixed ones. */
    Assignment assign(Problem problem, Sites sites, Workers workers);

    /** Poses the search for so many new sites. A goal by itself takes all demand to go to its nearest site. */
    default Formulation formulate(Problem problem, int count) {
        return problem.goal().formulate(problem, count);
    }
}
