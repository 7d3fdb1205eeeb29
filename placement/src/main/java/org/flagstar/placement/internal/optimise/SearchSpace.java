package org.flagstar.placement.internal.optimise;

/** What the search needs of a demand and a number of points. Implementations are safe to share between threads. */
public interface SearchSpace {
    Schedule schedule();

    /** The start with this number. The low numbers are the most promising; any number gives one. */
    double[] start(int number, Rng rng);

    /** A disturbed copy of a local minimum. */
    double[] perturb(double[] variables, Rng rng);

    Descent newDescent(Workers workers);

    /** A value that is known to be the least, once it is reached. */
    default double floor() {
        return 0;
    }

    /** The way down to a local minimum, with its working memory: for one thread at a time. */
    interface Descent {
        /** Where trials run side by side, the result must depend on the arguments alone, never on earlier calls. */
        LocalMinimum descend(double[] start, StoppingRule rule);
    }
}
