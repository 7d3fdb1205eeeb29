package org.flagstar.placement.internal.discrete.cover;

/** What the branch and bound of {@link CoverDecision} asks of a Lagrangian relaxation. */
interface CoverRelaxation {
    /** The lower bound, which is on the count of columns or on the uncovered weight. */
    double bound();

    /** The best multipliers so far, which begin with one for each row. */
    double[] multipliers();

    /** The volume algorithm's estimate of each column's value in the linear relaxation. */
    double[] primal();

    /** Each column's c_j. Forcing the column in raises the bound by max(0, c_j), and forcing it out by max(0, −c_j). */
    double[] reducedCosts();
}
