package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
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

/** The set covering problem: the fewest sites that have a share of the weight within a distance. A greedy answer is the first incumbent, and a {@link CountSearch} picks the smaller counts to try. */
public final class SetCovering implements CoveringSearch {
    private static final int LATTICES = 6;

    /** The share of its count to which the heaviest part of a lattice that will do is found. */
    private static final double LATTICE_TOLERANCE = 0.005;

    private final CoveringDomain domain;
    private final CoverageModel model;
    private final RowGeneration generation;

    /** The weight that the share leaves, and what may in fact stay uncovered, as some may be out of all reach. */
    private final double wanted;

    private double allowance;
    private double[] incumbent = {};
    private int[] picks = {};
    private Distance.@Nullable Matches groups;
    private boolean needsAll;
    private boolean isExhausted;
    private int least;
    private CountSearch counts = CountSearch.below(0, 0);

    public SetCovering(CoveringDomain domain, double distance, double share) {
        this.domain = domain;
        model = new CoverageModel(domain, distance);
        generation = new RowGeneration(domain);
        wanted = share >= 1 ? 0 : model.whole * (1 - share * (1 - 5e-13));
        allowance = wanted;
    }

    /** Adds sites, greedily, until no more than so much is uncovered or no site would help. */
    public double[] completed(double[] layout, double most, WorkBudget work) {
        double[] sites = layout;
        for (double before = Double.POSITIVE_INFINITY; ; ) {
            Distance.Matches matches = domain.measure(sites, work);
            double left = domain.uncovered(matches, radius());
            if (left <= most || left >= before) {
                return sites;
            }
            before = left;
            int[] rows = Arrays.stream(model.rows)
                    .filter(row -> matches.distances()[row] > radius())
                    .toArray();
            CoveringDomain.Cover cover = sites.length == 0 ? model.cover(work) : model.coverOf(rows, work);
            CoverSearch greedy = new CoverSearch(cover.table(), new int[0], new Rng(0, 0));
            greedy.grow(Integer.MAX_VALUE, most);
            picks = sites.length == 0 ? greedy.picks() : picks;
            sites = domain.joined(sites, cover.layoutOf().apply(greedy.picks()));
        }
    }

    public double uncovered(double[] layout, WorkBudget work) {
        return model.uncovered(layout, work);
    }

    public double whole() {
        return model.whole;
    }

    /** False if no sites can cover the share. */
    public boolean isAttainable() {
        return allowance == wanted;
    }

    private void begin(WorkBudget work) {
        incumbent = completed(incumbent, allowance, work);
        if (!model.isExact) {
            offerLattices(work);
        }
        Distance.Matches matches = domain.measure(incumbent, work);
        groups = matches;
        double left = domain.uncovered(matches, radius());
        needsAll = wanted == 0 || left > wanted;
        allowance = Math.max(wanted, left);
        if (needsAll) {
            IntStream.range(0, matches.sites().length)
                    .filter(row -> matches.distances()[row] > radius())
                    .forEach(generation::giveUp);
            if (model.isExact) {
                generation.takeAll();
            }
            generation.addWorst(matches, 0);
        }
        least = incumbent.length == 0 || !isAttainable() ? 0 : 1;
        counts = CountSearch.below(domain.count(incumbent), least);
    }

    /** Where the rows are many and even, a greedy choice takes a third more sites than a lattice. */
    private void offerLattices(WorkBudget work) {
        Rng rng = new Rng(0, 0);
        for (int tried = 0; tried < LATTICES && !work.isStopped(); tried++) {
            HexLattice random = HexLattice.random(rng);
            double step = model.radius * (wanted == 0 ? 1.73 : rng.between(1.73, 1.9));
            double[] points = domain.lattice(model.rows, step, tried % 2 == 0 ? random.level() : random);
            int size = points.length / Math.max(1, domain.count(points));
            if (size > 0 && model.uncovered(points, work) <= allowance) {
                new CountSearch(
                                1,
                                domain.count(incumbent) - 1,
                                Math.min(domain.count(points), domain.count(incumbent) - 1))
                        .narrow(
                                count -> offer(Arrays.copyOf(points, size * count), work)
                                        ? CountSearch.Outcome.success(count)
                                        : CountSearch.Outcome.failure(),
                                LATTICE_TOLERANCE,
                                work::isStopped);
            }
        }
    }

    @Override
    public void advance(Rng rng, WorkBudget work) {
        if (groups == null) {
            begin(work);
        }
        WorkBudget round = work.atLeast(1e7);
        while (!isSettled() && !round.isOver()) {
            step(rng, round);
        }
    }

    private void step(Rng rng, WorkBudget work) {
        int before = domain.count(incumbent);
        counts.raiseLeast(least);
        counts.step(count -> {
            boolean isRuledOut =
                    (needsAll && !model.isExact) ? coverAll(count, rng, work) : coverShare(count, rng, work);
            isExhausted = isRuledOut && count == before - 1;
            if (domain.count(incumbent) == before) {
                return CountSearch.Outcome.failure();
            }
            // A site at the margin covers about half of what the average one does.
            double surplus =
                    model.isExact || needsAll ? 0 : (allowance - model.uncovered(incumbent, work)) / model.whole;
            return CountSearch.Outcome.success(domain.count(incumbent))
                    .withEstimate(2 * surplus * count > 2 ? domain.count(incumbent) * (1 - 2 * surplus) : Double.NaN);
        });
    }

    private boolean coverAll(int count, Rng rng, WorkBudget work) {
        RowGeneration.Step step =
                generation.step(count, model.radius, 0, Objects.requireNonNull(groups), false, rng, work);
        if (step.layout() != null && step.matches() != null) {
            groups = step.matches();
            boolean isNear = isAttainable() && domain.uncovered(step.matches(), 1.1 * radius()) == 0;
            if (!offer(step.layout(), work) && isNear) {
                offer(domain.tightened(step.layout(), true, work), work);
            }
        }
        least = domain.outer(model.radius) == model.radius && isAttainable() ? Math.max(least, step.least()) : least;
        return step.isExhausted() || (step.layout() != null && !step.isNew() && domain.count(incumbent) > count);
    }

    private boolean coverShare(int count, Rng rng, WorkBudget work) {
        CoverTable table = model.cover(work).table();
        if (!model.isExact) {
            CoverSearch search = new CoverSearch(table, picks, rng);
            while (search.count() > count) {
                search.shrink();
            }
            search.grow(count, 0);
            search.improve(0, false, work.atLeast(20.0 * table.size()).part(Math.max(1e7, 20.0 * table.size())));
            picks = search.picks();
            offer(model.layoutOf(picks, work), work);
            return false;
        }
        CoverDecision.Ruling ruling = decide(table, count, picks, rng, work.atLeast(50.0 * table.size()));
        if (ruling.picks() != null) {
            picks = ruling.picks();
            return !offer(model.layoutOf(picks, work), work);
        }
        least = model.isComplete(work) && isAttainable() ? Math.max(least, ruling.least()) : least;
        return ruling.least() > count;
    }

    private CoverDecision.Ruling decide(CoverTable table, int count, int[] start, Rng rng, WorkBudget work) {
        return CoverDecision.of(
                table.reached(),
                count,
                needsAll ? 0 : Math.max(0, allowance - table.unreached()),
                start,
                0.6,
                rng,
                work);
    }

    private boolean offer(double[] layout, WorkBudget work) {
        boolean isBetter = domain.count(layout) < domain.count(incumbent) && model.uncovered(layout, work) <= allowance;
        incumbent = isBetter ? layout : incumbent;
        return isBetter;
    }

    @Override
    public double[] incumbent() {
        return incumbent;
    }

    @Override
    public double value() {
        return domain.count(incumbent);
    }

    @Override
    public boolean isSettled() {
        return isExhausted || domain.count(incumbent) <= Math.max(1, least);
    }

    @Override
    public void prove(Workers workers, WorkBudget work) {
        Rng rng = new Rng(0, 0);
        boolean isComplete = model.isComplete(work);
        WorkBudget search = work.part(isComplete ? work.left() : work.left() / 2.0);
        while (model.isExact && !isSettled() && !search.isOver()) {
            step(rng, search);
        }
        if (!isComplete && isAttainable() && domain.count(incumbent) > least) {
            model.looseTable(work)
                    .ifPresent(table -> least = Math.max(
                            least,
                            decide(table, domain.count(incumbent) - 1, new int[0], rng, work)
                                    .least()));
        }
    }

    @Override
    public OptionalDouble bound() {
        return isAttainable() ? OptionalDouble.of(Math.min(least, domain.count(incumbent))) : OptionalDouble.empty();
    }

    @Override
    public double[] finished(WorkBudget work) {
        return domain.withShorterMean(incumbent, domain.count(incumbent), radius(), allowance, work);
    }

    @Override
    public double radius() {
        return model.tolerant();
    }
}
