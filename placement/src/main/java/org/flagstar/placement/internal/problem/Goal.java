package org.flagstar.placement.internal.problem;

import java.util.OptionalDouble;

/** The fourth choice: what makes one arrangement better than another. */
public interface Goal {
    /** Poses the search for so many new sites. */
    Formulation formulate(Problem problem, int count);

    /** A mean distance that no arrangement of so many sites, with the fixed ones, can beat; if one is known. */
    OptionalDouble lowerBound(Problem problem, int count);
}
