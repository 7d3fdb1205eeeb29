package org.flagstar.placement.internal.problem;

import java.util.OptionalDouble;

/** The fourth choice: what makes one arrangement better than another. */
public interface Goal {
    /** What a goal is judged by. */
    enum Figure {
        MEAN,
        FARTHEST,
        /** Of the weight that is within reach. It alone is to be great. */
        SHARE,
        /** Of the new sites. */
        COUNT
    }

    default Figure figure() {
        return Figure.MEAN;
    }

    /** The distance within which it counts demand as covered, if it does. */
    default OptionalDouble reach() {
        return OptionalDouble.empty();
    }

    /** The share of the weight that must be within reach. */
    default double share() {
        return 0;
    }

    /** Poses the search for so many new sites. */
    Formulation formulate(Problem problem, int count);

    /** A mean distance that no arrangement of so many sites, with the fixed ones, can beat; if one is known. */
    OptionalDouble lowerBound(Problem problem, int count);
}
