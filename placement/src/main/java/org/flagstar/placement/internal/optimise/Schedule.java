package org.flagstar.placement.internal.optimise;

/**
 * How a search space wants to be searched at the default effort. WorkBudget is counted in evaluations of the objective.
 *
 * @param firstRound how many trials the first round has; it is all that the least effort buys
 * @param trialsPerRound descents that run side by side; with 1, the threads share each evaluation instead
 * @param openingStarts how many starts are tried before the first perturbation
 * @param budget the work after which no new round begins
 * @param patience the work without a better arrangement after which no new round begins
 * @param trialSteps the most evaluations in one trial
 * @param polishSteps the most evaluations that a round spends on finishing the best trial
 * @param grain the typical relative difference between one good local minimum and the next
 * @param precision an answer is finished once a step promises less than this share of its value
 * @param agreement the search ends once so many fresh starts have led to the best value; 0 for never
 */
public record Schedule(
        int firstRound,
        int trialsPerRound,
        int openingStarts,
        long budget,
        long patience,
        int trialSteps,
        int polishSteps,
        double grain,
        double precision,
        int agreement) {
    /** From this many points on, the starts settle most of the score, and the search is shorter. */
    public static final int MANY = 700;

    /** Beyond this many points, a perturbation gains too little to be worth a new descent of all the points. */
    public static final int MOST_PERTURBED = 3000;

    /** Leaves the points good to about eleven digits, so that a symmetric arrangement prints as one. */
    public static final double FULL_PRECISION = 1e-23;

    /** From this many points on, one descent at a time has enough blocks to keep the threads busy. */
    public static final int FEWEST_SHARED = 30_000;

    private static final int NO_PERTURBATIONS = Integer.MAX_VALUE;

    /** A search of starts alone, the fewer the more points there are. */
    public static Schedule startsOnly(long points, double grain) {
        long budget = 30_000_000_000L / (points * points);
        return points >= FEWEST_SHARED
                ? oneStart(grain, 15)
                : new Schedule(8, 8, NO_PERTURBATIONS, budget, budget, 40, 100, grain, FULL_PRECISION, 0);
    }

    /** One start at the default effort: a trial of so many steps, and twice as many to finish it. */
    public static Schedule oneStart(double grain, int steps) {
        return new Schedule(
                1, 1, NO_PERTURBATIONS, 5L * steps / 2, 5L * steps / 2, steps, 2 * steps, grain, FULL_PRECISION, 0);
    }

    boolean perturbs() {
        return openingStarts != NO_PERTURBATIONS;
    }
}
