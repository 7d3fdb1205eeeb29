package org.flagstar.placement.internal.discrete.capacity;

import java.util.List;
import java.util.function.Predicate;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Simulated annealing over the moves of {@link RuinAndRecreate}. The temperature falls geometrically, once per epoch.
 *
 * <p>A site may violate its limits for a penalty, so that the search can pass between tight packings. Its <em>penalty
 * rate</em> is what it pays for a unit of load beyond them. The rates adapt, so that at first some sites violate their
 * limits and towards the end few or none do (after Yagiura, Ibaraki and Glover, 2004).
 *
 * <p>An epoch is always two parallel tasks, so the result does not depend on the number of threads. With many sites
 * they search the two halves of a {@link Bipartition}. With few, they are two independent chains. Thread-safe.
 */
final class Annealing {
    /** Epochs in a run. More hides the border between the halves better, and copies the state more often. */
    private static final int EPOCHS = 60;

    /** The share of the sites that may violate their limits at first. More is freer, but farther from feasible. */
    private static final double FIRST_VIOLATED_SHARE = 0.15;

    /** The share of the run over which that share falls to its last value. Less leaves longer for feasible search. */
    private static final double FEASIBLE_BY = 0.8;

    /** How many sites of an undivided state may, on average, violate their limits to the end. */
    private static final double LAST_VIOLATED_COUNT = 0.5;

    // How fast all rates adapt together, and each site's own. Faster is feasible sooner, at a higher cost.
    private static final double COMMON_STEP = 0.007;
    private static final double OWN_STEP = 0.03;

    // The range of a rate, in multiples of the first. Below it load would pile up; above it costs are rounded away.
    private static final double MIN_RATE = 0.05;
    private static final double MAX_RATE = 1e9;

    /** The fewest sites for which the state is divided. With fewer, the halves would be mostly border. */
    private static final int MIN_SITES_TO_DIVIDE = 40;

    /** How fast the rates fall while no site violates and none is meant to. Faster leaves feasibility again sooner. */
    private static final double FEASIBLE_STEP = COMMON_STEP / 8;

    /** A site's first rate is at least this multiple of its potential. Below 1, it would pay to violate the limit. */
    private static final double MIN_RATE_PER_POTENTIAL = 1.5;

    private final LocationModel model;
    private final Neighbourhoods neighbourhoods;
    private final Workers workers;

    /**
     * The schedule of one run.
     *
     * @param hot the first temperature
     * @param cold the last temperature
     * @param rate the first penalty for a unit of violation
     * @param isRepair whether its only aim is to become feasible
     */
    record Cooling(double hot, double cold, double rate, boolean isRepair) {}

    Annealing(LocationModel model, Neighbourhoods neighbourhoods, Workers workers) {
        this.model = model;
        this.workers = workers;
        this.neighbourhoods = neighbourhoods;
    }

    /**
     * The best solution that a run finds, which may be the start.
     *
     * @param potentials the {@link Transportation#potentials} of the start's sites, or empty
     * @param isEnough ends the run as soon as the best solution passes it
     */
    ModelSolution run(
            ModelSolution start,
            double[] potentials,
            Cooling cooling,
            Predicate<ModelSolution> isEnough,
            Rng rng,
            WorkBudget budget) {
        SearchState state = SearchState.of(model, start.open(), start.columns());
        int[] columns = state.open.toArray();
        for (int site = 0; site < columns.length; site++) {
            state.potentials[columns[site]] = site < potentials.length ? potentials[site] : 0;
            state.penaltyRates[columns[site]] =
                    Math.max(cooling.rate(), MIN_RATE_PER_POTENTIAL * Math.abs(state.potentials[columns[site]]));
        }
        boolean isDivided = columns.length >= MIN_SITES_TO_DIVIDE && !cooling.isRepair();
        List<SearchState> states = isDivided ? List.of(state) : List.of(state, state.part(column -> true, row -> true));
        ModelSolution best = start;
        double perTask = budget.remaining() / 2.0 / EPOCHS;
        for (int epoch = 0; epoch < EPOCHS && !isEnough.test(best) && !budget.isOver(); epoch++) {
            List<SearchState> parts = isDivided ? Bipartition.of(states.get(0), neighbourhoods, rng) : states;
            // An epoch has at least one move for each site, so a small budget ends before the epochs do.
            double progress = Math.min(1, Math.max(epoch / (EPOCHS - 1.0), budget.fractionSpent()));
            // Only one half may change the number of open sites, or the two together could break the limits on it.
            int countChanger = isDivided ? rng.nextInt(2) : -1;
            int count = states.get(0).openCandidates();
            long seed = rng.nextInt(Integer.MAX_VALUE);
            List<Epoch> epochs = workers.map(2, task -> {
                SearchState part = parts.get(task);
                int open = isDivided ? count : part.openCandidates();
                boolean mayChangeCount = !isDivided || task == countChanger;
                Rng random = new Rng(seed, task);
                RuinAndRecreate moves = new RuinAndRecreate(
                        part,
                        neighbourhoods,
                        mayChangeCount ? open - model.sites().minOpen() : 0,
                        mayChangeCount ? model.table().count - open : 0,
                        random);
                return new Epoch(part, moves, cooling, random)
                        .run(progress, !isDivided, WorkBudget.of(perTask, budget::isStopped));
            });
            states = isDivided
                    ? List.of(SearchState.joined(parts))
                    : parts.stream()
                            .map(part -> SearchState.joined(List.of(part)))
                            .toList();
            for (Epoch done : epochs) {
                budget.spend(done.moves.work());
                best = done.best == null ? best : best.orBetter(done.best);
            }
            for (SearchState whole : states) {
                if (!model.rows().allowsUnserved() && whole.unserved.size() > 0) {
                    new Insertion(whole, rng).serveAll();
                }
                best = best.orBetter(whole.solution());
            }
        }
        return best;
    }

    /** One task's moves at one temperature. */
    private static final class Epoch {
        private final SearchState state;
        private final RuinAndRecreate moves;
        private final Cooling cooling;
        private final Rng rng;
        private @Nullable ModelSolution best;

        Epoch(SearchState state, RuinAndRecreate moves, Cooling cooling, Rng rng) {
            this.state = state;
            this.moves = moves;
            this.cooling = cooling;
            this.rng = rng;
        }

        /** Makes moves until the budget is spent. Only an undivided state records its best feasible solution. */
        Epoch run(double progress, boolean isWhole, WorkBudget budget) {
            double temperature = cooling.hot() * StrictMath.pow(cooling.cold() / cooling.hot(), progress);
            // An undivided state records each best that it passes, so it gains by crossing its limits to the end.
            double lastShare = isWhole ? Math.min(FIRST_VIOLATED_SHARE, LAST_VIOLATED_COUNT / state.open.size()) : 0;
            double tolerated = cooling.isRepair()
                    ? 0
                    : lastShare + (FIRST_VIOLATED_SHARE - lastShare) * Math.max(0, 1 - progress / FEASIBLE_BY);
            // How far the penalised objective is above the best recorded, kept as a running sum.
            double overBest = Double.POSITIVE_INFINITY;
            while (moves.hasRows() && moves.work() < budget.limit() && !budget.isStopped()) {
                for (int move = 0; move <= state.open.size(); move++) {
                    // An exponentially distributed threshold is the Metropolis criterion.
                    overBest += moves.move(-temperature * StrictMath.log(1 - rng.nextDouble()), cooling.isRepair());
                    if (isWhole && state.isFeasible() && !(overBest >= 0 && best != null)) {
                        ModelSolution now = state.solution();
                        best = best == null ? now : best.orBetter(now);
                        overBest = now.total().minus(best.total()) + 1e-12 * temperature;
                        moves.spend(state.columnOf.length);
                    }
                }
                if (cooling.isRepair() && state.isFeasible()) {
                    break;
                }
                overBest += adaptRates(tolerated);
            }
            return this;
        }

        /**
         * Steers the share v of the sites that violate their limits towards the tolerated share t, and returns the
         * penalty that this adds. Every rate is multiplied by 1 + COMMON_STEP × min(1, v / t − 1). A site's own is also
         * multiplied by 1 + OWN_STEP × (1 − t) if it violates, and by 1 − OWN_STEP × t if not.
         */
        private double adaptRates(double tolerated) {
            int sites = state.open.size();
            double common = tolerated == 0 && state.isFeasible()
                    ? 1 - FEASIBLE_STEP
                    : 1 + COMMON_STEP * Math.max(-1, Math.min(1, state.violated() / (tolerated * sites) - 1));
            double addedPenalty = 0;
            for (int site = 0; site < sites; site++) {
                int column = state.open.get(site);
                double violation = state.violation(column);
                double rate =
                        common * state.penaltyRates[column] * (1 + OWN_STEP * ((violation > 0 ? 1 : 0) - tolerated));
                rate = Math.max(MIN_RATE * cooling.rate(), Math.min(MAX_RATE * cooling.rate(), rate));
                addedPenalty += violation * (rate - state.penaltyRates[column]);
                state.penaltyRates[column] = rate;
            }
            return addedPenalty;
        }
    }
}
