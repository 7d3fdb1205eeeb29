package org.flagstar.placement.internal.problem;

import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.Workers;

/** The fifth choice: which site serves which demand. */
public interface AssignmentRule {
    /** Takes at least one site: the new ones, and then the fixed ones. */
    Assignment assign(Problem problem, Sites sites, Workers workers);
}
