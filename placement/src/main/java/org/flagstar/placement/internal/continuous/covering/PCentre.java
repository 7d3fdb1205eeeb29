package org.flagstar.placement.internal.continuous.covering;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.aggregate.HexLattice;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** The p-centre problem: the least farthest distance, by bisection on the radius. Where not all rows can be reached, it reaches the most weight first. */
public final class PCentre implements CoveringSearch {
    /** Once a failed radius is this near to the incumbent, each step just tries to beat the incumbent. */
    private static final double NEAR = 0.01;

    /** With so many rows for each site, moving the sites gains more than choosing among crossings. */
    private static final int DENSE = 12;
    /** With so many, no proof is in sight, and the late rounds gain little, so each gets only a share of its work. */
    private static final int CROWDED = 100;

    private static final double CROWDED_SHARE = 0.7;

    private static final int FEWEST_IN_LATTICE = 30;
    private static final int FITTINGS = 5;

    private final CoveringDomain domain;
    private final int count;
    private final RowGeneration cover;
    private double[] incumbent = {};
    private double radius = Double.POSITIVE_INFINITY;
    private double[] latest = {};
    private Distance.@Nullable Matches groups;

    /** The weight that may reach no site, and whether that is known to be the least. */
    private double allowance;

    private boolean reachesMost = true;
    private double failed;
    private double proven;
    private boolean isExhausted;
    private double patience = 4e6;
    private double credit;

    public PCentre(CoveringDomain domain, int count) {
        this.domain = domain;
        this.count = count;
        cover = new RowGeneration(domain);
    }

    private void begin(Rng rng, WorkBudget work) {
        double[] layout = domain.filled(new double[0], count, false, work);
        if (domain.uncovered(domain.measure(layout, work), Double.MAX_VALUE) > 0) {
            MaximalCovering widest = new MaximalCovering(domain, count, Double.MAX_VALUE);
            widest.advance(rng, work.atLeast(1e7));
            widest.prove(Workers.serial(), work.atLeast(1e8));
            layout = widest.incumbent();
            allowance = widest.value() * (1 + 1e-12);
            reachesMost = allowance == 0 || widest.isProven();
            cover.takeAll();
        }
        offer(domain.tightened(layout, false, work), work);
        if (domain.weights().length > DENSE * count && count >= FEWEST_IN_LATTICE) {
            offerLattice(HexLattice.random(new Rng(0, 0)).level(), work);
        }
    }

    /** Fits the step to the count. Where the rows are even, no local search finds its way to so regular a layout. */
    private void offerLattice(HexLattice lattice, WorkBudget work) {
        int[] rows = IntStream.range(0, domain.weights().length)
                .filter(row -> 2 * domain.toFixed(row) > radius)
                .toArray();
        double step = Math.sqrt(3) * radius;
        for (int fitting = 0; fitting < FITTINGS && rows.length > 0 && step > 0 && !work.isStopped(); fitting++) {
            double[] points = domain.lattice(rows, step, lattice);
            if (domain.count(points) <= count
                    && points.length > 0
                    && domain.uncovered(domain.measure(points, work), radius) == 0) {
                offer(domain.tightened(domain.filled(points, count, false, work), false, work), work);
            }
            step *= Math.sqrt((domain.count(points) * 1.002) / count);
        }
    }

    private void offer(double[] layout, WorkBudget work) {
        offer(layout, domain.measure(layout, work));
    }

    private void offer(double[] layout, Distance.Matches matches) {
        double reached = Arrays.stream(matches.distances())
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        double unreached = domain.uncovered(matches, Double.MAX_VALUE);
        latest = layout;
        groups = matches;
        if (unreached <= allowance && reached < radius) {
            incumbent = layout;
            radius = reached;
            cover.addWorst(matches, 0);
        }
    }

    @Override
    public void advance(Rng rng, WorkBudget work) {
        if (groups == null) {
            begin(rng, work);
        }
        boolean isCrowded = domain instanceof FreeDomain && domain.weights().length > (long) CROWDED * count;
        // One step may take several rounds' share, which the next rounds then pay back.
        credit += CROWDED_SHARE * work.left();
        WorkBudget deciding = isCrowded ? work.part(Math.max(0, credit)) : work;
        while (!isSettled() && !isExhausted && !deciding.isOver()) {
            step(rng, deciding);
        }
        credit = Math.min(0, credit - deciding.spent());
        if (!isSettled() && domain.weights().length > DENSE * count) {
            offer(domain.tightened(isExhausted ? shaken(rng, work) : latest, true, work), work);
        }
    }

    /** The incumbent with one site moved to where it is needed most. */
    private double[] shaken(Rng rng, WorkBudget work) {
        int size = incumbent.length / Math.max(1, domain.count(incumbent));
        int gone = rng.below(Math.max(1, domain.count(incumbent)));
        return domain.filled(
                IntStream.range(0, incumbent.length)
                        .filter(at -> at / size != gone)
                        .mapToDouble(at -> incumbent[at])
                        .toArray(),
                count,
                false,
                work);
    }

    private void step(Rng rng, WorkBudget work) {
        boolean isLast = radius - failed < NEAR * radius;
        double target = isLast ? domain.below(radius) : radius - Math.min(0.4 * (radius - failed), 0.06 * radius);
        RowGeneration.Step step =
                cover.step(count, target, allowance, Objects.requireNonNull(groups), false, rng, work.part(patience));
        double before = radius;
        if (step.layout() != null && step.matches() != null) {
            offer(step.layout(), step.matches());
        }
        if (step.least() > count) {
            proven = Math.max(proven, domain.nextRadius(cover.rows(target), target));
        }
        if (!step.isNew() && radius == before) {
            failed = Math.max(failed, Math.max(proven, target));
            isExhausted = isLast && (step.isExhausted() || step.layout() != null);
            patience *= isLast ? 2 : 1;
        }
    }

    @Override
    public double[] incumbent() {
        return incumbent;
    }

    @Override
    public double value() {
        return radius;
    }

    @Override
    public boolean isSettled() {
        return radius == 0 || isClosed() || (isExhausted && domain.weights().length <= DENSE * count);
    }

    @Override
    public void prove(Workers workers, WorkBudget work) {
        Rng rng = new Rng(0, 0);
        WorkBudget search = work.part(0.7 * work.left());
        while (!isClosed() && !isExhausted && !search.isOver()) {
            step(rng, search);
        }
        // What is left raises the bound from below, with sites that need not be allowed.
        for (double high = radius, target = domain.below(radius);
                high - proven > 1e-4 * radius && !isClosed() && !work.isOver();
                target = (proven + high) / 2) {
            if (cover.step(
                                    count,
                                    target,
                                    allowance,
                                    Objects.requireNonNull(groups),
                                    true,
                                    rng,
                                    work.part(work.left() / 4.0))
                            .least()
                    > count) {
                proven = domain.nextRadius(cover.rows(target), target);
            } else {
                high = target;
            }
        }
    }

    private boolean isClosed() {
        return proven >= domain.below(radius);
    }

    @Override
    public OptionalDouble bound() {
        return reachesMost && proven > 0
                ? OptionalDouble.of(domain.leastDistance(Math.min(proven, radius)))
                : OptionalDouble.empty();
    }

    @Override
    public double[] finished(WorkBudget work) {
        return domain.withShorterMean(incumbent, count, radius, 0, work);
    }

    @Override
    public double radius() {
        return radius;
    }
}
