package org.flagstar.placement.internal.discrete.cover;

import org.flagstar.placement.internal.optimise.VolumeAlgorithm;

/** What the branch and bound of {@link CoverDecision} asks of a Lagrangian relaxation. */
interface CoverRelaxation extends VolumeAlgorithm.Dual {
    VolumeAlgorithm ascent();

    /** The lower bound, which is on the count of columns or on the uncovered weight. */
    default double bound() {
        return ascent().value();
    }

    /** The best multipliers so far, which begin with one for each row. */
    default double[] multipliers() {
        return ascent().multipliers();
    }

    /** The volume algorithm's estimate of each column's value in the linear relaxation. */
    default double[] primal() {
        return ascent().primal();
    }

    /** Each column's c_j. Forcing the column in raises the bound by max(0, c_j), and forcing it out by max(0, −c_j). */
    double[] reducedCosts();
}
