package org.flagstar.placement.internal.discrete.capacity;

import java.util.List;
import java.util.function.Predicate;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Simulated annealing over the moves of {@link RuinAndRecreate}.
 *
 * <p>A site may break its limits for a charge, so that the search can pass between packings that are tight. The rates adapt, so
 * that at first some sites break their limits and towards the end none does (after Yagiura, Ibaraki and Glover, 2004).
 *
 * <p>Two threads always have work. Among many sites, each epoch cuts the state in two and searches the parts side by side. Among
 * few, two chains run by themselves. Neither depends on the number of threads. Safe to use from many threads.
 */
final class Annealing {
    /** The temperature falls, and the state is cut anew, so many times. More epochs hide the cut better, and copy more. */
    private static final int EPOCHS = 60;

    /** The share of the sites that may break their limits at first, and the share of the run after which none may. */
    private static final double VIOLATED = 0.15;

    private static final double FEASIBLE_BY = 0.8;

    /** So many sites of a whole state may break their limits to the end, on average. */
    private static final double LASTING = 0.5;

    /** How fast all rates move together, and how fast each site's own does. Faster rates reach feasibility sooner, and cost more. */
    private static final double COMMON_STEP = 0.007;

    private static final double OWN_STEP = 0.03;

    /** A rate stays from so many times the usual one up to so many. Below, load would pile up; above, sums would lose the costs. */
    private static final double LEAST_RATE = 0.05;

    private static final double MOST_RATE = 1e9;

    /** With fewer sites, two parts would be mostly border. */
    private static final int FEWEST_CUT = 40;

    private final LocationModel model;
    private final Neighbourhoods neighbourhoods;
    private final Workers workers;

    /**
     * How one run cools.
     *
     * @param hot the first temperature
     * @param cold the last one
     * @param rate the usual charge for a unit of violation
     * @param isRepair whether its only aim is to keep the limits
     */
    record Cooling(double hot, double cold, double rate, boolean isRepair) {}

    Annealing(LocationModel model, Neighbourhoods neighbourhoods, Workers workers) {
        this.model = model;
        this.workers = workers;
        this.neighbourhoods = neighbourhoods;
    }

    /**
     * The best configuration that it meets, which may be the start.
     *
     * @param prices as {@link Transportation#prices} has them for the start's sites, or none
     * @param isEnough ends the run early
     */
    Configuration run(
            Configuration start,
            double[] prices,
            Cooling cooling,
            Predicate<Configuration> isEnough,
            Rng rng,
            WorkBudget budget) {
        SearchState state = SearchState.of(model, start.open(), start.columns());
        int[] columns = state.open.toArray();
        for (int site = 0; site < columns.length; site++) {
            state.prices[columns[site]] = site < prices.length ? prices[site] : 0;
            state.rates[columns[site]] = Math.max(cooling.rate(), 1.5 * Math.abs(state.prices[columns[site]]));
        }
        boolean isCut = columns.length >= FEWEST_CUT && !cooling.isRepair();
        List<SearchState> states = isCut ? List.of(state) : List.of(state, state.part(column -> true, request -> true));
        Configuration best = start;
        double perLane = budget.left() / 2.0 / EPOCHS;
        for (int epoch = 0; epoch < EPOCHS && !isEnough.test(best) && !budget.isOver(); epoch++) {
            List<SearchState> lanes = isCut ? Bipartition.of(states.get(0), neighbourhoods, rng) : states;
            // An epoch has at least one move for each site, so a small budget ends before the epochs do.
            double progress = Math.min(1, Math.max(epoch / (EPOCHS - 1.0), budget.share()));
            int slack = isCut ? rng.below(2) : -1;
            int count = states.get(0).openCandidates();
            long seed = rng.below(Integer.MAX_VALUE);
            List<Epoch> epochs = workers.map(2, lane -> {
                SearchState own = lanes.get(lane);
                int open = isCut ? count : own.openCandidates();
                boolean hasSlack = !isCut || lane == slack;
                Rng random = new Rng(seed, lane);
                RuinAndRecreate moves = new RuinAndRecreate(
                        own,
                        neighbourhoods,
                        hasSlack ? open - model.sites().leastOpen() : 0,
                        hasSlack ? model.table().count - open : 0,
                        random);
                return new Epoch(own, moves, cooling, random)
                        .run(progress, !isCut, WorkBudget.of(perLane, budget::isStopped));
            });
            states = isCut
                    ? List.of(SearchState.joined(lanes))
                    : lanes.stream()
                            .map(lane -> SearchState.joined(List.of(lane)))
                            .toList();
            for (Epoch done : epochs) {
                budget.spend(done.moves.work());
                best = done.best == null ? best : best.orBetter(done.best);
            }
            for (SearchState whole : states) {
                if (!model.rows().mayRefuse() && whole.unserved.size() > 0) {
                    new Insertion(whole, rng).serveAll();
                }
                best = best.orBetter(whole.configuration());
            }
        }
        return best;
    }

    /** The moves on one state at one temperature. */
    private static final class Epoch {
        private final SearchState state;
        private final RuinAndRecreate moves;
        private final Cooling cooling;
        private final Rng rng;
        private @Nullable Configuration best;

        Epoch(SearchState state, RuinAndRecreate moves, Cooling cooling, Rng rng) {
            this.state = state;
            this.moves = moves;
            this.cooling = cooling;
            this.rng = rng;
        }

        /** Only a whole state can tell whether it is the best so far. */
        Epoch run(double progress, boolean isWhole, WorkBudget budget) {
            double temperature = cooling.hot() * StrictMath.pow(cooling.cold() / cooling.hot(), progress);
            // A whole state keeps each best that it passes, so it does better to go on crossing its limits than to stay
            // inside them.
            double last = isWhole ? Math.min(VIOLATED, LASTING / state.open.size()) : 0;
            double tolerated =
                    cooling.isRepair() ? 0 : last + (VIOLATED - last) * Math.max(0, 1 - progress / FEASIBLE_BY);
            double overBest = Double.POSITIVE_INFINITY;
            while (moves.hasRequests() && moves.work() < budget.limit() && !budget.isStopped()) {
                for (int move = 0; move <= state.open.size(); move++) {
                    overBest += moves.move(-temperature * StrictMath.log(1 - rng.unit()), cooling.isRepair());
                    if (isWhole && state.isFeasible() && !(overBest >= 0 && best != null)) {
                        Configuration now = state.configuration();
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

        /** Raises the rates while more than a share of the sites break their limits. Returns how much more is charged. */
        private double adaptRates(double tolerated) {
            int sites = state.open.size();
            double common = tolerated == 0 && state.isFeasible()
                    ? 1 - COMMON_STEP / 8
                    : 1 + COMMON_STEP * Math.max(-1, Math.min(1, state.violated() / (tolerated * sites) - 1));
            double charged = 0;
            for (int site = 0; site < sites; site++) {
                int column = state.open.get(site);
                double violation = state.violation(column);
                double rate = common * state.rates[column] * (1 + OWN_STEP * ((violation > 0 ? 1 : 0) - tolerated));
                rate = Math.max(LEAST_RATE * cooling.rate(), Math.min(MOST_RATE * cooling.rate(), rate));
                charged += violation * (rate - state.rates[column]);
                state.rates[column] = rate;
            }
            return charged;
        }
    }
}
