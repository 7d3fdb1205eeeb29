package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.discrete.cover.CoverDecision;
import org.flagstar.placement.internal.discrete.cover.CoverSearch;
import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.CountSearch;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Solves the location set covering problem (Toregas, Swain, ReVelle and Bergman, 1971) and its partial form: find the
 * fewest sites that have a share of the weight within a distance. If no sites can, it covers as much as can be covered.
 *
 * <p>A greedy cover or a lattice is the first incumbent, and a {@link CountSearch} picks smaller counts to try. Each
 * count is decided on the table of a {@link CoverageModel} or, if that is approximate and every row must be covered, by
 * {@link RowGeneration}.
 */
public final class SetCovering extends CoveringSearch {
    /** More lattices give a better first incumbent, and each costs several assignments of all rows. */
    private static final int LATTICES = 6;

    /** Just under √3 radii, the widest spacing at which a hexagonal lattice of discs covers the plane. */
    private static final double COVERING_SPACING = 1.73;

    /** The number of lattice points that are needed is found to within this fraction. */
    private static final double LATTICE_TOLERANCE = 0.005;

    /** The share of a decision's work that goes to local search. More finds covers sooner, and proves less. */
    private static final double SEARCH_SHARE = 0.6;

    /** How often the prices of a {@link PricedBound} are fitted to the count that the last ones gave. */
    private static final int PRICINGS = 3;

    /** The work of a pass over a table that counts as large for {@link #isForSearchAlone}. */
    private static final long MAX_DECIDED_SIZE = 500_000;

    /**
     * A round's least work for each rank of each row, so that row generation, which ranks them all, gets some steps.
     */
    private static final double GENERATION_WORK = 1200;

    private final CoverageModel model;
    private final RowGeneration rowGeneration;
    private final double totalWeight;

    /** The weight that the wanted share leaves uncovered. */
    private final double targetUncovered;

    /** The weight that a layout may leave uncovered. It exceeds the target if that cannot be attained. */
    private double maxUncovered;

    /** Whether every row that can be covered must be. */
    private boolean needsAll;

    private int[] latestColumns = {};
    private Distance.@Nullable Matches latestMatches;

    /** Whether the tables have no layout to offer that has one site fewer. */
    private boolean isExhausted;

    private int lowerBound;
    private CountSearch counts = CountSearch.below(0, 0);

    public SetCovering(CoveringDomain domain, double distance, double share) {
        super(domain);
        model = new CoverageModel(domain, distance);
        rowGeneration = new RowGeneration(domain);
        totalWeight = domain.totalWeight();
        targetUncovered = share >= 1 ? 0 : totalWeight * (1 - share * (1 - 5e-13));
        maxUncovered = targetUncovered;
    }

    /** Adds sites greedily until at most a given weight is uncovered, or no site would help. */
    public double[] coverGreedily(double[] layout, double mostUncovered, WorkBudget work) {
        double[] sites = layout;
        for (double before = Double.POSITIVE_INFINITY; ; ) {
            Distance.Matches matches = domain.assignLast(sites, work);
            double uncovered = domain.uncoveredWeight(matches, radius());
            if (uncovered <= mostUncovered || uncovered >= before) {
                return sites;
            }
            before = uncovered;
            int[] rows = Arrays.stream(model.rows)
                    .filter(row -> matches.distances()[row] > radius())
                    .toArray();
            CoveringDomain.Columns columns =
                    sites.length == 0 ? model.columns(work) : model.columnsFor(rows, sites, work);
            CoverSearch greedy = new CoverSearch(columns.table(), new int[0], new Rng(0, 0));
            greedy.grow(Integer.MAX_VALUE, mostUncovered);
            latestColumns = sites.length == 0 ? greedy.chosen() : latestColumns;
            sites = domain.union(sites, columns.layoutOf().apply(greedy.chosen()));
        }
    }

    public double uncoveredWeight(double[] layout, WorkBudget work) {
        return model.uncoveredWeight(layout, work);
    }

    /** Whether any number of sites can cover the share. It is known after the first round. */
    public boolean isAttainable() {
        return maxUncovered == targetUncovered;
    }

    private void findFirstLayout(WorkBudget work) {
        incumbent = coverGreedily(incumbent, maxUncovered, work);
        if (!model.isExact) {
            offerLattices(work);
        }
        Distance.Matches matches = domain.assignLast(incumbent, work);
        latestMatches = matches;
        double uncovered = domain.uncoveredWeight(matches, radius());
        needsAll = targetUncovered == 0 || uncovered > targetUncovered;
        maxUncovered = Math.max(targetUncovered, uncovered);
        if (needsAll && !model.isExact) {
            IntStream.range(0, domain.rowCount())
                    .filter(row -> matches.distances()[row] > radius())
                    .forEach(rowGeneration::exclude);
            rowGeneration.activateFarthest(matches, 0);
        }
        lowerBound = incumbent.length == 0 || !isAttainable() ? 0 : 1;
        counts = CountSearch.below(count(), lowerBound);
    }

    /** Tries the heaviest points of some lattices, which beat a greedy cover where the rows are many and even. */
    private void offerLattices(WorkBudget work) {
        Rng rng = new Rng(0, 0);
        for (int tried = 0; tried < LATTICES && !work.isStopped(); tried++) {
            HexLattice lattice = HexLattice.random(rng);
            double spacing =
                    model.radius * (targetUncovered == 0 ? COVERING_SPACING : rng.uniform(COVERING_SPACING, 1.9));
            double[] layout =
                    domain.latticeLayout(model.rows, spacing, tried % 2 == 0 ? lattice.axisAligned() : lattice);
            int numbersPerSite = layout.length / Math.max(1, domain.siteCount(layout));
            if (numbersPerSite > 0 && model.uncoveredWeight(layout, work) <= maxUncovered) {
                IntFunction<CountSearch.Outcome> tryHeaviest =
                        count -> offer(Arrays.copyOf(layout, numbersPerSite * count), work)
                                ? CountSearch.Outcome.success(count)
                                : CountSearch.Outcome.failure();
                new CountSearch(1, count() - 1, Math.min(domain.siteCount(layout), count() - 1))
                        .narrow(tryHeaviest, LATTICE_TOLERANCE, work::isStopped);
            }
        }
    }

    @Override
    public void advance(Rng rng, WorkBudget work) {
        if (latestMatches == null) {
            findFirstLayout(work);
        }
        boolean generatesRows = needsAll && !model.isExact;
        double forRanks = generatesRows && domain.times > 1 ? GENERATION_WORK * domain.times * domain.rowCount() : 0;
        WorkBudget round = work.atLeast(Math.max(1e7, forRanks));
        while (!isSettled() && !round.isOver()) {
            tryNextCount(rng, round);
        }
    }

    private void tryNextCount(Rng rng, WorkBudget work) {
        int before = count();
        counts.raiseLowerBound(lowerBound);
        counts.step(count -> {
            boolean isRuledOut = (model.isExact && !isForSearchAlone(work))
                    ? tryExactly(count, rng, work)
                    : needsAll ? tryByRowGeneration(count, rng, work) : tryApproximately(count, rng, work);
            isExhausted = isRuledOut && count == before - 1;
            if (count() == before) {
                return CountSearch.Outcome.failure();
            }
            // The estimate assumes that a site at the margin covers half of what the average one does. It is given only
            // if it saves more than two sites.
            double surplus = model.isExact || needsAll
                    ? 0
                    : (maxUncovered - model.uncoveredWeight(incumbent, work)) / totalWeight;
            return CountSearch.Outcome.success(count())
                    .withEstimate(2 * surplus * count > 2 ? count() * (1 - 2 * surplus) : Double.NaN);
        });
    }

    /** Where a large table may leave rows that need several sites uncovered, reducing it and branching gain nothing. */
    private boolean isForSearchAlone(WorkBudget work) {
        return domain.times > 1
                && !needsAll
                && (!model.isExact || model.columns(work).table().workPerPass() > MAX_DECIDED_SIZE);
    }

    /** Tries a count on the exact table. Like the next two methods, it returns true if another try cannot help. */
    private boolean tryExactly(int count, Rng rng, WorkBudget work) {
        CoverTable table = model.columns(work).table();
        CoverDecision.Result decision =
                decide(table, count, latestColumns, SEARCH_SHARE, rng, work.atLeast(50.0 * table.workPerPass()));
        if (decision.columns() != null) {
            latestColumns = decision.columns();
            return !offer(model.layoutOf(latestColumns, work), work);
        }
        if (model.isComplete(work) && isAttainable()) {
            lowerBound = Math.max(lowerBound, decision.lowerBound());
        }
        return decision.lowerBound() > count;
    }

    private boolean tryByRowGeneration(int count, Rng rng, WorkBudget work) {
        RowGeneration.Step step =
                rowGeneration.step(count, model.radius, 0, Objects.requireNonNull(latestMatches), false, rng, work);
        if (step.layout() != null && step.matches() != null) {
            latestMatches = step.matches();
            boolean isNearMiss = isAttainable() && domain.uncoveredWeight(step.matches(), 1.1 * radius()) == 0;
            if (!offer(step.layout(), work) && isNearMiss) {
                offer(domain.reduceFarthest(step.layout(), true, work), work);
            }
        }
        if (domain.outerRadius(model.radius) == model.radius && isAttainable()) {
            lowerBound = Math.max(lowerBound, step.minSites());
        }
        return step.isExhausted() || (step.layout() != null && !step.hasNewRows() && count() > count);
    }

    private boolean tryApproximately(int count, Rng rng, WorkBudget work) {
        CoverTable table = model.columns(work).table();
        CoverSearch search = new CoverSearch(table, latestColumns, rng);
        while (search.count() > count) {
            search.shrink();
        }
        search.grow(count, 0);
        // An exact table tells whether the count is enough, so the search may end there.
        double allowance = model.isExact ? maxUncovered : 0;
        double least = (domain.times == 1 ? 20.0 : 10.0) * table.workPerPass();
        search.improve(allowance, false, work.atLeast(least).atMost(Math.max(1e7, least)));
        latestColumns = search.chosen();
        offer(model.layoutOf(latestColumns, work), work);
        return false;
    }

    private CoverDecision.Result decide(
            CoverTable table, int count, int[] start, double searchShare, Rng rng, WorkBudget work) {
        double spareWeight = needsAll ? 0 : Math.max(0, maxUncovered - table.uncoverableWeight());
        return CoverDecision.of(table.coverable(), count, spareWeight, start, searchShare, rng, work);
    }

    private boolean offer(double[] layout, WorkBudget work) {
        boolean isBetter = domain.siteCount(layout) < count() && model.uncoveredWeight(layout, work) <= maxUncovered;
        incumbent = isBetter ? layout : incumbent;
        return isBetter;
    }

    private int count() {
        return domain.siteCount(incumbent);
    }

    @Override
    public double value() {
        return count();
    }

    @Override
    public boolean isSettled() {
        return isExhausted || count() <= Math.max(1, lowerBound);
    }

    @Override
    public void prove(Workers workers, WorkBudget work) {
        Rng rng = new Rng(0, 0);
        boolean isComplete = model.isComplete(work);
        WorkBudget search = work.atMost(isComplete ? work.remaining() : work.remaining() / 2.0);
        if (domain.times > 1 && isComplete && !needsAll && !isForSearchAlone(work)) {
            raiseByDecisions(rng, search);
        }
        while (model.isExact && !isForSearchAlone(work) && !isSettled() && !search.isOver()) {
            tryNextCount(rng, search);
        }
        if (!isComplete && !isForSearchAlone(work) && isAttainable() && count() > lowerBound) {
            model.relaxedTable(work)
                    .map(table -> decide(table, count() - 1, new int[0], SEARCH_SHARE, rng, work))
                    .ifPresent(decision -> lowerBound = Math.max(lowerBound, decision.lowerBound()));
        }
        if (domain.times > 1 && (!model.isExact || !needsAll) && isAttainable()) {
            raiseByPrices(work);
        }
    }

    /**
     * With backup sites the relaxation is often several counts short, and the lower ones are far easier to rule out.
     */
    private void raiseByDecisions(Rng rng, WorkBudget work) {
        CoverTable table = model.columns(work).table();
        while (lowerBound < count() && !work.isOver()) {
            CoverDecision.Result decision = decide(table, lowerBound, new int[0], 0, rng, work);
            if (decision.lowerBound() <= lowerBound) {
                if (decision.columns() != null) {
                    offer(model.layoutOf(decision.columns(), work), work);
                }
                return;
            }
            lowerBound = decision.lowerBound();
        }
    }

    /** The bound is linear in the count, or nearly so, and its slope is best taken at a count that is too small. */
    private void raiseByPrices(WorkBudget work) {
        int tried = Math.max(lowerBound, (count() + 1) / 2);
        for (int left = PRICINGS; left > 0 && lowerBound < count() && !work.isStopped(); left--) {
            IntToDoubleFunction leastUncovered =
                    model.pricedBound(tried, work.atMost((double) work.remaining() / left));
            while (lowerBound < count() && leastUncovered.applyAsDouble(lowerBound) > targetUncovered) {
                lowerBound++;
            }
            if (lowerBound == tried) {
                return;
            }
            tried = lowerBound;
        }
    }

    @Override
    public OptionalDouble bound() {
        return isAttainable() ? OptionalDouble.of(Math.min(lowerBound, count())) : OptionalDouble.empty();
    }

    @Override
    public double[] finishedLayout(WorkBudget work) {
        return domain.reduceMean(incumbent, count(), radius(), maxUncovered, work);
    }

    @Override
    public double radius() {
        return model.tolerantRadius;
    }
}
