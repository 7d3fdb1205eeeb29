package org.flagstar.placement.internal.solve.method;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.aggregate.AggregatedDemand;
import org.flagstar.placement.internal.continuous.covering.CandidateDomain;
import org.flagstar.placement.internal.continuous.covering.CoveringDomain;
import org.flagstar.placement.internal.continuous.covering.CoveringSearch;
import org.flagstar.placement.internal.continuous.covering.FreeDomain;
import org.flagstar.placement.internal.continuous.covering.MaximalCovering;
import org.flagstar.placement.internal.continuous.covering.PCentre;
import org.flagstar.placement.internal.continuous.covering.SetCovering;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.ReadingOrder;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;

/**
 * An objective that is about a radius, for points or among candidates. An area or a density is solved as an
 * {@link AggregatedDemand}, and judged on the true demand.
 */
abstract class CoveringMethod implements Method {
    // Work, in looks at an entry of a table.
    static final double PROOF = 1e10;
    private static final double ROUND = 4e7;
    private static final double ROUND_PER_ROW = 1000;
    private static final double PLAIN_BOUND = 1e8;
    private static final double FINISH = 1.5e8;

    private static final Rounds ROUNDS = new Rounds(24, 8);
    private static final int LEAST_PATCHES = 30_000;
    private static final int MOST_PATCHES = 300_000;
    private static final int PATCHES_PER_SITE = 300;

    final Problem problem;
    final int count;

    /** Without the fixed sites; empty if the sites are free. */
    final Optional<Sites> candidates;

    private CoveringMethod(Problem problem, int count) {
        this.problem = problem;
        this.count = count;
        candidates = problem.allowed() instanceof AllowedSites.AtCandidates listed
                ? Optional.of(listed.candidates().without(problem.fixed()))
                : Optional.empty();
    }

    static RefusalException tooMany(int most) {
        return NoteCode.OVER_LIMIT.refusal("covering the share would take over {} sites; give a longer reach", most);
    }

    /** How far some sites are from perfect, or from the share that is wanted, on the true demand. */
    abstract double shortfall(Sites sites, Workers workers);

    int patchCount() {
        return (int) Math.max(LEAST_PATCHES, Math.min(MOST_PATCHES, (long) PATCHES_PER_SITE * count));
    }

    /** Tables keep to a limit of their own, which this allows for. */
    @Override
    public final long bytes() {
        long rows = problem.demand() instanceof PointDemand points ? points.weights().length : patchCount();
        return 400 * rows + 30 * problem.distance().storedCosts().orElse(Math.min(6_000_000, 100 * rows));
    }

    final double coveredShare(Sites sites, double reach, Workers workers) {
        if (sites.count() + problem.fixedCount() == 0) {
            return 0;
        }
        Assignment truth = Assigner.assign(problem, sites, workers);
        // A density's total is dear, and only tells a full cover from one that rounding leaves just short.
        if (problem.demand() instanceof DensityDemand density) {
            double share = truth.weightWithin(reach) / density.weight();
            if (share < 1 - 1e-9) {
                return share;
            }
        }
        Load total = truth.total(workers);
        return (total.maxDistance() <= reach ? total.weight() : truth.weightWithin(reach))
                / (total.weight() + truth.unreached());
    }

    /** The problem as rows and sites, for one run, and the steps that all objectives share. */
    final class Rows {
        final Run run;
        final AggregatedDemand demand = AggregatedDemand.of(problem, patchCount());
        final CoveringDomain sites;

        /** For the shorter mean, the rounding and any repairs. */
        final WorkBudget finishing;

        Rows(Run run) {
            this.run = run;
            Sites fixed = demand.onMap(problem.fixed());
            sites = candidates.isPresent()
                    ? new CandidateDomain(
                            demand.points(), demand.distance(), demand.onMap(candidates.get()), fixed, run.workers())
                    : new FreeDomain(
                            SiteSurface.of(problem.allowed(), demand),
                            demand.points(),
                            demand.distance().toNearest(demand.points().xy(), fixed, run.workers()));
            finishing = WorkBudget.of(FINISH + 10 * ROUND_PER_ROW * sites.weights().length, run.stop());
        }

        void search(CoveringSearch search) {
            if (sites.weights().length == 0) {
                throw NoteCode.EMPTY.refusal("no demand can reach any of the sites");
            }
            ROUNDS.play(
                    run,
                    rng -> {
                        search.advance(rng, WorkBudget.of(ROUND + ROUND_PER_ROW * sites.weights().length, run.stop()));
                        return search.value();
                    },
                    search::isSettled,
                    () -> coordinatesOf(search.incumbent()));
        }

        /** It is a bound for the rows, which on patches is none for the true demand. */
        OptionalDouble bound(CoveringSearch search) {
            if (run.isStopped()) {
                return OptionalDouble.empty();
            }
            if (run.proves()) {
                DoubleConsumer progress = run.proofProgress(Double.NaN, coordinatesOf(search.incumbent()));
                search.prove(run.workers(), WorkBudget.of(run.tuning().effort() * PROOF, progress, run.stop()));
            } else {
                search.prove(Workers.serial(), WorkBudget.of(PLAIN_BOUND, run.stop()));
            }
            return search.bound();
        }

        private Supplier<double[]> coordinatesOf(double[] layout) {
            return () -> sitesOf(layout).xy();
        }

        Sites sitesOf(double[] layout) {
            return sites instanceof FreeDomain free
                    ? Sites.at(demand.map().fromMap(free.toCaller(layout)))
                    : candidates.orElseThrow().select(CandidateDomain.picksOf(layout));
        }

        /** The incumbent with a shorter mean, unless that is worse on the true demand. */
        double[] finished(CoveringSearch search) {
            double[] layout = search.finished(finishing);
            boolean isWorse = !demand.isExact()
                    && layout.length == search.incumbent().length
                    && !Arrays.equals(layout, search.incumbent())
                    && shortfall(sitesOf(layout), run.workers())
                            > shortfall(sitesOf(search.incumbent()), run.workers());
            return isWorse ? search.incumbent() : layout;
        }

        /** Free sites get more decimals until rounding costs the objective nothing. They keep their rows within a radius. */
        Answer answer(double[] layout, double radius, OptionalDouble bound) {
            if (!(sites instanceof FreeDomain free)) {
                Sites chosen = sitesOf(layout);
                return Answer.ofObjective(chosen, DecimalGrid.placesOf(chosen.xy()), bound);
            }
            OptionalInt wanted = run.tuning().decimals();
            double enough = shortfall(sitesOf(layout), run.workers()) * (1 + (demand.isExact() ? 1e-10 : 1e-6));
            int first = wanted.orElseGet(demand::leastDecimals);
            int last = wanted.orElse(Math.min(first + 7, Ranges.MAX_DECIMALS));
            for (int decimals = first; ; decimals = run.isStopped() ? last : decimals + 1) {
                OptionalInt places = OptionalInt.of(decimals);
                UnaryOperator<double[]> grid = xy ->
                        problem.allowed().round(xy, places.getAsInt(), places).xy();
                try {
                    Sites rounded = Sites.at(ReadingOrder.sorted(
                            demand.isExact()
                                    ? free.rounded(layout, radius, grid, finishing)
                                    : grid.apply(sitesOf(layout).xy())));
                    if (decimals >= last || shortfall(rounded, run.workers()) <= enough) {
                        return Answer.ofObjective(rounded, decimals, bound);
                    }
                } catch (RefusalException tooCoarse) {
                    if (decimals >= last) {
                        throw tooCoarse;
                    }
                }
            }
        }

        /** The same for exactly the count of sites, of which those that no row needs repeat one. */
        Answer fullAnswer(CoveringSearch search, OptionalDouble bound) {
            double[] layout = finished(search);
            double[] spare = sites.count(layout) < count ? sites.siteFor(0) : new double[0];
            double[] all = Arrays.copyOf(layout, layout.length + (count - sites.count(layout)) * spare.length);
            Arrays.setAll(all, at -> at < layout.length ? layout[at] : spare[at % spare.length]);
            return answer(all, search.radius(), bound);
        }
    }

    /** The least farthest distance. */
    static final class Farthest extends CoveringMethod {
        Farthest(Problem problem, int count) {
            super(problem, count);
            candidates.ifPresent(listed -> MedianMethod.requireEnough(listed, count));
        }

        @Override
        double shortfall(Sites sites, Workers workers) {
            return Assigner.assign(problem, sites, workers).total(workers).maxDistance();
        }

        /** Some true demand is within the slack of each patch, so the bound holds with that much less. */
        @Override
        public Answer solve(Run run) {
            Rows rows = new Rows(run);
            CoveringSearch search = new PCentre(rows.sites, count);
            rows.search(search);
            return rows.fullAnswer(
                    search,
                    rows.bound(search).stream()
                            .map(radius -> Math.max(0, radius - rows.demand.slack()))
                            .findAny());
        }
    }

    /** The most weight within a reach. */
    static final class Coverage extends CoveringMethod {
        private final double reach;

        Coverage(Problem problem, int count, double reach) {
            super(problem, count);
            this.reach = reach;
            candidates.ifPresent(listed -> MedianMethod.requireEnough(listed, count));
        }

        @Override
        double shortfall(Sites sites, Workers workers) {
            return Math.max(0, 1 - coveredShare(sites, reach, workers));
        }

        @Override
        public Answer solve(Run run) {
            Rows rows = new Rows(run);
            CoveringSearch search = new MaximalCovering(rows.sites, count, reach);
            rows.search(search);
            double withRows = Arrays.stream(rows.sites.weights()).sum()
                    / Arrays.stream(rows.demand.points().scaledWeights()).sum();
            OptionalDouble bound = rows.demand.isExact() ? rows.bound(search) : OptionalDouble.empty();
            return rows.fullAnswer(
                    search,
                    bound.stream().map(share -> share * Math.min(1, withRows)).findAny());
        }
    }

    /** The fewest sites that have a share within a reach or, if none can, as much as can be. They may be none. */
    static final class Fewest extends CoveringMethod {
        /** A share of patches is a little off the true one, so a little more is covered. */
        private static final double SAMPLING_ERROR = 3e-4;

        private static final int MOST_REPAIRS = 12;

        private final double reach;
        private final double share;

        Fewest(Problem problem, int most, FewestSites objective) {
            super(problem, most);
            reach = objective.within();
            share = objective.share();
        }

        @Override
        int patchCount() {
            return 2 * LEAST_PATCHES;
        }

        @Override
        double shortfall(Sites sites, Workers workers) {
            return Math.max(0, share * (1 - 1e-12) - coveredShare(sites, reach, workers));
        }

        @Override
        public Answer solve(Run run) {
            if (candidates.filter(listed -> listed.count() == 0).isPresent()) {
                return withoutSites(run);
            }
            Rows rows = new Rows(run);
            if (rows.sites.weights().length == 0) {
                return withoutSites(run);
            }
            double slack = rows.demand.slack();
            double wanted = share + (slack > 0 ? SAMPLING_ERROR : 0);
            SetCovering search =
                    new SetCovering(rows.sites, wanted >= 1 ? Math.max(reach / 2, reach - slack) : reach, wanted);
            rows.search(search);
            OptionalDouble bound = slack == 0 ? rows.bound(search) : OptionalDouble.empty();
            Answer answer =
                    search.incumbent().length == 0 && slack == 0 ? withoutSites(run) : repaired(rows, search, bound);
            if (answer.sites().count() > count) {
                throw tooMany(count);
            }
            return answer;
        }

        private Answer withoutSites(Run run) {
            boolean isMet = shortfall(Sites.NONE, run.workers()) == 0;
            return Answer.ofObjective(
                    Sites.NONE,
                    run.tuning().decimals().orElse(0),
                    isMet ? OptionalDouble.of(0) : OptionalDouble.empty());
        }

        /** Adds sites for what the patches or the rounding have left uncovered; after a stop, in larger steps. */
        private Answer repaired(Rows rows, SetCovering search, OptionalDouble bound) {
            double[] layout = rows.finished(search);
            Answer answer = rows.answer(layout, search.radius(), bound);
            for (int repair = 1;
                    repair <= MOST_REPAIRS && search.isAttainable();
                    repair += rows.run.isStopped() ? 4 : 1) {
                double lack = shortfall(answer.sites(), rows.run.workers());
                if (lack == 0) {
                    break;
                }
                if (rows.sites instanceof FreeDomain free) {
                    layout = free.layoutAt(rows.demand.onMap(answer.sites()).xy());
                }
                double allowance = search.uncovered(layout, rows.finishing) - lack * search.whole() * repair;
                layout = search.completed(layout, Math.max(0, allowance), rows.finishing);
                answer = rows.answer(layout, search.radius(), bound);
            }
            return answer;
        }
    }
}
