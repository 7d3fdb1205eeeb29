package org.flagstar.placement.internal.assignment;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;
import org.flagstar.placement.internal.problem.Assignment;
import org.flagstar.placement.internal.problem.AssignmentRule;
import org.flagstar.placement.internal.problem.Problem;

/** Each point goes wholly to one site, and each site's load keeps within limits. */
public final class LimitedLoads implements AssignmentRule {
    static final AssignmentRule EQUAL = new LimitedLoads();

    private LimitedLoads() {}

    /** Takes the capacity of a site that has none of its own, which may be infinite. */
    public static AssignmentRule withCapacity(double usual) {
        return new LimitedLoads();
    }

    @Override
    public Assignment assign(Problem problem, Sites sites, Workers workers) {
        throw NoteCode.NEEDS.refusal("loads of points cannot be limited yet");
    }
}
